import type { FactTable } from '@quintain/combat';
import type { Row } from './rows';

/** Past this many sets of statuses, two may share a place, and the newer one keeps it. */
const FIRST_PLACES = 2 ** 11;
/** A domain whose places are much fought over gets more, up to this bound on its memory. */
const MOST_PLACES = 2 ** 15;
/** Odd, and large enough to spread the sets that no longer fit side by side. */
const SPREAD = 0x2f0b4c47;

const NO_KEYS = new Int32Array(0);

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
    readonly stride: number,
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
  private rows: readonly Row[] = [];
  private firstPart: KeyPart | null = null;
  private width = 0;
  private sets = NaN;
  private mask = 0;
  private misses = 0;
  private sharesPlaces = false;
  private buildsEachTime = false;
  private remembered: (Facts | null)[] = [];
  /** Where places are shared, the stack counts that its facts were built for. */
  private keys = NO_KEYS;

  constructor(
    private readonly store: RowStore,
    readonly reads: (row: Row) => boolean,
    private readonly build: (rows: readonly Row[], stacks: Int32Array) => Facts,
    /** Whether building is cheaper than sharing a place, where there are too many sets to remember. */
    private readonly isCheap = false,
  ) {}

  /** Marks it dirty if it reads any of these rows. */
  noteChange(rows: readonly Row[]): void {
    this.dirty ||= rows.some(this.reads);
  }

  get(stacks: Int32Array): Facts {
    if (this.dirty) this.gather();
    if (this.buildsEachTime) return this.build(this.rows, stacks);
    let hash = 0;
    for (let part = this.firstPart; part !== null; part = part.next) {
      hash = (hash + Math.imul(stacks[part.status]!, part.stride)) | 0;
    }
    const place = (hash ^ (hash >>> 16)) & this.mask;
    const facts = this.remembered[place] as Facts | null;
    return facts === null || (this.sharesPlaces && !this.isKeyAt(place, stacks))
      ? this.rebuild(stacks, place)
      : facts;
  }

  private isKeyAt(place: number, stacks: Int32Array): boolean {
    let at = place * this.width;
    for (let part = this.firstPart; part !== null; part = part.next) {
      if (this.keys[at++] !== stacks[part.status]) return false;
    }
    return true;
  }

  private rebuild(stacks: Int32Array, place: number): Facts {
    const facts = this.build(this.rows, stacks);
    this.builds++;
    this.remembered[place] = facts;
    if (!this.sharesPlaces) return facts;
    let at = place * this.width;
    for (let part = this.firstPart; part !== null; part = part.next) this.keys[at++] = stacks[part.status]!;
    const places = this.mask + 1;
    if (++this.misses > places && places < MOST_PLACES) this.makePlaces(4 * places);
    return facts;
  }

  private gather(): void {
    this.dirty = false;
    this.rows = this.store.rows().filter(this.reads);
    const statuses = new Set(this.rows.map(({ status }) => status).filter((status) => status >= 0));
    let first: KeyPart | null = null;
    let sets = 1;
    for (const status of statuses) {
      first = new KeyPart(status, sets < MOST_PLACES ? sets : Math.imul(first!.stride, SPREAD), first);
      sets *= this.store.mostStacks(status) + 1;
    }
    this.firstPart = first;
    this.width = statuses.size;
    this.sets = sets;
    this.buildsEachTime = this.isCheap && sets > MOST_PLACES;
    if (!this.buildsEachTime) this.makePlaces(FIRST_PLACES);
  }

  private makePlaces(most: number): void {
    let places = 1;
    while (places < Math.min(this.sets, most)) places *= 2;
    this.mask = places - 1;
    this.misses = 0;
    this.sharesPlaces = this.sets > places;
    this.remembered = [];
    while (this.remembered.length < places) this.remembered.push(null);
    if (this.sharesPlaces) this.keys = new Int32Array(places * this.width);
  }
}
