import {
  DISTANCE_SLACK,
  hit,
  launch,
  nearest,
  resolveInstantFlights,
  squaredDistance,
  TIE_BREAK,
  type Actor,
  type Flight,
  type Use,
} from '@quintain/combat';
import { defaulted, of, orElse, SECOND, UNIT, type Subunits } from '@quintain/model';
import { PROJECTILE_COUNTS, type ProjectileCount } from '../drafts';
import type { Form } from '../form';

type Fields = Record<ProjectileCount, number> & { range: Subunits; velocity?: number };

function send(use: Use, from: Actor, victim: Actor, pierce: number, fork: number, chain: number): Flight {
  const flight = launch(use, from, victim);
  flight.pierce = pierce;
  flight.fork = fork;
  flight.chain = chain;
  return flight;
}

function deliver(use: Use): void {
  const { user, claims } = use;
  const { range, pierce, fork, chain, extraProjectiles } = use.part.shape;
  claims.clear();
  if (use.target!.alive) send(use, user, use.target!, pierce, fork, chain);
  for (let extra = 0; extra < extraProjectiles; extra++) {
    const victim = nearest(user, user.enemies, range, claims);
    if (victim === null) break;
    send(use, user, victim, pierce, fork, chain);
  }
  resolveInstantFlights(use);
}

function arrive(flight: Flight): void {
  const { use, victim, fork, chain } = flight;
  if (!victim.alive || victim.side.untargetable) return;
  hit(use, victim);
  if (flight.pierce > 0) {
    pierceOn(flight);
  } else if (fork > 0) {
    if (leap(flight, fork - 1, chain)) leap(flight, fork - 1, chain);
  } else if (chain > 0) {
    leap(flight, 0, chain - 1);
  }
}

function leap({ use, victim }: Flight, fork: number, chain: number): boolean {
  const next = nearest(victim, victim.side, use.part.shape.chainRange, use.claims);
  if (next !== null) send(use, victim, next, 0, fork, chain);
  return next !== null;
}

function pierceOn(flight: Flight): void {
  const next = nextOnLine(flight);
  if (next === null) return;
  const onward = send(flight.use, flight.victim, next, flight.pierce - 1, flight.fork, flight.chain);
  onward.fromX = flight.fromX;
  onward.fromY = flight.fromY;
  onward.throughX = flight.throughX;
  onward.throughY = flight.throughY;
}

function nextOnLine({ use, victim, fromX, fromY, throughX, throughY }: Flight): Actor | null {
  const length = Math.sqrt((throughX - fromX) * (throughX - fromX) + (throughY - fromY) * (throughY - fromY));
  const aheadX = length === 0 ? 1 : (throughX - fromX) / length;
  const aheadY = length === 0 ? 0 : (throughY - fromY) / length;
  const passed = (victim.x - fromX) * aheadX + (victim.y - fromY) * aheadY + DISTANCE_SLACK;
  const width = use.part.shape.width + DISTANCE_SLACK;
  const range = use.part.shape.range + DISTANCE_SLACK;
  let found: Actor | null = null;
  let toBeat = Infinity;
  for (const enemy of victim.side.living) {
    const x = enemy.x - fromX;
    const y = enemy.y - fromY;
    if (x * aheadX + y * aheadY <= passed || Math.abs(x * aheadY - y * aheadX) > width) continue;
    const squared = squaredDistance(victim, enemy);
    if (squared >= toBeat || x * x + y * y > range * range || use.claims.has(enemy)) continue;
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
  delivery: { needsTarget: true, deliver, arrive },
};
