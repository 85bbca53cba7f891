// An actor's entrance and exit.
import assert from 'node:assert/strict';
import type { Subunits } from '@quintain/model';
import { dropFlights } from '../actions/flights';
import type { Lane } from '../actions/lane';
import { apart } from '../apart';
import { dropAuras } from '../auras/lifetime';
import { ON_DEATH, ON_SET_UP, ON_START } from '../facts';
import { raise } from '../procs/procs';
import type { Actor } from './actor';
import { PLACES, STATES, STATUSES } from './changes';

/** Gives an actor its place in this fight's order, and fresh luck. A minion that comes again keeps both. */
export const admit = (actor: Actor): void => {
  const { arena } = actor;
  if (actor.order < arena.appeared && arena.actors[actor.order] === actor) return;
  actor.order = arena.appeared;
  arena.actors[arena.appeared++] = actor;
  actor.damageFromEnemies = actor.damageFromAllies = 0;
  actor.dice.seed();
};

/** Brings in an actor that has been admitted. */
export const enter = apart((actor: Actor, x: Subunits, y: Subunits): void => {
  const { arena, innate } = actor;
  actor.reset();
  actor.x = x;
  actor.y = y;
  actor.side.add(actor);
  actor.absent = false;
  actor.appearedAt = arena.now;
  actor.tally.presentMicroseconds -= arena.now;
  arena.layout++;
  if (arena.recorder !== null) arena.recorder.spawn(actor);
  for (let lane: Lane | null = actor.main; lane !== null; lane = lane.next) lane.decideSoon();
  actor.side.announce(PLACES | STATES);
  if (innate === null) return;

  if ((actor.kit.ownEvents & ON_SET_UP) !== 0) {
    raise(innate, ON_SET_UP, null);
    actor.fillPools();
  }
  // Queued, so that its enemies of the same instant are there too.
  arena.procQueue.addEvent(innate.hitState, ON_START, null, false);
});

const leave = (actor: Actor): void => {
  actor.absent = true;
  for (let lane: Lane | null = actor.main; lane !== null; lane = lane.next) lane.halt();
  actor.tally.presentMicroseconds += actor.arena.now;
  dropAuras(actor);
};

const leaveFight = (actor: Actor): void => {
  const { arena, side, owner } = actor;
  assert(actor.alive, 'an actor left twice');
  leave(actor);
  actor.reschedule();
  side.remove(actor);
  arena.layout++;
  side.announce(PLACES | STATES);
  if (owner === null) return;
  arena.minionTimers.set(actor, Infinity);
  owner.minionCount--;
  owner.announce(STATUSES);
};

export const dismissMinion = (minion: Actor): void => {
  if (minion.isDying) return kill(minion);
  minion.arena.recorder?.leave(minion);
  leaveFight(minion);
};

/** Its projectiles, its minions and the statuses that it applied go on. */
export const kill = (victim: Actor): void => {
  const { arena, side, deathblow: cause } = victim;
  // A minion that had to go meanwhile has died already, and may even have come again.
  if (cause === null || victim.absent) return;
  const killer = cause.source;
  if (killer.side !== side) {
    killer.side.counts.kills++;
    victim.tally.deaths++;
  }
  victim.diedAt = arena.now;
  // Results count what it regenerated up to now.
  if (side.isParty) for (const pool of victim.pools) pool.settle();
  for (const observer of victim.observers) observer.death(victim, cause);
  if ((victim.kit.ownEvents & ON_DEATH) !== 0) {
    arena.procQueue.addEvent(victim.innate!.hitState, ON_DEATH, killer, cause.triggered);
  }
  leaveFight(victim);
  if (victim.owner !== null) return;
  if (!side.isParty) arena.script.noteDeath(victim);
  else if (side.standing === 0) arena.end('lost');
};

/** Leaves nothing of this fight in an actor. */
export const clearAway = (actor: Actor): void => {
  if (actor.alive) leave(actor);
  dropFlights(actor);
};
