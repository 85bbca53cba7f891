// What cuts a use or a step short. Its cost and cooldown are lost.
import type { Actor } from '../actors/actor';
import { STATUSES } from '../actors/changes';
import { STEPPING, USING, type Lane } from './lane';

export const interruptLane = (lane: Lane): void => {
  if (lane.activity === USING) {
    lane.actor.arena.recorder?.cancel('interrupted', lane.using!.slot);
    lane.actor.announce(STATUSES);
  }
  lane.decideSoon();
};

export const interrupt = (actor: Actor): void => {
  for (let lane: Lane | null = actor.main; lane !== null; lane = lane.next) interruptLane(lane);
};

/** For a change in what bars an actor's skills or steps. It cancels those now barred that would end at a later instant. */
export const noteHindrance = (actor: Actor): void => {
  if (actor.absent) return;
  actor.main.stopMarch();
  actor.skillsVersion++;
  actor.partsVersion++;
  for (let lane: Lane | null = actor.main; lane !== null; lane = lane.next) {
    if (lane.isWaiting || isCutShort(lane)) interruptLane(lane);
  }
};

const isCutShort = ({ actor, activity, using, at }: Lane): boolean => {
  if (at <= actor.arena.instantEnd) return false;
  if (activity !== USING) return activity === STEPPING && actor.roots > 0;
  using!.slot.refresh();
  return using!.slot.isBarred;
};
