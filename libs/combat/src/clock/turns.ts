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
    // The first actor takes most turns. A branch lets the processor start on one before it has worked out whose it is.
    const order = turn & (ORDERS - 1);
    const actor = order === 0 ? arena.actors[0]! : arena.actors[order]!;
    if (turn < LANDINGS) runAuras(actor);
    else if (actor.flightsDue === due) resolveNextFlight(actor);
    else runLane(actor, actor.dueLane, due);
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

const runLane = (actor: Actor, lane: Lane, due: number): void => {
  const { arena } = actor;
  const { activity } = lane;
  arena.advanceTo(lane.at);
  if (activity === USING || activity === STEPPING || activity === MARCHING) {
    if (activity === USING) finishUse(lane);
    else finishStep(lane);
    if (!decidesNext(actor, lane, due + (DECISIONS - LANDINGS))) return;
  }
  arena.latestDecision = Math.max(arena.latestDecision, lane.due);
  decide(lane);
};

/** Whether the lane's decision is the very next thing, as it mostly is after a landing. That saves a turn. */
const decidesNext = (actor: Actor, lane: Lane, decision: number): boolean => {
  const { arena } = actor;
  if (lane.due !== decision || actor.main.next !== null || arena.procQueue.length > 0) return false;
  if (actor.side.schedule.anyOtherBelow(actor.index, decision)) return false;
  const own = Math.min(actor.aurasDue, actor.flightsDue);
  return decision < Math.min(own, Math.min(arena.pause, actor.enemies.schedule.smallest), arena.marches.due);
};
