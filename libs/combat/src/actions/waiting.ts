// A lane that can do nothing sleeps until the first instant, or the first change, that could alter that.
import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { PLACES, STATES, STATUSES } from '../actors/changes';
import { apart } from '../apart';
import { DECISIONS } from '../clock/moments';
import { WATCHES_ALLIES, WATCHES_ENEMIES, WATCHES_POOLS, type Changing } from '../facts';
import { aimOf } from './aiming';
import { WAITING, type Entry, type Lane } from './lane';
import * as Obstacle from './obstacles';

/** After `chooseEntry` found nothing to use on this target. */
export const waitForEntries = apart((lane: Lane, target: Actor | null): void => {
  const { actor } = lane;
  const { instantEnd } = actor.arena;
  let until = Infinity;
  lane.watchesSelf = false;
  // It may come to have the speed to step for a range that another lane wants.
  if (lane === actor.main && lane.next !== null && isRangeWanted(lane.next)) lane.watchSelf(false);
  for (let entry = lane.firstEntry; entry !== null; entry = entry.next) {
    const { readyAt } = entry.slot;
    if (readyAt > instantEnd) {
      until = Math.min(until, readyAt);
      continue;
    }
    const aim = aimOf(entry, target);
    const isKnown = lane.hasLookedAtAll && entry.aim === null;
    const obstacle = isKnown ? entry.obstacle : Obstacle.obstacleTo(entry, aim);
    lane.watchSelf(entry.slot.use.followsLife);
    if (entry.aim !== null) until = Math.min(until, watchOtherTargets(entry, aim));
    if (obstacle === Obstacle.TOLD_TO_WAIT) {
      for (const condition of entry.conditions) until = Math.min(until, watch(condition, actor, aim));
      break;
    }
    until = Math.min(until, watchObstacle(entry, obstacle, aim));
  }
  lane.schedule(WAITING, until, DECISIONS);
});

const isRangeWanted = (from: Lane): boolean => {
  for (let lane: Lane | null = from; lane !== null; lane = lane.next) if (lane.wantedRange >= 0) return true;
  return false;
};

/** Watches whoever could change it, and returns when time alone might. */
const watch = (changing: Changing, actor: Actor, target: Actor | null): Microseconds => {
  const { watches } = changing;
  const changes = PLACES | ((watches & WATCHES_POOLS) !== 0 || actor.choosesByPools ? STATES : STATUSES);
  if ((watches & WATCHES_ENEMIES) !== 0) actor.enemies.watch(actor, changes);
  if ((watches & WATCHES_ALLIES) !== 0) actor.side.watch(actor, changes);
  return changing.changesAt(actor, target);
};

/** The entry's conditions may come to hold for any of those that it picks among. */
const watchOtherTargets = (entry: Entry, target: Actor | null): Microseconds => {
  const { user } = entry.slot;
  const side = entry.slot.facts.delivery.aim === 'ally' ? user.side : user.enemies;
  side.watch(user, PLACES | STATES);
  user.arena.spend((side.livingSet.size * entry.conditions.length) >> 1);
  let soonest = Infinity;
  for (const other of side.living) {
    if (other === target) continue;
    for (const condition of entry.conditions) {
      if (!condition.holds(user, other, null)) soonest = Math.min(soonest, condition.changesAt(user, other));
    }
  }
  return soonest;
};

const watchObstacle = (entry: Entry, obstacle: number, target: Actor | null): Microseconds => {
  const { user, use } = entry.slot;
  if (obstacle === Obstacle.BARRED) return Infinity;
  if (obstacle === Obstacle.NOT_ALLOWED) return watchConditions(entry, target);
  const changesAt = use.live === null ? Infinity : watch(use.live, user, target);
  if (obstacle === Obstacle.NO_SPEED) return changesAt;
  if (obstacle === Obstacle.UNAFFORDABLE) {
    const cost = Obstacle.unpaidCost(user, use)!;
    starve(entry.lane, cost.resource);
    return Math.min(changesAt, Obstacle.affordableAt(user, cost));
  }
  user.enemies.watch(user, user.choosesByPools ? PLACES | STATES : PLACES);
  const { live } = user.defense;
  // It may have no speed to walk with, for now.
  return obstacle === Obstacle.TOO_FAR && live !== null ? watch(live, user, target) : Infinity;
};

/** All must hold, so nothing can happen before the last of those that fail could change. */
const watchConditions = (entry: Entry, target: Actor | null): Microseconds => {
  const { user } = entry.slot;
  let from = 0;
  let awaited = -1;
  let awaitsOnlyResources = !entry.isWait;
  const { conditions, failing } = entry;
  for (let index = failing; index < conditions.length; index++) {
    const condition = conditions[index]!;
    if (index > failing && condition.holds(user, target, null)) continue;
    from = Math.max(from, watch(condition, user, target));
    if (condition.awaits < 0) awaitsOnlyResources = false;
    else awaited = condition.awaits;
  }
  if (awaitsOnlyResources) starve(entry.lane, awaited);
  return from;
};

/** Only the first lane that has skills counts as starved: the others are often meant to wait. */
const starve = (lane: Lane, resource: number): void => {
  const { actor } = lane;
  actor.pools[resource]!.wasAwaited = true;
  if (lane.starvedOf !== null || lane !== (actor.main.firstEntry === null ? actor.main.next : actor.main))
    return;
  lane.starvedOf = actor.pools[resource]!;
  lane.starvedSince = actor.arena.now;
  // It is starved only while it has a target.
  actor.enemies.watch(actor, PLACES);
};
