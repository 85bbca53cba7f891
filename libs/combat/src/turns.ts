// The loop of a fight: whoever is due next takes a turn.
import type { Actor } from './actor';
import type { Arena } from './arena';
import { decide } from './decisions';
import { landNext } from './landing';
import { DECISIONS, LANDINGS, MOMENTS_PER_INSTANT, ORDERS } from './moments';
import { runEffects } from './statuses';

/** Plays every moment before `horizon`, unless the fight is decided first. */
export const playUntil = (arena: Arena, horizon: number): void => {
  const { script } = arena;
  while (arena.outcome === null) {
    arena.pause = Math.min(horizon, script.due);
    takeTurns(arena);
    if (script.due >= horizon || arena.outcome !== null) return;
    moveTo(arena, script.due);
    script.run();
    countEvent(arena);
  }
};

const takeTurns = (arena: Arena): void => {
  for (;;) {
    const due = Math.min(arena.party.schedule.next, arena.monsters.schedule.next);
    if (due >= arena.pause) return;
    const actor = arena.actors[moveTo(arena, due)]!;
    const phase = arena.phase;
    countEvent(arena);
    if (phase === LANDINGS) landNext(actor);
    else if (phase !== DECISIONS) runEffects(actor);
    if (phase === DECISIONS || (phase === LANDINGS && decidesNext(actor, due + (DECISIONS - LANDINGS))))
      decide(actor);
    actor.reschedule();
  }
};

/** Sets the clock, and returns the moment's order of appearance. */
const moveTo = (arena: Arena, due: number): number => {
  const turn = due & (MOMENTS_PER_INSTANT - 1);
  arena.now = (due - turn) * (1 / MOMENTS_PER_INSTANT);
  arena.phase = turn & ~(ORDERS - 1);
  return turn & (ORDERS - 1);
};

const countEvent = (arena: Arena): void => {
  if (++arena.events > arena.budget.nextLook) arena.budget.look(arena.events, arena.now);
};

/** Whether its decision is the very next thing, as it mostly is after a landing. That saves a turn. */
const decidesNext = (actor: Actor, decision: number): boolean => {
  if (actor.actionDue !== decision) return false;
  const own = Math.min(actor.effectsDue, actor.flightsDue);
  const others = Math.min(actor.arena.pause, actor.enemies.schedule.next);
  return decision < Math.min(own, others) && !actor.side.schedule.anyOtherBefore(actor.seat, decision);
};
