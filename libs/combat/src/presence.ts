// An actor's entrance and exit.
import type { Actor } from './actor';
import { dropFlights } from './flights';
import { PLACES, STATES } from './side';
import { dropEffects } from './statuses';

/** Brings in an actor that has been reset and placed. */
export const enter = (actor: Actor): void => {
  const arena = actor.arena;
  actor.absent = false;
  actor.order = arena.appeared;
  arena.actors[arena.appeared++] = actor;
  actor.side.add(actor);
  actor.tally.presentMicroseconds -= arena.now;
  arena.layout++;
  if (arena.recorder !== null) arena.recorder.spawn(actor);
  actor.decideNow();
  actor.side.announce(PLACES | STATES);
};

const leave = (actor: Actor): void => {
  actor.absent = true;
  actor.stopActivity();
  actor.actionDue = Infinity;
  actor.tally.presentMicroseconds += actor.arena.now;
  dropEffects(actor);
};

/** Its projectiles and the statuses that it applied go on. */
export const kill = (victim: Actor, killer: Actor): void => {
  const { arena, side } = victim;
  if (killer.side !== side) {
    killer.side.counts.kills++;
    victim.tally.deaths++;
  }
  if (arena.recorder !== null) arena.recorder.death(victim);
  victim.diedAt = arena.now;
  leave(victim);
  victim.reschedule();
  side.remove(victim);
  arena.layout++;
  side.announce(PLACES | STATES);
  if (!side.isParty) arena.script.noteDeath(victim);
  else if (side.livingCount === 0) arena.end('lost');
};

/** Leaves nothing of this fight in an actor. */
export const dismiss = (actor: Actor): void => {
  if (actor.alive) leave(actor);
  dropFlights(actor);
};
