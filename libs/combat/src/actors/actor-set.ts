const WORD_SHIFT = 5;

export const wordOf = (order: number): number => order >> WORD_SHIFT;

/** The order of appearance that the lowest of a word's bits stands for. */
export const lowestOrder = (word: number, bits: number): number => {
  return (word << WORD_SHIFT) | (31 ^ Math.clz32(bits & (-bits | 0)));
};

/** Actors of this fight, as a bit for each by order of appearance. A shift by an order uses its low five bits. */
export class ActorSet {
  readonly words: Int32Array;
  /** The words that may have a bit. */
  firstWord = 0;
  lastWord = -1;
  size = 0;
  /** How often it has been cleared. */
  round = 0;

  constructor(actors: number) {
    this.words = new Int32Array((actors >> WORD_SHIFT) + 1);
  }

  clear(): void {
    for (let word = this.firstWord; word <= this.lastWord; word++) this.words[word] = 0;
    this.firstWord = this.words.length;
    this.lastWord = -1;
    this.size = 0;
    this.round = (this.round + 1) | 0;
  }

  has(order: number): boolean {
    return (this.words[order >> WORD_SHIFT]! & (1 << order)) !== 0;
  }

  /** For one that it does not have. */
  add(order: number): void {
    this.size++;
    const word = order >> WORD_SHIFT;
    this.words[word]! |= 1 << order;
    if (word < this.firstWord) this.firstWord = word;
    if (word > this.lastWord) this.lastWord = word;
  }

  delete(order: number): void {
    this.size--;
    this.words[order >> WORD_SHIFT]! &= ~(1 << order);
    while (this.firstWord < this.lastWord && this.words[this.firstWord] === 0) this.firstWord++;
  }
}
