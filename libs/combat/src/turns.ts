// The loop of a fight: whoever is due next takes a turn.
import type { Actor } from './actor';
import { apart } from './apart';
import type { Arena } from './arena';
import { decide } from './decisions';
import { landNext } from './landing';
import { DECISIONS, INSTANT_END, LANDINGS, MOMENTS_PER_INSTANT, ORDERS } from './moments';
import { runEffects } from './statuses';

/** The budget is checked between runs of turns, since a check at each would slow every fight. */
const EVENTS_IN_A_RUN = 4096;

/** Plays every moment before `horizon`, unless the fight is decided first. */
export const playUntil = (arena: Arena, horizon: number): void => {
  const { script } = arena;
  while (arena.outcome === null) {
    arena.pause = Math.min(horizon, script.due);
    const paused = takeTurns(arena);
    arena.budget.check(arena.events, Math.floor(arena.instantEnd));
    if (!paused) continue;
    if (script.due >= horizon || arena.outcome !== null) return;
    runScript(arena);
  }
};

const runScript = apart((arena: Arena): void => {
  moveTo(arena, arena.script.due);
  arena.now = Math.max(arena.now, arena.script.at);
  arena.events++;
  arena.script.run();
});

/** Returns whether it reached the arena's pause. */
const takeTurns = apart((arena: Arena): boolean => {
  const lastEvent = arena.events + EVENTS_IN_A_RUN;
  while (arena.events < lastEvent) {
    const due = Math.min(arena.party.schedule.next, arena.monsters.schedule.next);
    if (due >= arena.pause) return true;
    arena.events++;
    const actor = arena.actors[moveTo(arena, due)]!;
    const { instantEnd, phase, timeline } = arena;
    if (instantEnd - 1 >= timeline.sliceEnd)
      timeline.catchUp(instantEnd - 1, arena.monsters.damageFromEnemies);
    if (phase >= LANDINGS) {
      const at = actor.flightsDue === due ? actor.firstFlight!.arrivesAt : actor.actionAt;
      arena.now = Math.max(arena.now, at);
    }
    if (phase < LANDINGS) {
      runEffects(actor);
    } else {
      if (phase === LANDINGS) landNext(actor);
      if (phase === DECISIONS || decidesNext(actor, due + (DECISIONS - LANDINGS))) decide(actor);
    }
    actor.reschedule();
  }
  return false;
});

/** Sets the clock, and returns the moment's order of appearance. */
const moveTo = (arena: Arena, due: number): number => {
  const turn = due & (MOMENTS_PER_INSTANT - 1);
  arena.instantEnd = Math.floor(due * (1 / MOMENTS_PER_INSTANT)) + INSTANT_END;
  arena.phase = turn & ~(ORDERS - 1);
  return turn & (ORDERS - 1);
};

/** Whether its decision is the very next thing, as it mostly is after a landing. That saves a turn. */
const decidesNext = (actor: Actor, decision: number): boolean => {
  if (actor.actionDue !== decision || actor.side.schedule.anyOtherBefore(actor.seat, decision)) return false;
  const own = Math.min(actor.effectsDue, actor.flightsDue);
  const others = Math.min(actor.arena.pause, actor.enemies.schedule.next);
  return decision < Math.min(own, others);
};
