// The loop of a fight: whoever is due next takes a turn. A turn runs an actor's auras, lands one of its projectiles,
// or moves one of its lanes on. The procs that it queued go off before the next.
import { decide } from '../actions/decisions';
import { resolveNextFlight } from '../actions/flights';
import { finishUse, runQueuedProcs } from '../actions/landing';
import { MARCHING, STEPPING, USING, type Lane } from '../actions/lane';
import type { Actor } from '../actors/actor';
import { apart } from '../apart';
import type { Arena } from '../arena';
import { runAuras } from '../auras/lifetime';
import { EVENTS_IN_A_RUN } from '../budget';
import { continueMarch, finishStep } from '../space/movement';
import { DECISIONS, INSTANT_END, LANDINGS, MOMENTS_PER_INSTANT, ORDERS, type Director } from './moments';

/** Plays every moment before `horizon`, unless the fight is decided first. */
export const playUntil = apart((arena: Arena, horizon: number): void => {
  runQueuedProcs(arena);
  while (arena.outcome === null) {
    arena.pause = Math.min(horizon, nextDirector(arena).due);
    const paused = takeTurns(arena);
    arena.budget.check(arena.events, arena.instantEnd);
    const director = nextDirector(arena);
    // What they paused for may be off, such as the time to leave of a minion that has died, or the whole fight.
    if (!paused || Math.min(horizon, director.due) > arena.pause) continue;
    if (director.due >= horizon) return;
    direct(arena, director);
  }
});

const nextDirector = ({ directors }: Arena): Director => {
  let soonest = directors[0]!;
  for (const director of directors) if (director.due < soonest.due) soonest = director;
  return soonest;
};

const direct = apart((arena: Arena, director: Director): void => {
  moveTo(arena, director.due);
  arena.events++;
  director.run();
  runQueuedProcs(arena);
});

/** Returns whether it reached the arena's pause. */
const takeTurns = apart((arena: Arena): boolean => {
  const lastEvent = arena.events + EVENTS_IN_A_RUN;
  while (arena.events < lastEvent) {
    const due = Math.min(arena.party.schedule.smallest, arena.monsters.schedule.smallest);
    if (arena.marches.due < Math.min(due, arena.pause)) {
      arena.events++;
      moveTo(arena, arena.marches.due);
      continueMarch(arena);
      continue;
    }
    if (due >= arena.pause) return true;
    arena.events++;
    const turn = moveTo(arena, due);
    const actor = arena.actors[turn & (ORDERS - 1)]!;
    arena.settlement?.noteTurn(actor.side, due);
    if (turn < LANDINGS) runAuras(actor);
    else if (actor.flightsDue === due) resolveNextFlight(actor);
    else runLane(actor, actor.dueLane, lastEvent);
    if (arena.procQueue.length > 0) runQueuedProcs(arena);
    actor.reschedule();
  }
  return false;
});

/** Sets the instant, and returns the moment's phase and order. Whatever is due then sets the exact time. */
const moveTo = (arena: Arena, due: number): number => {
  const turn = due & (MOMENTS_PER_INSTANT - 1);
  const instant = Math.floor(due * (1 / MOMENTS_PER_INSTANT));
  if (instant > arena.nextSampleAfter) arena.sample(instant);
  arena.instantEnd = instant + INSTANT_END;
  arena.turn = turn;
  return turn;
};

/** A landing, or a decision. The lane then goes on for as long as it is the very next thing, which saves it turns. */
const runLane = (actor: Actor, lane: Lane, lastEvent: number): void => {
  const { arena } = actor;
  for (;;) {
    const { activity, due } = lane;
    arena.advanceTo(lane.at);
    if (activity === USING || activity === STEPPING || activity === MARCHING) {
      if (activity === USING) finishUse(lane);
      else finishStep(lane);
      if (lane.due !== due + (DECISIONS - LANDINGS) || !isNext(actor, lane)) return;
    }
    arena.latestDecision = Math.max(arena.latestDecision, lane.due);
    decide(lane);
    // Among allies, it seldom is.
    if (actor.side.capacity > 1 || arena.events >= lastEvent || !isNext(actor, lane)) return;
    arena.events++;
    moveTo(arena, lane.due);
  }
};

const isNext = (actor: Actor, { due }: Lane): boolean => {
  const { arena, side, enemies } = actor;
  // A settlement must see each turn, in its own phase.
  if (actor.main.next !== null || arena.procQueue.length > 0 || arena.settlement !== null) return false;
  const own = Math.min(actor.aurasDue, actor.flightsDue);
  if (due >= Math.min(own, Math.min(arena.pause, enemies.schedule.smallest), arena.marches.due)) return false;
  return side.capacity === 1 || !side.schedule.anyOtherBelow(actor.index, due);
};
