import { createHash } from 'node:crypto';

/** The choices that a search makes by chance. The same seed and label give the same ones. */
export class Random {
  private bytes = Buffer.alloc(0);
  private offset = 0;
  private blocks = 0;

  constructor(private readonly label: string) {}

  /** From 0 up to but not including 1. */
  next(): number {
    if (this.offset === this.bytes.length) {
      this.bytes = createHash('shake128', { outputLength: 1024 })
        .update(`${this.label}/${this.blocks++}`)
        .digest();
      this.offset = 0;
    }
    this.offset += 4;
    return this.bytes.readUInt32LE(this.offset - 4) / 2 ** 32;
  }

  /** With a `bias` above 1, earlier items are likelier. */
  pick<Item>(items: readonly Item[], bias = 1): Item | undefined {
    return items[Math.floor(this.next() ** bias * items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return ranked(items, () => this.next());
  }
}

/** Highest first, and in their own order where they tie. */
export function ranked<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): Item[] {
  return Array.from(items, (item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}
