// What a new application does to the instances that a holder already has.
import { FOREVER, LIMITS, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import { findEffect, linkEffect, unlinkEffect, type Effect } from './effect';
import { INDEPENDENT, REFRESH, STACK, type ApplicationFacts } from './facts';
import type { LedgerLine } from './ledger';
import { payEffect, rescheduleEffects, scheduleEffect, setStacks } from './statuses';

/** Applies a status with `arena.strength`. What it deals goes to `line`. */
export const applyStatus = (holder: Actor, application: ApplicationFacts, line: LedgerLine): void => {
  const status = application.status;
  if (!holder.alive || holder.immune[status.index] !== 0) return;
  const duration = durationOn(holder, application, line);
  if (duration <= 0) return;
  const { now } = holder.arena;

  const before = holder.stacks[status.index]!;
  let effect: Effect | null;
  if (status.stacking === REFRESH) effect = replaceOld(holder, application, line);
  else if (status.stacking === STACK) effect = addStack(holder, application, line);
  else if (status.stacking === INDEPENDENT) effect = addIndependent(holder, application, line);
  else effect = addRival(holder, application, line);
  if (effect === null) return;

  effect.appliedAt = now;
  effect.paidAt = now;
  effect.endsAt = now + duration;
  effect.ticksAt = effect.dormant ? Infinity : now + status.interval;
  if (holder.stacks[status.index]! > before && effect.stacks === 1) scheduleEffect(effect);
  else rescheduleEffects(holder);
};

const durationOn = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Microseconds => {
  const resisted = holder.defense.statusResist;
  if (resisted === 0 || line.source.side === holder.side) return application.duration;
  if (application.duration >= FOREVER && resisted < 1) return FOREVER;
  return Math.round(application.duration * (1 - resisted));
};

const addInstance = (holder: Actor, { status }: ApplicationFacts, line: LedgerLine): Effect => {
  const effect = linkEffect(holder, status, line);
  effect.strength = holder.arena.strength;
  return effect;
};

/** Pays an instance and takes it away, leaving the stack count alone. False if that killed the holder. */
const retire = (effect: Effect): boolean => {
  const holder = effect.holder;
  payEffect(effect);
  if (holder.alive) unlinkEffect(effect);
  return holder.alive;
};

const replaceOld = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Effect | null => {
  const status = application.status;
  const old = findEffect(holder.firstEffect, status);
  if (old === null) {
    setStacks(holder, status, 1);
  } else if (old.next === null && status.pay === null) {
    // It is the newest already and owes nothing, so it can stay where it is.
    old.strength = holder.arena.strength;
    old.line = line;
    return old;
  } else if (!retire(old)) {
    return null;
  }
  return addInstance(holder, application, line);
};

const addStack = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Effect | null => {
  const status = application.status;
  const strength = holder.arena.strength;
  let effect = findEffect(holder.firstEffect, status);
  if (effect === null) {
    effect = addInstance(holder, application, line);
  } else {
    payEffect(effect);
    if (!holder.alive) return null;
    if (effect.stacks >= status.maxStacks) return effect;
    effect.stacks++;
    effect.strength += strength;
    if (line !== effect.line) effect.shared = true;
  }
  effect.layerStrengths[effect.stacks - 1] = strength;
  effect.layerLines[effect.stacks - 1] = line;
  setStacks(holder, status, effect.stacks);
  return effect;
};

const addIndependent = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Effect | null => {
  const status = application.status;
  const stacks = holder.stacks[status.index]!;
  if (stacks < status.maxStacks) {
    setStacks(holder, status, stacks + 1);
  } else {
    let soonest = findEffect(holder.firstEffect, status)!;
    for (
      let other = findEffect(soonest.next, status);
      other !== null;
      other = findEffect(other.next, status)
    ) {
      if (other.endsAt < soonest.endsAt) soonest = other;
    }
    if (!retire(soonest)) return null;
  }
  return addInstance(holder, application, line);
};

/** An instance that can never be the strongest is not kept. A ward always can be, as others are used up. */
const addRival = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Effect | null => {
  const status = application.status;
  const { now, strength } = holder.arena;
  const endsAt = Math.min(FOREVER, now + durationOn(holder, application, line));
  const prunes = status.absorb === null;
  let leader: Effect | null = null;
  let weakest: Effect | null = null;
  let rivals = 0;
  for (let rival = findEffect(holder.firstEffect, status); rival !== null;) {
    const next = findEffect(rival.next, status);
    if (prunes && rival.strength >= strength && rival.endsAt >= endsAt) return null;
    if (!rival.dormant) leader = rival;
    else if (prunes && rival.strength < strength && rival.endsAt <= endsAt) unlinkEffect(rival);
    else if (rivals++ === 0 || rival.strength < weakest!.strength) weakest = rival;
    rival = next;
  }
  if (rivals >= LIMITS.statusStacks) unlinkEffect(weakest!);

  const leads = leader === null || strength > leader.strength;
  if (leader === null) {
    setStacks(holder, status, 1);
  } else if (leads) {
    payEffect(leader);
    if (!holder.alive) return null;
    leader.dormant = true;
    leader.ticksAt = Infinity;
    if (prunes && leader.endsAt <= endsAt) unlinkEffect(leader);
  }
  const effect = addInstance(holder, application, line);
  effect.dormant = !leads;
  return effect;
};
