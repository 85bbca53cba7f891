// How many steps an actor can be sure to take, without deciding again.
import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { LIVE_DEFENSE } from '../actors/flags';
import { DISTANCE_SLACK } from '../amounts';
import { distanceBetween } from '../space/search';
import { MARCHING, type Lane } from './lane';

/** A shorter march saves less than planning it costs, and a longer would add up its rounding errors. */
export const FEWEST_IN_A_MARCH = 3;
const MOST_IN_A_MARCH = 1000;

/** Only its own place must be changing, of all that its next decisions read. */
const canMarch = ({ actor, next }: Lane, target: Actor): boolean => {
  const isAlone = next === null && actor.enemies.livingSet.size === 1 && actor.arena.settlement === null;
  return isAlone && target.main.activity < MARCHING && !actor.is(LIVE_DEFENSE);
};

/**
 * For a lane that has just started a whole step toward its target. It marches for as long as none of its skills can
 * be used, if one of them is sure to lack nothing but range.
 */
export const tryToMarch = (lane: Lane, target: Actor, step: Subunits): void => {
  if (!canMarch(lane, target)) return;
  const { actor } = lane;
  const distance = distanceBetween(actor, target);
  const { now, instantEnd, facts } = actor.arena;
  let steps = MOST_IN_A_MARCH;
  let isDrawn = false;
  for (let entry = lane.firstEntry; entry !== null; entry = entry.next) {
    const { slot } = entry;
    slot.refresh();
    const { range } = slot.part.shape;
    const isAimed = slot.needsTarget && range < Infinity;
    const clearFor = isAimed
      ? (distance - range - 2 * DISTANCE_SLACK) / step
      : (slot.readyAt - now) / facts.stepTime;
    steps = Math.min(steps, Math.floor(clearFor));
    isDrawn ||= isAimed && slot.readyAt <= instantEnd && !slot.isDemanding;
  }
  if (!isDrawn || steps < FEWEST_IN_A_MARCH) return;
  lane.startMarch(steps);
  actor.enemies.watchMarch(lane);
};
