// What a new application does to the instances that a holder already has.
import { FOREVER, LIMITS, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import { discardEffect, lowestEffect, newEffect, renewEffect, type Effect } from './effect';
import { INDEPENDENT, REFRESH, STACK, type ApplicationFacts } from './facts';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';
import { payEffect, rescheduleEffects, setNextTick, setStacks } from './statuses';

/** Applies a status with `arena.strength`. What it deals goes to `line`. */
export const applyStatus = (holder: Actor, application: ApplicationFacts, line: LedgerLine): void => {
  if (holder.absent) return;
  const holding = holder.holdingOf(application.status);
  const duration = durationOn(holder, application, line);
  if (holding.immune || duration <= 0) return;
  const { status } = holding;
  const { now } = holder.arena;

  let effect: Effect | null;
  if (status.stacking === REFRESH) effect = replaceOld(holding, line);
  else if (status.stacking === STACK) effect = addStack(holding, line);
  else if (status.stacking === INDEPENDENT) effect = addIndependent(holding, line);
  else effect = addRival(holding, line, Math.min(FOREVER, now + duration));
  if (effect === null) return;

  effect.appliedAt = now;
  effect.paidAt = now;
  effect.endsAt = now + duration;
  setNextTick(effect, effect.dormant ? Infinity : now + status.interval);
  rescheduleEffects(holder);
};

const durationOn = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Microseconds => {
  const resisted = holder.defense.statusResist;
  if (resisted === 0 || line.source.side === holder.side) return application.duration;
  if (application.duration >= FOREVER && resisted < 1) return FOREVER;
  return Math.round(application.duration * (1 - resisted));
};

const replaceOld = (holding: Holding, line: LedgerLine): Effect | null => {
  if (holding.stacks > 0) return replace(holding.newest!, line);
  setStacks(holding, 1);
  return newEffect(holding, line);
};

/** Null if what it still owed killed its holder. */
const replace = (old: Effect, line: LedgerLine): Effect | null => {
  payEffect(old);
  return old.holder.absent ? null : renewEffect(old, line);
};

const addStack = (holding: Holding, line: LedgerLine): Effect | null => {
  const { holder, status } = holding;
  const strength = holder.arena.strength;
  let effect = holding.newest!;
  if (holding.stacks === 0) {
    effect = newEffect(holding, line);
  } else {
    payEffect(effect);
    if (holder.absent) return null;
    if (effect.stacks >= status.maxStacks) return effect;
    effect.stacks++;
    effect.strength += strength;
    if (line !== effect.line) effect.shared = true;
  }
  holding.layerStrengths[effect.stacks - 1] = strength;
  holding.layerLines[effect.stacks - 1] = line;
  setStacks(holding, effect.stacks);
  return effect;
};

const endOf = (effect: Effect): number => effect.endsAt;

const addIndependent = (holding: Holding, line: LedgerLine): Effect | null => {
  if (holding.stacks >= holding.status.maxStacks) return replace(lowestEffect(holding, endOf)!, line);
  setStacks(holding, holding.stacks + 1);
  return newEffect(holding, line);
};

const strengthIfDormant = (effect: Effect): number => (effect.dormant ? effect.strength : Infinity);

/** An instance that can never be the strongest is not kept. A ward always can be, as others are used up. */
const addRival = (holding: Holding, line: LedgerLine, endsAt: Microseconds): Effect | null => {
  const { holder, status } = holding;
  const { strength } = holder.arena;
  const prunes = status.absorb === null;
  let leader: Effect | null = null;
  let rivals = 0;
  for (let rival = holder.effects.first, next: Effect | null; rival !== null; rival = next) {
    next = holder.effects.after(rival);
    if (rival.holding !== holding) continue;
    if (prunes && rival.strength >= strength && rival.endsAt >= endsAt) return null;
    if (!rival.dormant) leader = rival;
    else if (prunes && rival.strength < strength && rival.endsAt <= endsAt) discardEffect(rival);
    else rivals++;
  }
  if (rivals >= LIMITS.statusStacks) discardEffect(lowestEffect(holding, strengthIfDormant)!);

  const leads = leader === null || strength > leader.strength;
  if (leader === null) {
    setStacks(holding, 1);
  } else if (leads) {
    payEffect(leader);
    if (holder.absent) return null;
    leader.dormant = true;
    setNextTick(leader, Infinity);
    if (prunes && leader.endsAt <= endsAt) discardEffect(leader);
  }
  const effect = newEffect(holding, line);
  effect.dormant = !leads;
  return effect;
};
