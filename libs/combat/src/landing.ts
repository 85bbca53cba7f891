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

/** Resolves the next of the actor's things that land now: a projectile's leg, or else its step or use. */
export const landNext = (actor: Actor): void => {
  const arena = actor.arena;
  if (actor.flightsDue <= actor.actionDue) {
    resolveNextFlight(actor);
  } else {
    const stepping = actor.activity === STEPPING;
    actor.stopActivity();
    actor.actionDue += DECISIONS - LANDINGS;
    if (stepping) finishStep(actor);
    else finishUse(actor, actor.using!);
  }
  if (arena.triggeredSlots.length > 0) landTriggered(arena);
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

const landTriggered = ({ triggeredSlots, triggeredTargets }: Arena): void => {
  for (let index = 0; index < triggeredSlots.length; index++) {
    const slot = triggeredSlots[index]!;
    const target = triggeredTargets[index] ?? null;
    if (!slot.user.alive || (target === null && slot.facts.delivery.needsTarget)) continue;
    slot.refresh();
    land(slot, target, true);
  }
  while (triggeredSlots.pop() !== undefined) triggeredTargets.pop();
};

const land = (slot: SkillSlot, target: Actor | null, triggered: boolean): void => {
  const { user, facts } = slot;
  const arena = user.arena;
  const use = slot.idleUse();
  use.target = target;
  use.triggered = triggered;
  use.scale = 1;
  slot.landings++;
  if (user.monster !== null) user.monster.tactics!.aim?.(use);
  if (arena.recorder !== null) arena.recorder.land(use);

  const part = slot.part;
  if ((part.occasions & ON_USE) !== 0) {
    use.roll = 0;
    use.crit = false;
    applyOn(ON_USE, use, slot.hitState.joinedTo(part), use.target);
    armTriggers(ON_USE, use, part, target);
    slot.refresh();
  }
  use.part = slot.part;
  if (use.part.impact !== null) use.impactClaims.clear();
  facts.delivery.deliver(use);
  // Legs that take no time are part of the landing.
  while (use.flights > 0 && user.firstFlight!.arrivesAt <= arena.now) resolveNextFlight(user);

  if (facts.consumes !== null) {
    const holder = facts.consumes.fromTarget ? use.target : user;
    if (holder !== null) removeStacks(holder, facts.consumes.status, facts.consumes.count);
  }
};
