import { STEPPING, type Actor } from './actor';
import type { Arena } from './arena';
import { ON_USE } from './facts';
import { resolveNextFlight } from './flights';
import { finishStep } from './movement';
import { applyOn, armTriggers } from './occasions';
import { DECISIONS, LANDINGS } from './moments';
import type { SkillSlot } from './skill-slot';
import { removeStacks } from './statuses';
import { targetOf } from './targeting';
import type { Use } from './use';

/** Resolves the next of the actor's things that land now: a projectile's leg, or else its step or use. */
export const landNext = (actor: Actor): void => {
  const arena = actor.arena;
  if (actor.flightsDue <= actor.actionDue) {
    resolveNextFlight(actor);
  } else {
    const stepping = actor.activity === STEPPING;
    actor.becomeFree();
    actor.actionDue += DECISIONS - LANDINGS;
    if (stepping) finishStep(actor);
    else finishUse(actor, actor.using!);
  }
  if (arena.triggered > 0) landTriggered(arena);
};

const finishUse = (user: Actor, slot: SkillSlot): void => {
  const target = targetOf(user);
  slot.refresh();
  if (!slot.reachesTarget) {
    user.side.counts.wasted++;
    if (user.arena.recorder !== null) user.arena.recorder.cancel('wasted', slot);
    return;
  }
  user.side.counts.uses++;
  land(slot, target, false);
};

const landTriggered = (arena: Arena): void => {
  for (let index = 0; index < arena.triggered; index++) {
    const slot = arena.triggeredSlots[index]!;
    const aimed = arena.triggeredTargets[index] ?? null;
    const movesOn = aimed !== null && aimed.absent && slot.user.alive && !slot.facts.delivery.aimsAtPlace;
    const target = movesOn ? targetOf(slot.user) : aimed;
    if (!slot.user.alive || (target === null && slot.facts.delivery.needsTarget)) continue;
    slot.refresh();
    land(slot, target, true);
  }
  arena.triggered = 0;
};

const land = (slot: SkillSlot, target: Actor | null, triggered: boolean): void => {
  const { user, facts } = slot;
  const { delivery, consumes } = facts;
  const arena = user.arena;
  const use = slot.idleUse();
  use.target = target;
  use.triggered = triggered;
  use.scale = 1;
  slot.landings++;
  if (user.monster !== null || arena.recorder !== null || (slot.part.occasions & ON_USE) !== 0) prepare(use);
  const { part } = slot;
  use.part = part;
  if (part.impact !== null) use.impactClaims.clear();
  delivery.deliver(use);

  if (consumes !== null) {
    const holder = consumes.fromTarget ? use.target : user;
    if (holder !== null) removeStacks(holder, consumes.status, consumes.count);
  }
};

/** What comes between a landing and its delivery. */
const prepare = (use: Use): void => {
  const { user, slot, target } = use;
  const { recorder } = user.arena;
  if (user.monster !== null) user.monster.tactics!.aim?.(use);
  if (recorder !== null) recorder.land(use);

  const { part } = slot;
  if ((part.occasions & ON_USE) === 0) return;
  use.roll = 0;
  use.crit = false;
  applyOn(ON_USE, use, slot.hitState.joinedTo(part), use.target);
  armTriggers(ON_USE, use, part, target);
  slot.refresh();
};
