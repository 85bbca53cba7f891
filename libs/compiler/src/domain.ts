import type { FactTable } from '@quintain/combat';
import { digitsOf } from './domain-key';
import { RowHistory } from './row-history';
import type { Row } from './rows';

/** Past this many sets of statuses, two may share a place, and the newer one keeps it. */
const FIRST_PLACES = 2 ** 11;
/** A domain whose places are much fought over gets more, up to this bound on its memory. */
const MOST_PLACES = 2 ** 15;
/** Odd, and large enough to spread the sets that no longer fit side by side. */
const SPREAD = 0x2f0b4c47;

const NO_KEYS = new Int32Array(0);

export interface Builder<Facts> {
  build(stacks: Int32Array): Facts;
  /** Whether a build now costs about as little as a look in a large table. */
  readonly isQuick: boolean;
}

export interface RowStore {
  /** In the canonical order. */
  rows(): readonly Row[];
  /** The most stacks of this status that a holder can have. */
  mostStacks(status: number): number;
}

/** A status that touches a domain. They are linked, which V8 walks faster than arrays. */
class KeyPart {
  constructor(
    readonly status: number,
    readonly weight: number,
    /** What a stack adds to the hash. */
    readonly stride: number,
    readonly endsDigit: boolean,
    readonly next: KeyPart | null,
  ) {}
}

/**
 * One group of facts. It is rebuilt from rows when it is dirty, and it remembers its facts for each set of
 * statuses, keyed on only the statuses that touch it.
 */
export class Domain<Facts> implements FactTable<Facts> {
  /** How often its facts have been built. */
  builds = 0;
  private dirty = true;
  private builder!: Builder<Facts>;
  private firstPart: KeyPart | null = null;
  private width = 0;
  private sets = NaN;
  private mask = 0;
  /** Where places are shared: since they were last made or judged. */
  private hits = 0;
  private misses = 0;
  private sharesPlaces = false;
  private buildsEachTime = false;
  private remembered: (Facts | null)[] = [];
  /** Where places are shared, the digits that its facts were built for. */
  private keys = NO_KEYS;
  private readonly history = new RowHistory<{ builder: Builder<Facts>; remembered: (Facts | null)[] }>();

  constructor(
    private readonly store: RowStore,
    readonly reads: (row: Row) => boolean,
    private readonly builderFor: (rows: readonly Row[]) => Builder<Facts>,
  ) {}

  /** Marks it dirty if it reads any of these rows. */
  noteChange(rows: readonly Row[]): void {
    this.dirty ||= rows.some(this.reads);
  }

  get(stacks: Int32Array): Facts {
    if (this.dirty) this.gather();
    if (this.buildsEachTime) return this.builder.build(stacks);
    let hash = 0;
    for (let part = this.firstPart; part !== null; part = part.next) {
      hash = (hash + Math.imul(stacks[part.status]!, part.stride)) | 0;
    }
    const place = (hash ^ (hash >>> 16)) & this.mask;
    const facts = this.remembered[place] as Facts | null;
    return (this.sharesPlaces && !this.claim(place, stacks)) || facts === null
      ? this.rebuild(stacks, place)
      : facts;
  }

  /** Makes these stacks the key of a place, and returns whether they were already. */
  private claim(place: number, stacks: Int32Array): boolean {
    const { keys } = this;
    let at = place * this.width;
    let digit = 0;
    let wasKey = true;
    for (let part = this.firstPart; part !== null; part = part.next) {
      digit += stacks[part.status]! * part.weight;
      if (!part.endsDigit) continue;
      if (keys[at] !== digit) {
        keys[at] = digit;
        wasKey = false;
      }
      at++;
      digit = 0;
    }
    if (wasKey) this.hits = (this.hits + 1) | 0;
    return wasKey;
  }

  private rebuild(stacks: Int32Array, place: number): Facts {
    // Building may be refused.
    this.remembered[place] = null;
    const facts = this.builder.build(stacks);
    this.builds++;
    this.remembered[place] = facts;
    if (this.sharesPlaces && ++this.misses > this.mask) this.judgePlaces();
    return facts;
  }

  /** Facts that are remembered and then pushed out cost the collector more than a quick build does. */
  private judgePlaces(): void {
    const places = this.mask + 1;
    if (places < MOST_PLACES) return this.makePlaces(4 * places);
    this.buildsEachTime = this.builder.isQuick && this.hits >>> 0 < 2 * this.misses;
    this.hits = this.misses = 0;
    if (this.buildsEachTime) this.remembered = [];
  }

  private gather(): void {
    this.dirty = false;
    const rows = this.store.rows().filter(this.reads);
    const earlier = this.history.find(rows);
    this.builder = earlier?.builder ?? this.builderFor(rows);
    const digits = digitsOf(rows, (status) => this.store.mostStacks(status));
    let first: KeyPart | null = null;
    let sets = 1;
    let stride = 1;
    for (const { terms, values } of digits) {
      stride = sets < MOST_PLACES ? sets : Math.imul(stride, SPREAD);
      // The list is built from its end.
      for (const [at, { status, weight }] of terms.entries())
        first = new KeyPart(status, weight, Math.imul(stride, weight), at === 0, first);
      sets *= values;
    }
    this.firstPart = first;
    this.width = digits.length;
    this.sets = sets;
    this.buildsEachTime = this.builder.isQuick && sets > MOST_PLACES;
    if (this.buildsEachTime) return;
    this.makePlaces(FIRST_PLACES);
    if (earlier) this.remembered = earlier.remembered;
    else if (!this.sharesPlaces)
      this.history.offer(rows, { builder: this.builder, remembered: this.remembered }, sets);
  }

  private makePlaces(most: number): void {
    let places = 1;
    while (places < Math.min(this.sets, most)) places *= 2;
    this.mask = places - 1;
    this.hits = this.misses = 0;
    this.sharesPlaces = this.sets > places;
    this.remembered = [];
    while (this.remembered.length < places) this.remembered.push(null);
    if (this.sharesPlaces) this.keys = new Int32Array(places * this.width);
  }
}
