import type { Microseconds } from '@quintain/model';

// A moment is one double: a time, a phase and an order of appearance, from the high bits down. So the
// smallest moment is the next thing to happen. Times take 34 bits and the rest 17, of the 53 that are exact.
export const ORDERS = 2 ** 14;
export const MOMENTS_PER_INSTANT = 8 * ORDERS;

export const TICKS = 0;
export const EXPIRIES = ORDERS;
export const SPAWNS = 2 * ORDERS;
export const LANDINGS = 3 * ORDERS;
/** For what a landing releases. */
export const LATE_SPAWNS = 4 * ORDERS;
export const DECISIONS = 5 * ORDERS;

export const moment = (time: Microseconds, phase: number, order: number): number => {
  return time * MOMENTS_PER_INSTANT + (phase + order);
};

/** Rounds a wait up to a microsecond, so that time always moves, but not for an error in the last digits. */
export const waitOf = (microseconds: number): Microseconds => {
  return Math.max(1, Math.ceil(microseconds - 1e-6));
};

/** The next moment of each actor, in a tournament tree. */
export class Schedule {
  private readonly leaves: number;
  private readonly nodes: Float64Array;

  constructor(entries: number) {
    // With every leaf at one depth, the processor can predict where the climb in `set` ends.
    this.leaves = 1 << (32 - Math.clz32(entries - 1));
    this.nodes = new Float64Array(2 * this.leaves);
  }

  clear(): void {
    const nodes = this.nodes;
    for (let node = 0; node < nodes.length; node++) nodes[node] = Infinity;
  }

  get next(): number {
    return this.nodes[1]!;
  }

  othersAfter(order: number, due: number): boolean {
    for (let node = this.leaves + order; node > 1; node >>= 1) if (this.nodes[node ^ 1]! < due) return false;
    return true;
  }

  /** Returns the next moment of all. */
  set(order: number, due: number): number {
    const nodes = this.nodes;
    let node = this.leaves + order;
    let soonest = due;
    nodes[node] = soonest;
    while (node > 1) {
      soonest = Math.min(soonest, nodes[node ^ 1]!);
      node >>= 1;
      nodes[node] = soonest;
    }
    return soonest;
  }
}
