import { Ring, Timer } from './ring';
import { Tournament } from './tournament';

/** One actor's place in a schedule. */
export class Seat extends Timer {
  constructor(readonly index: number) {
    super();
  }
}

/**
 * The next moment of each actor of one side. Those that walk together take their turns in the same order again
 * and again, so they sit in a ring. All others are in a tournament.
 */
export class Schedule {
  next = Infinity;
  readonly seats: readonly Seat[];
  private readonly walkers = new Ring<Seat>();
  private readonly tournament: Tournament;

  constructor(private readonly size: number) {
    this.seats = Array.from({ length: size }, (_, index) => new Seat(index));
    this.tournament = new Tournament(size);
  }

  clear(): void {
    this.next = Infinity;
    if (this.size === 1) return;
    this.tournament.clear();
    for (const seat of this.seats) {
      seat.due = Infinity;
      if (seat.inRing) this.walkers.remove(seat);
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
    const { walkers } = this;
    const walker = walkers.first === seat ? walkers.after(seat) : walkers.first;
    return (walker !== null && walker.due < due) || this.tournament.anyOtherBelow(seat.index, due);
  }

  private move(seat: Seat, walks: boolean): void {
    const { walkers, tournament } = this;
    const wasInRing = seat.inRing;
    if (wasInRing && !walks) walkers.remove(seat);
    if (!walks || !walkers.placeLast(seat)) tournament.set(seat.index, seat.due);
    else if (!wasInRing) tournament.set(seat.index, Infinity);
    this.next = Math.min(tournament.smallest, walkers.due);
  }
}
