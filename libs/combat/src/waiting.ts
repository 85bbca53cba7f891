import type { Microseconds } from '@quintain/model';
import { WAITING, type Actor } from './actor';
import * as Obstacle from './obstacles';
import { DECISIONS, moment } from './moments';
import { PLACES, STATES } from './side';
import type { SkillSlot } from './skill-slot';

/** Waits until something wakes it. The caller says what it watches. */
export const idle = (actor: Actor): void => {
  actor.activity = WAITING;
  actor.actionDue = Infinity;
};

/** Waits for the first instant, or the first change, that could make one of its skills usable. */
export const waitForSkills = (actor: Actor, target: Actor | null): void => {
  let until = Infinity;
  for (let slot = actor.firstChoice; slot !== null; slot = slot.nextChoice) {
    until = Math.min(until, watchObstacle(slot, target));
  }
  actor.activity = WAITING;
  actor.actionAt = until;
  actor.actionDue = moment(until, DECISIONS, actor.order);
};

/** Watches for whatever could clear the skill's obstacle, and returns when time alone would. */
const watchObstacle = (slot: SkillSlot, target: Actor | null): Microseconds => {
  const user = slot.user;
  if (slot.readyAt > user.arena.instantEnd) return slot.readyAt;
  const obstacle = Obstacle.obstacleTo(slot, target);
  user.watchesSelf = true;

  if (obstacle === Obstacle.UNAFFORDABLE) {
    const resource = Obstacle.lackingResource(slot);
    if (user.starvedOf < 0) {
      user.starvedOf = resource;
      user.starvedSince = user.arena.now;
    }
    // It is starved only while it has a target.
    user.enemies.watch(user, PLACES);
    return Obstacle.affordableFrom(slot, resource);
  }
  if (obstacle === Obstacle.NOT_ALLOWED) {
    let from = 0;
    for (const condition of slot.facts.conditions) {
      from = Math.max(from, condition.holdsFrom(user, target));
      if (condition.readsEnemies) user.enemies.watch(user, PLACES | STATES);
    }
    return from;
  }
  // Among several enemies, a monster's target also follows their life and healing.
  const choosesByState = user.monster !== null && user.arena.tracksThreat;
  if (obstacle !== Obstacle.NO_SPEED) user.enemies.watch(user, choosesByState ? PLACES | STATES : PLACES);
  return Infinity;
};
