import type { Subunits } from '@quintain/model';
import { STEPPED, STEPPING, type Actor } from './actor';
import { LANDINGS, moment } from './moments';
import { PLACES } from './side';
import { distanceBetween } from './space';

export const canStep = (actor: Actor): boolean => {
  return actor.defense.subunitsPerMicrosecond > 0;
};

/** Starts a step of at most `wanted` toward the other actor, or away if negative. Returns its length. */
export const startStep = (actor: Actor, other: Actor, wanted: Subunits): Subunits => {
  const arena = actor.arena;
  const speed = actor.defense.subunitsPerMicrosecond;
  const stepTime = arena.facts.stepTime;
  const isWhole = Math.abs(wanted) >= speed * stepTime;
  const length = isWhole ? speed * stepTime : Math.abs(wanted);
  const signed = wanted < 0 ? -length : length;
  const distance = distanceBetween(actor, other);
  actor.stepX = distance === 0 ? -signed : ((other.x - actor.x) / distance) * signed;
  actor.stepY = distance === 0 ? 0 : ((other.y - actor.y) / distance) * signed;
  actor.activity = STEPPING;
  const time = isWhole ? stepTime : Math.min(stepTime, Math.max(1, length / speed));
  actor.actionAt = arena.now + time;
  actor.actionDue = moment(actor.actionAt, LANDINGS, actor.order);
  return length;
};

export const finishStep = (actor: Actor): void => {
  actor.activity = STEPPED;
  actor.x += actor.stepX;
  actor.y += actor.stepY;
  announceMove(actor, 'step');
};

/** Moves at once toward the other actor, or away if `length` is negative. On the same spot, away is east. */
export const shift = (actor: Actor, other: Actor, length: Subunits, how: 'dash' | 'push'): void => {
  const distance = distanceBetween(actor, other);
  if (distance === 0) {
    actor.x -= length;
  } else {
    actor.x += ((other.x - actor.x) / distance) * length;
    actor.y += ((other.y - actor.y) / distance) * length;
  }
  announceMove(actor, how);
  actor.wake();
};

export const push = (victim: Actor, pusher: Actor, length: Subunits): void => {
  shift(victim, pusher, -length, 'push');
};

const announceMove = (actor: Actor, how: 'step' | 'dash' | 'push'): void => {
  const arena = actor.arena;
  arena.layout++;
  actor.side.announce(PLACES);
  if (arena.recorder !== null) arena.recorder.move(actor, how);
};
