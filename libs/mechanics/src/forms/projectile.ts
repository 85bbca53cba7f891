import {
  arrivesUnseen,
  DISTANCE_SLACK,
  everyoneOf,
  hit,
  launch,
  nearest,
  resolveInstantFlights,
  squaredDistance,
  TIE_BREAK,
  type Actor,
  type Flight,
  type Cast,
} from '@quintain/combat';
import { defaulted, of, orElse, SECOND, UNIT, type Subunits } from '@quintain/model';
import { PROJECTILE_COUNTS, type ProjectileCount } from '../drafts';
import type { Form } from '../form';

type Fields = Record<ProjectileCount, number> & { range: Subunits; velocity?: number };

/** What a projectile carries from one leg to the next. */
type Load = Pick<Flight, 'pierce' | 'fork' | 'chain'>;

function send(cast: Cast, from: Actor, victim: Actor, { pierce, fork, chain }: Load, scale: number): Flight {
  const flight = launch(cast, from, victim);
  flight.pierce = pierce;
  flight.fork = fork;
  flight.chain = chain;
  flight.scale = scale;
  return flight;
}

/** Looses one projectile from its user, with all of the part's counts. */
export function loose(cast: Cast, victim: Actor, scale: number): void {
  send(cast, cast.user, victim, cast.part.shape, scale);
}

const canBeHit = (victim: Actor): boolean => victim.alive && !victim.side.untargetable;

function deliver(cast: Cast): void {
  const { pierce, fork, chain, extraProjectiles } = cast.part.shape;
  if (pierce + fork + chain + extraProjectiles > 0 || !arrivesUnseen(cast)) looseAll(cast);
  else if (canBeHit(cast.target!)) hit(cast, cast.target!, 1);
}

function looseAll(cast: Cast): void {
  const { user, claims } = cast;
  const { range, extraProjectiles } = cast.part.shape;
  claims.clear();
  if (cast.target!.alive) loose(cast, cast.target!, 1);
  for (let extra = 0; extra < extraProjectiles; extra++) {
    const victim = nearest(user, user.enemies, range, claims);
    if (victim === null) break;
    loose(cast, victim, 1);
  }
  resolveInstantFlights(cast);
}

function arrive(flight: Flight): void {
  const { cast, victim } = flight;
  if (!canBeHit(victim)) return;
  hit(cast, victim, flight.scale);
  if (flight.pierce > 0) {
    flight.pierce--;
    pierceOn(flight);
  } else if (flight.fork > 0) {
    flight.fork--;
    if (leap(flight)) leap(flight);
  } else if (flight.chain > 0) {
    flight.chain--;
    leap(flight);
  }
}

function leap(flight: Flight): boolean {
  const { cast, victim } = flight;
  const next = nearest(victim, victim.side, cast.part.shape.chainRange, cast.claims);
  if (next !== null) send(cast, victim, next, flight, flight.scale);
  return next !== null;
}

function pierceOn(flight: Flight): void {
  const next = nextOnLine(flight);
  if (next === null) return;
  const onward = send(flight.cast, flight.victim, next, flight, flight.scale);
  onward.fromX = flight.fromX;
  onward.fromY = flight.fromY;
  onward.throughX = flight.throughX;
  onward.throughY = flight.throughY;
}

function nextOnLine({ cast, victim, fromX, fromY, throughX, throughY }: Flight): Actor | null {
  const length = Math.sqrt((throughX - fromX) * (throughX - fromX) + (throughY - fromY) * (throughY - fromY));
  const aheadX = length <= DISTANCE_SLACK ? 1 : (throughX - fromX) / length;
  const aheadY = length <= DISTANCE_SLACK ? 0 : (throughY - fromY) / length;
  const passed = (victim.x - fromX) * aheadX + (victim.y - fromY) * aheadY + DISTANCE_SLACK;
  const width = cast.part.shape.width + DISTANCE_SLACK;
  const range = cast.part.shape.range + DISTANCE_SLACK;
  let found: Actor | null = null;
  let toBeat = Infinity;
  for (const enemy of everyoneOf(victim.side, victim)) {
    const x = enemy.x - fromX;
    const y = enemy.y - fromY;
    if (x * aheadX + y * aheadY <= passed || Math.abs(x * aheadY - y * aheadX) > width) continue;
    const squared = squaredDistance(victim, enemy);
    if (squared >= toBeat || x * x + y * y > range * range || cast.claims.has(enemy.order)) continue;
    toBeat = squared * TIE_BREAK;
    found = enemy;
  }
  return found;
}

export const projectile: Form<Fields, { projectileWidth: Subunits; chainRange: Subunits }> = {
  name: 'projectile',
  doc: 'Flies at the target, and then spends its pierces, its forks and its chains, in that order.',
  tags: ['projectile'],
  fields: {
    range: defaulted(of.distance(), 12, 'How near the target must be, and how far a pierce carries.'),
    velocity: orElse(of.amount({ min: 0 }), 'instant', 'Units each second.'),
    pierce: defaulted(of.count(), 0, 'How many times it goes on along its line.'),
    fork: defaulted(of.count(), 0, 'How many times it splits in two.'),
    chain: defaulted(of.count(), 0, 'How many times it leaps to the nearest enemy.'),
    extraProjectiles: defaulted(of.count(), 0, 'More projectiles, each for another enemy in range.'),
  },
  knobs: {
    projectileWidth: defaulted(of.distance(), 0.5, 'How far from its line a piercing projectile hits.'),
    chainRange: defaulted(of.distance(), 6, 'How far a projectile forks or chains.'),
  },
  shape(shape, part, draft, knobs) {
    shape.range = part.range;
    // At zero velocity it never arrives. The bound keeps the product with a distance of 0 a number.
    shape.microsecondsPerSubunit = Math.min(
      Number.MAX_SAFE_INTEGER,
      SECOND / (UNIT * (part.velocity ?? Infinity)),
    );
    shape.width = knobs.projectileWidth;
    shape.chainRange = knobs.chainRange;
    for (const count of PROJECTILE_COUNTS) shape[count] = Math.max(0, part[count] + draft.addedCounts[count]);
  },
  delivery: { aim: 'enemy', deliver, arrive },
};
