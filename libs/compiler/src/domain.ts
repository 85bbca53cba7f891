import type { FactTable } from '@quintain/combat';
import type { Row } from './rows';

/** Bounds a domain's memory. Past it, two sets of statuses share a place and the newer one keeps it. */
const MOST_REMEMBERED = 2 ** 13;
/** Odd, and large enough to spread the sets that no longer fit side by side. */
const SPREAD = 0x2f0b4c47;

export interface RowStore {
  /** In the canonical order. */
  rows(): readonly Row[];
  /** The most stacks of this status that a holder can have. */
  mostStacks(status: number): number;
}

/**
 * One group of facts. It is rebuilt from rows when it is dirty, and it remembers its facts for each set of
 * statuses, keyed on only the statuses that touch it.
 */
export class Domain<Facts> implements FactTable<Facts> {
  /** How often its facts have been built. */
  builds = 0;
  private dirty = true;
  private rows: readonly Row[] = [];
  private statuses: number[] = [];
  private strides: number[] = [];
  private mask = 0;
  private sharesPlaces = false;
  private remembered: (Facts | null)[] = [];
  /** For each place, the stack counts that its facts were built for. */
  private keys = new Uint16Array(0);

  constructor(
    private readonly store: RowStore,
    readonly reads: (row: Row) => boolean,
    private readonly build: (rows: readonly Row[], stacks: Int32Array) => Facts,
  ) {}

  /** Marks it dirty if it reads any of these rows. */
  noteChange(rows: readonly Row[]): void {
    this.dirty ||= rows.some(this.reads);
  }

  get(stacks: Int32Array): Facts {
    if (this.dirty) this.gather();
    const { statuses, strides } = this;
    let hash = 0;
    for (let index = 0; index < statuses.length; index++) {
      hash = (hash + Math.imul(stacks[statuses[index]!]!, strides[index]!)) | 0;
    }
    const place = (hash ^ (hash >>> 16)) & this.mask;
    const facts = this.remembered[place] as Facts | null;
    return facts === null || (this.sharesPlaces && !this.isKeyAt(place, stacks))
      ? this.rebuild(stacks, place)
      : facts;
  }

  private isKeyAt(place: number, stacks: Int32Array): boolean {
    const { statuses, keys } = this;
    for (let index = 0; index < statuses.length; index++) {
      if (keys[place * statuses.length + index] !== stacks[statuses[index]!]) return false;
    }
    return true;
  }

  private rebuild(stacks: Int32Array, place: number): Facts {
    const facts = this.build(this.rows, stacks);
    this.builds++;
    this.remembered[place] = facts;
    const width = this.statuses.length;
    for (let index = 0; index < width; index++)
      this.keys[place * width + index] = stacks[this.statuses[index]!]!;
    return facts;
  }

  private gather(): void {
    this.dirty = false;
    this.rows = this.store.rows().filter(this.reads);
    this.statuses = [];
    this.strides = [];
    let sets = 1;
    for (const { status } of this.rows) {
      if (status < 0 || this.statuses.includes(status)) continue;
      this.strides.push(sets < MOST_REMEMBERED ? sets : Math.imul(this.strides.at(-1)!, SPREAD));
      this.statuses.push(status);
      sets *= this.store.mostStacks(status) + 1;
    }
    let places = 1;
    while (places < Math.min(sets, MOST_REMEMBERED)) places *= 2;
    this.mask = places - 1;
    this.sharesPlaces = sets > places;
    this.remembered = [];
    while (this.remembered.length < places) this.remembered.push(null);
    this.keys = new Uint16Array(places * this.statuses.length);
  }
}
