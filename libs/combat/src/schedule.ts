import { Tournament } from './tournament';

/** One actor's place in a schedule. */
export class Seat {
  due = Infinity;
  inRing = false;
  previous: Seat = this;
  next: Seat = this;

  constructor(readonly index: number) {}
}

/**
 * The next moment of each actor of one side. Those that walk together take their turns in the same order again
 * and again, so they sit in a ring, sorted by moment, that only has to turn. All others are in a tournament.
 */
export class Schedule {
  next = Infinity;
  readonly seats: readonly Seat[];
  private readonly tournament: Tournament;
  private first: Seat | null = null;

  constructor(private readonly size: number) {
    this.seats = Array.from({ length: size }, (_, index) => new Seat(index));
    this.tournament = new Tournament(size);
  }

  clear(): void {
    this.next = Infinity;
    if (this.size === 1) return;
    this.first = null;
    this.tournament.clear();
    for (const seat of this.seats) {
      seat.due = Infinity;
      seat.inRing = false;
    }
  }

  set(seat: Seat, due: number, walks: boolean): void {
    if (this.size === 1) {
      this.next = due;
    } else if (due !== seat.due) {
      seat.due = due;
      this.move(seat, walks);
    }
  }

  anyOtherBefore(seat: Seat, due: number): boolean {
    if (this.size === 1) return false;
    const rival = this.first === seat ? seat.next : this.first;
    if (rival !== null && rival !== seat && rival.due < due) return true;
    return this.tournament.anyOtherBelow(seat.index, due);
  }

  private move(seat: Seat, walks: boolean): void {
    const { due, inRing } = seat;
    if (walks && seat === this.first && due >= seat.previous.due) {
      this.first = seat.next;
    } else {
      if (inRing) this.leaveRing(seat);
      if (walks && (this.first === null || due >= this.first.previous.due)) this.joinRing(seat);
      if (!inRing || !seat.inRing) this.tournament.set(seat.index, seat.inRing ? Infinity : due);
    }
    this.next = Math.min(this.tournament.smallest, this.first === null ? Infinity : this.first.due);
  }

  private joinRing(seat: Seat): void {
    seat.inRing = true;
    const first = (this.first ??= seat);
    const last = first === seat ? seat : first.previous;
    seat.previous = last;
    seat.next = first;
    last.next = first.previous = seat;
  }

  private leaveRing(seat: Seat): void {
    const { previous, next } = seat;
    seat.inRing = false;
    previous.next = next;
    next.previous = previous;
    if (this.first === seat) this.first = next === seat ? null : next;
  }
}
