import type { Microseconds, Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { costOfSearch } from '../budget';
import { LANDINGS, moment } from '../clock/moments';
import { distanceBetween } from '../space/search';
import type { Cast } from './cast';

/** One leg of a projectile. A user's legs are linked in order of arrival, oldest first on a tie. Reused. */
export class Flight {
  next: Flight | null = null;
  /** A moment, and the exact time. */
  due = NaN;
  arrivesAt: Microseconds = NaN;
  /** Multiplies its hit. */
  scale = NaN;
  /** The counts that it has left. */
  pierce = 0;
  fork = 0;
  chain = 0;
  /** The line that it pierces along: where that began, and a second point on it. */
  fromX: Subunits = NaN;
  fromY: Subunits = NaN;
  throughX: Subunits = NaN;
  throughY: Subunits = NaN;

  constructor(
    public cast: Cast,
    public victim: Actor,
  ) {
    cast.user.arena.budget.allocate();
  }
}

/** Starts a leg on a new line and claims its victim. The caller sets its counts and scale. */
export const launch = (cast: Cast, from: Actor, victim: Actor): Flight => {
  const { user } = cast;
  const { arena } = user;
  const flight = arena.spareFlight ?? new Flight(cast, victim);
  arena.spareFlight = flight.next;
  flight.cast = cast;
  flight.victim = victim;
  flight.fromX = from.x;
  flight.fromY = from.y;
  flight.throughX = victim.x;
  flight.throughY = victim.y;
  flight.arrivesAt = arena.now + distanceBetween(from, victim) * cast.part.shape.microsecondsPerSubunit;
  flight.due = moment(flight.arrivesAt, LANDINGS, user.order);
  cast.holds++;
  cast.claims.add(victim.order);
  enqueue(user, flight);
  if (arena.recorder !== null) arena.recorder.flight(flight);
  return flight;
};

const enqueue = (user: Actor, flight: Flight): void => {
  const { due } = flight;
  let before = user.lastFlight;
  if (before !== null && before.due > due) {
    before = null;
    let passed = 0;
    for (let other = user.firstFlight!; other.due <= due; other = other.next!, passed++) before = other;
    user.arena.events += costOfSearch(passed);
  }
  if (before === null) {
    flight.next = user.firstFlight;
    user.firstFlight = flight;
    user.flightsDue = due;
  } else {
    flight.next = before.next;
    before.next = flight;
  }
  if (flight.next === null) user.lastFlight = flight;
};

const dequeue = (user: Actor): Flight => {
  const flight = user.firstFlight!;
  const next = flight.next;
  user.firstFlight = next;
  if (next === null) user.lastFlight = null;
  user.flightsDue = next === null ? Infinity : next.due;
  return flight;
};

const recycle = (flight: Flight): void => {
  const { cast } = flight;
  const { arena } = cast.user;
  cast.letGo();
  flight.next = arena.spareFlight;
  arena.spareFlight = flight;
};

export const resolveNextFlight = (user: Actor): void => {
  const flight = dequeue(user);
  user.arena.advanceTo(flight.arrivesAt);
  flight.cast.slot.facts.delivery.arrive!(flight);
  recycle(flight);
};

/** Whether a projectile that goes no farther than its target can just hit it, since nothing would see it fly. */
export const arrivesUnseen = ({ user, part }: Cast): boolean => {
  const { arena, firstFlight } = user;
  if (part.shape.microsecondsPerSubunit > 0 || arena.recorder !== null) return false;
  return firstFlight === null || firstFlight.arrivesAt > arena.instantEnd;
};

/** Legs that take no time are part of the landing, so a delivery that launches ends with this. */
export const resolveInstantFlights = (cast: Cast): void => {
  const { user } = cast;
  // The landing itself holds the cast once.
  while (cast.holds > 1 && user.firstFlight!.arrivesAt <= user.arena.instantEnd) resolveNextFlight(user);
  // A trigger may launch them on another actor's turn.
  if (cast.triggered) user.reschedule();
};

export const dropFlights = (user: Actor): void => {
  while (user.firstFlight !== null) recycle(dequeue(user));
};
