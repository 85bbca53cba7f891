/** Up to this many items, a place is sought from the first. */
const SHORT_RING = 6;
const LANDMARK_BITS = 8;
const SPREAD = 0x9e3779b1;

/** Something that waits in a ring for its moment. */
export abstract class Timer {
  due = Infinity;
  /** Settles a tie: the lower goes first. */
  rank = 0;
  inRing = false;
  previous: this = this;
  next: this = this;
}

export const isBefore = (one: Timer, other: Timer): boolean => {
  return one.due < other.due || (one.due === other.due && one.rank < other.rank);
};

/**
 * Timers in a circle, in order. Things that repeat mostly go from being the first to being the last, and then the
 * ring only has to turn.
 */
export class Ring<Item extends Timer> {
  first: Item | null = null;
  private size = 0;
  private landmarks: (Item | null)[] | null = null;

  get due(): number {
    return this.first === null ? Infinity : this.first.due;
  }

  /** Null after the last. */
  after(item: Item): Item | null {
    return item.next === this.first ? null : item.next;
  }

  /** Puts an item with a new `due` last, if that is its place. If not, it is left out of the ring. */
  placeLast(item: Item): boolean {
    if (item === this.first && !isBefore(item, item.previous)) {
      this.first = item.next;
      return true;
    }
    if (item.inRing) this.remove(item);
    const { first } = this;
    if (first === null) {
      this.first = item.previous = item.next = item;
      item.inRing = true;
      this.size = 1;
    } else if (isBefore(item, first.previous)) {
      return false;
    } else {
      this.insertBefore(first, item);
    }
    return true;
  }

  /** For an item that `placeLast` left out, and that has this long to wait. */
  placeWithin(item: Item, wait: number): void {
    let later = this.size > SHORT_RING ? this.landmarkFor(item, wait) : this.first!;
    while (isBefore(later, item)) later = later.next;
    this.insertBefore(later, item);
    if (later === this.first) this.first = item;
  }

  remove(item: Item): void {
    const { previous, next } = item;
    item.inRing = false;
    this.size--;
    previous.next = next;
    next.previous = previous;
    if (this.first === item) this.first = next === item ? null : next;
  }

  /** Where to start looking for its place: it soon follows the latest item that had as long a wait. */
  private landmarkFor(item: Item, wait: number): Item {
    const landmarks = (this.landmarks ??= Array.from({ length: 2 ** LANDMARK_BITS }, () => null));
    const bucket = Math.imul(wait, SPREAD) >>> (32 - LANDMARK_BITS);
    const latest = landmarks[bucket] as Item | null;
    landmarks[bucket] = item;
    return latest !== null && latest.inRing && isBefore(latest, item) ? latest : this.first!;
  }

  private insertBefore(later: Item, item: Item): void {
    const { previous } = later;
    this.size++;
    item.inRing = true;
    item.previous = previous;
    item.next = later;
    previous.next = later.previous = item;
  }
}
