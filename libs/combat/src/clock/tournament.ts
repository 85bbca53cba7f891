/** The smallest of a fixed number of values, kept in a tournament tree. */
export class Tournament {
  smallest = Infinity;
  private readonly leaves: number;
  private readonly nodes: Float64Array;

  constructor(entries: number) {
    // With every leaf at one depth, the processor can predict where a climb ends.
    this.leaves = 1 << (32 - Math.clz32(entries - 1));
    this.nodes = new Float64Array(2 * this.leaves);
  }

  clear(): void {
    this.smallest = Infinity;
    this.nodes.fill(Infinity);
  }

  set(entry: number, value: number): void {
    const nodes = this.nodes;
    let smallest = value;
    for (let node = this.leaves + entry; node > 1; node >>= 1) {
      nodes[node] = smallest;
      smallest = Math.min(smallest, nodes[node ^ 1]!);
    }
    this.smallest = smallest;
  }

  anyOtherBelow(entry: number, value: number): boolean {
    const nodes = this.nodes;
    for (let node = this.leaves + entry; node > 1; node >>= 1) if (nodes[node ^ 1]! < value) return true;
    return false;
  }
}
