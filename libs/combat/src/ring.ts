/** Something that waits in a ring for its moment. */
export abstract class Timer {
  due = Infinity;
  /** Settles a tie: the lower goes first. */
  rank = 0;
  inRing = false;
  previous: this = this;
  next: this = this;
}

const isBefore = (one: Timer, other: Timer): boolean => {
  return one.due < other.due || (one.due === other.due && one.rank < other.rank);
};

/**
 * Timers in a circle, in order. Things that repeat mostly go from being the first to being the last, and then the
 * ring only has to turn.
 */
export class Ring<Item extends Timer> {
  first: Item | null = null;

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
    } else if (isBefore(item, first.previous)) {
      return false;
    } else {
      this.insertBefore(first, item);
    }
    return true;
  }

  /** For an item that `placeLast` left out. Its place is sought from `near` on, if that is before it. */
  placeWithin(item: Item, near: Item | null): void {
    let later = near !== null && near.inRing && isBefore(near, item) ? near : this.first!;
    while (isBefore(later, item)) later = later.next;
    this.insertBefore(later, item);
    if (later === this.first) this.first = item;
  }

  remove(item: Item): void {
    const { previous, next } = item;
    item.inRing = false;
    previous.next = next;
    next.previous = previous;
    if (this.first === item) this.first = next === item ? null : next;
  }

  private insertBefore(later: Item, item: Item): void {
    const { previous } = later;
    item.inRing = true;
    item.previous = previous;
    item.next = later;
    previous.next = later.previous = item;
  }
}
