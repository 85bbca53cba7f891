import type { Subunits } from '@quintain/model';
import { STEPPED, STEPPING, type Lane } from '../actions/lane';
import type { Actor } from '../actors/actor';
import { PLACES } from '../actors/changes';
import { DISTANCE_SLACK } from '../amounts';
import type { Arena } from '../arena';
import { DECISIONS, LANDINGS } from '../clock/moments';
import { distanceBetween } from './search';

export const canStep = (actor: Actor, other: Actor): boolean => {
  return actor.roots === 0 && !actor.isForcedToMove && actor.defenseAgainst(other).subunitsPerMicrosecond > 0;
};

/** On the same spot, away is east. Against rivals it is west for the party, so that the sides are alike. */
const awayFor = ({ arena, side }: Actor): number => (arena.settlement !== null && side.isParty ? -1 : 1);

/** After `canStep`: starts a step of at most `wanted` toward the other actor, or away if negative. Returns its length. */
export const startStep = (actor: Actor, other: Actor, wanted: Subunits): Subunits => {
  const { arena, main } = actor;
  const speed = actor.defense.subunitsPerMicrosecond;
  const { stepTime } = arena.facts;
  const isWhole = Math.abs(wanted) >= speed * stepTime;
  const length = isWhole ? speed * stepTime : Math.abs(wanted);
  const signed = wanted < 0 ? -length : length;
  const distance = distanceBetween(actor, other);
  main.stepX =
    distance <= DISTANCE_SLACK ? -signed * awayFor(actor) : ((other.x - actor.x) / distance) * signed;
  main.stepY = distance <= DISTANCE_SLACK ? 0 : ((other.y - actor.y) / distance) * signed;
  main.schedule(STEPPING, arena.now + (isWhole ? stepTime : Math.max(1, length / speed)), LANDINGS);
  return length;
};

export const finishStep = (main: Lane): void => {
  const { actor } = main;
  main.activity = STEPPED;
  main.due += DECISIONS - LANDINGS;
  moveByStep(main);
  if (main.next !== null) actor.wake();
};

/** For the march that is due. */
export const continueMarch = (arena: Arena): void => {
  const { marches } = arena;
  const march = marches.first;
  arena.advanceTo(march.at);
  marches.advance(march);
  moveByStep(march.lane);
};

const moveByStep = ({ actor, stepX, stepY }: Lane): void => {
  actor.x += stepX;
  actor.y += stepY;
  announceMove(actor, 'step');
};

/** Moves at once toward the other actor, or away if `length` is negative. */
export const shift = (actor: Actor, other: Actor, length: Subunits, how: 'dash' | 'push'): void => {
  const distance = distanceBetween(actor, other);
  if (distance <= DISTANCE_SLACK) {
    actor.x -= length * awayFor(actor);
  } else {
    actor.x += ((other.x - actor.x) / distance) * length;
    actor.y += ((other.y - actor.y) / distance) * length;
  }
  announceMove(actor, how);
  actor.wake();
};

export const push = (victim: Actor, pusher: Actor, length: Subunits): void => {
  const { settlement } = victim.arena;
  if (settlement !== null && settlement.isNeeded) settlement.add(push, victim, pusher, length);
  else if (victim.alive) shift(victim, pusher, -length, 'push');
};

const announceMove = (actor: Actor, how: 'step' | 'dash' | 'push'): void => {
  const arena = actor.arena;
  arena.layout++;
  actor.side.noteMove();
  actor.side.announce(PLACES);
  if (arena.recorder !== null) arena.recorder.move(actor, how);
};
