import type { Microseconds, Subunits } from '@quintain/model';
import type { Actor } from './actor';
import { LANDINGS, moment } from './moments';
import { distanceBetween } from './space';
import type { Use } from './use';

/** One leg of a projectile. A user's legs are linked in order of arrival, oldest first on a tie. Reused. */
export class Flight {
  next: Flight | null = null;
  arrivesAt: Microseconds = NaN;
  due = NaN;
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
    public use: Use,
    public victim: Actor,
  ) {}
}

/** Starts a leg on a new line and claims its victim. The caller sets its counts. */
export const launch = (use: Use, from: Actor, victim: Actor): Flight => {
  const user = use.user;
  const arena = user.arena;
  const flight = arena.spareFlight ?? new Flight(use, victim);
  arena.spareFlight = flight.next;
  flight.use = use;
  flight.victim = victim;
  flight.fromX = from.x;
  flight.fromY = from.y;
  flight.throughX = victim.x;
  flight.throughY = victim.y;
  const time = distanceBetween(from, victim) * use.part.shape.microsecondsPerSubunit;
  flight.arrivesAt = arena.now + time;
  flight.due = moment(flight.arrivesAt, LANDINGS, user.order);
  use.flights++;
  use.claims.add(victim);
  enqueue(user, flight);
  if (arena.recorder !== null) arena.recorder.flight(flight);
  return flight;
};

const enqueue = (user: Actor, flight: Flight): void => {
  const { due } = flight;
  let before = user.lastFlight;
  if (before !== null && before.due > due) {
    before = null;
    for (let other = user.firstFlight!; other.due <= due; other = other.next!) before = other;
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
  const use = flight.use;
  const arena = use.user.arena;
  if (--use.flights === 0) use.slot.release(use);
  flight.next = arena.spareFlight;
  arena.spareFlight = flight;
};

export const resolveNextFlight = (user: Actor): void => {
  const flight = dequeue(user);
  flight.use.slot.facts.delivery.arrive!(flight);
  recycle(flight);
};

/** Legs that take no time are part of the landing, so a delivery that launches ends with this. */
export const resolveInstantFlights = (use: Use): void => {
  const { user } = use;
  while (use.flights > 0 && user.firstFlight!.arrivesAt <= user.arena.instantEnd) resolveNextFlight(user);
};

export const dropFlights = (user: Actor): void => {
  while (user.firstFlight !== null) recycle(dequeue(user));
};
