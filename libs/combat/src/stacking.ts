// What a new application does to the instances that a holder already has.
import { FOREVER, LIMITS, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import { findEffect, linkEffect, unlinkEffect, type Effect } from './effect';
import { INDEPENDENT, REFRESH, STACK, type ApplicationFacts } from './facts';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';
import { payEffect, rescheduleEffects, scheduleEffect, setNextTick, setStacks } from './statuses';

/** Applies a status with `arena.strength`. What it deals goes to `line`. */
export const applyStatus = (holder: Actor, application: ApplicationFacts, line: LedgerLine): void => {
  if (holder.absent) return;
  const holding = holder.holdingOf(application.status);
  const duration = durationOn(holder, application, line);
  if (holding.immune || duration <= 0) return;
  const { status, stacks: before } = holding;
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
  if (holding.stacks > before && effect.stacks === 1) scheduleEffect(effect);
  else rescheduleEffects(holder);
};

const durationOn = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Microseconds => {
  const resisted = holder.defense.statusResist;
  if (resisted === 0 || line.source.side === holder.side) return application.duration;
  if (application.duration >= FOREVER && resisted < 1) return FOREVER;
  return Math.round(application.duration * (1 - resisted));
};

/** Pays an instance and takes it away, leaving the stack count alone. False if that killed the holder. */
const retire = (effect: Effect): boolean => {
  const holder = effect.holder;
  payEffect(effect);
  if (holder.alive) unlinkEffect(effect);
  return holder.alive;
};

const replaceOld = (holding: Holding, line: LedgerLine): Effect | null => {
  const old = holding.newest!;
  if (holding.stacks === 0) {
    setStacks(holding, 1);
  } else if (old.next === null && holding.status.pay === null) {
    // It is the newest already and owes nothing, so it can stay where it is.
    old.strength = holding.holder.arena.strength;
    old.line = line;
    return old;
  } else if (!retire(old)) {
    return null;
  }
  return linkEffect(holding, line);
};

const addStack = (holding: Holding, line: LedgerLine): Effect | null => {
  const { holder, status } = holding;
  const strength = holder.arena.strength;
  let effect = holding.newest!;
  if (holding.stacks === 0) {
    effect = linkEffect(holding, line);
  } else {
    payEffect(effect);
    if (holder.absent) return null;
    if (effect.stacks >= status.maxStacks) return effect;
    effect.stacks++;
    effect.strength += strength;
    if (line !== effect.line) effect.shared = true;
  }
  effect.layerStrengths[effect.stacks - 1] = strength;
  effect.layerLines[effect.stacks - 1] = line;
  setStacks(holding, effect.stacks);
  return effect;
};

const addIndependent = (holding: Holding, line: LedgerLine): Effect | null => {
  if (holding.stacks < holding.status.maxStacks) setStacks(holding, holding.stacks + 1);
  else if (!retire(soonestToEnd(holding))) return null;
  return linkEffect(holding, line);
};

const soonestToEnd = ({ holder, status }: Holding): Effect => {
  let soonest = findEffect(holder.firstEffect, status)!;
  for (let other = soonest.next; other !== null; other = other.next) {
    if (other.status === status && other.endsAt < soonest.endsAt) soonest = other;
  }
  return soonest;
};

/** An instance that can never be the strongest is not kept. A ward always can be, as others are used up. */
const addRival = (holding: Holding, line: LedgerLine, endsAt: Microseconds): Effect | null => {
  const { holder, status } = holding;
  const { strength } = holder.arena;
  const prunes = status.absorb === null;
  let leader: Effect | null = null;
  let weakest: Effect | null = null;
  let rivals = 0;
  for (let rival = holder.firstEffect, next: Effect | null; rival !== null; rival = next) {
    next = rival.next;
    if (rival.holding !== holding) continue;
    if (prunes && rival.strength >= strength && rival.endsAt >= endsAt) return null;
    if (!rival.dormant) leader = rival;
    else if (prunes && rival.strength < strength && rival.endsAt <= endsAt) unlinkEffect(rival);
    else if (rivals++ === 0 || rival.strength < weakest!.strength) weakest = rival;
  }
  if (rivals >= LIMITS.statusStacks) unlinkEffect(weakest!);

  const leads = leader === null || strength > leader.strength;
  if (leader === null) {
    setStacks(holding, 1);
  } else if (leads) {
    payEffect(leader);
    if (holder.absent) return null;
    leader.dormant = true;
    setNextTick(leader, Infinity);
    if (prunes && leader.endsAt <= endsAt) unlinkEffect(leader);
  }
  const effect = linkEffect(holding, line);
  effect.dormant = !leads;
  return effect;
};
