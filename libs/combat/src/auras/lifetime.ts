// The life of a status once it is held: its ticks, its end and its holder's stack count.
import { SECOND, type Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { STATES } from '../actors/side';
import { EXPIRIES, moment, TICKS } from '../clock/moments';
import { STRONGEST, type StatusFacts } from '../facts';
import type { Aura } from './aura';
import { discardInstance, type AuraInstance } from './aura-instance';
import { queueExpiry } from './status-events';

export const setStacks = (aura: Aura, stacks: number): void => {
  const { holder, status, tally } = aura;
  const added = stacks - aura.stacks;
  if (added === 0) return;
  const { now, recorder } = holder.arena;
  const before = holder.stacks[status.index]!;
  aura.stacks = stacks;
  holder.stacks[status.index] = before + added;
  tally.stackMicroseconds -= added * now;
  if (before === 0 || before + added === 0) {
    tally.heldMicroseconds -= before === 0 ? now : -now;
    if (status.toggle !== null) status.toggle(holder, before === 0);
  }
  if (aura.touches !== 0) holder.refreshFacts(aura.touches);
  if (holder.minionCount > 0) tellMinions(holder, status);
  holder.announceState(STATES);
  if (recorder !== null) recorder.status(holder, status);
};

const tellMinions = (owner: Actor, status: StatusFacts): void => {
  for (const { minions, facts } of owner.slots) {
    if (facts.summons === null || facts.summons.minion.kit.admit(status, true) === 0) continue;
    for (const minion of minions) {
      if (minion.absent) continue;
      minion.refreshFacts(minion.auras.copyOwnersStacksOf(status));
      minion.announceState();
      owner.arena.events++;
    }
  }
};

/** Pays what has accrued, unless only whole ticks are paid. That may kill the holder, which ends all of its auras. */
export const payAccrued = (instance: AuraInstance): void => {
  const { pay, paysWholeTicks } = instance.status;
  if (pay === null || instance.dormant || paysWholeTicks) return;
  const { now } = instance.holder.arena;
  const time = now - instance.paidAt;
  if (time < 0.5) return;
  instance.paidAt = now;
  pay(instance, (instance.strength * time) / SECOND);
};

/** One that took over from a stronger in the middle of an interval loses that tick, unless they shared a clock. */
const payWholeTick = (instance: AuraInstance): void => {
  const { pay, interval, keepsClock } = instance.status;
  const { now } = instance.holder.arena;
  const isWhole = keepsClock || now - instance.paidAt > interval - 1;
  instance.paidAt = now;
  if (isWhole) pay!(instance, (instance.strength * interval) / SECOND);
};

/** Ends an instance that has been paid. */
export const endInstance = (instance: AuraInstance): void => {
  const { aura } = instance;
  discardInstance(instance);
  if (instance.status.stacking !== STRONGEST) setStacks(aura, aura.stacks - instance.stacks);
  else if (!instance.dormant) wakeStrongest(aura, instance.ticksAt);
};

const wakeStrongest = (aura: Aura, clock: Microseconds): void => {
  const { holder, status, first: strongest } = aura;
  if (strongest === null) return setStacks(aura, 0);
  const { now, instantEnd } = holder.arena;
  const { appliedAt } = strongest;
  strongest.dormant = false;
  strongest.paidAt = now;
  if (status.pay === null) return;
  const ownClock = appliedAt + status.interval * (1 + Math.floor((instantEnd - appliedAt) / status.interval));
  setNextTick(strongest, status.keepsClock ? clock : ownClock);
};

/** The caller reschedules. */
export const setNextTick = (instance: AuraInstance, time: Microseconds): void => {
  const { arena, auras, order } = instance.holder;
  const { endsAt } = instance;
  instance.ticksAt = time;
  instance.due = Math.min(moment(time, TICKS, order), moment(endsAt, EXPIRIES, order));
  if (!auras.timers.placeLast(instance))
    auras.timers.placeWithin(instance, Math.min(time, endsAt) - arena.now + 0.5);
};

export const rescheduleAuras = (holder: Actor): void => {
  const { due } = holder.auras.timers;
  if (due === holder.aurasDue) return;
  holder.aurasDue = due;
  holder.reschedule();
};

/** Pays and ends the instances whose moment has come: the holder's ticks, or its expiries. The caller reschedules. */
export const runAuras = (holder: Actor): void => {
  const { arena, aurasDue } = holder;
  const { timers } = holder.auras;
  let due: number;
  do {
    const instance = timers.first!;
    const { status, ticksAt, endsAt } = instance;
    arena.advanceTo(Math.min(ticksAt, endsAt));
    // No other tick can depend on a status that ticks, so its last tick need not wait for the expiries.
    const ends = endsAt <= arena.instantEnd;
    if (!ends) setNextTick(instance, ticksAt + status.interval);
    if (!status.paysWholeTicks) payAccrued(instance);
    else if (ticksAt <= arena.instantEnd) payWholeTick(instance);
    if (holder.absent) return;
    if (ends) expire(instance);
    due = timers.due;
  } while (due <= aurasDue);
  holder.aurasDue = due;
};

const expire = (instance: AuraInstance): void => {
  const { aura, holder, meter, status } = instance;
  if (instance.ticksAt <= holder.arena.instantEnd) instance.ticksAt += status.interval;
  endInstance(instance);
  if (meter.applier === null && !instance.shared) return;
  if (status.stacking !== STRONGEST || aura.stacks === 0) queueExpiry(instance);
};

/** Removes up to `count` of the stacks that count for `remover`, oldest first. */
export const removeStacks = (holder: Actor, status: StatusFacts, count: number, remover: Actor): void => {
  if (holder.stacks[status.index] === 0) return;
  let wanted = count;
  for (const aura of holder.auras.seenBy(status, remover)) {
    const left = Math.max(0, aura.stacks - wanted);
    wanted -= aura.stacks - left;
    while (aura.stacks > left) {
      const instance = aura.first!;
      payAccrued(instance);
      if (holder.absent) return;
      if (instance.stacks <= aura.stacks - left) endInstance(instance);
      else removeLayers(instance, aura.stacks - left);
    }
  }
  rescheduleAuras(holder);
};

const removeLayers = (instance: AuraInstance, count: number): void => {
  const { layerMeters, layerStrengths } = instance.aura;
  instance.stacks -= count;
  let strength = 0;
  for (let layer = 0; layer < instance.stacks; layer++) {
    layerMeters[layer] = layerMeters[layer + count]!;
    strength += layerStrengths[layer] = layerStrengths[layer + count]!;
  }
  // A ward may already have less left than its remaining stacks gave.
  instance.strength = Math.min(instance.strength, strength);
  setStacks(instance.aura, instance.stacks);
};

const youngestFirst = (one: AuraInstance, other: AuraInstance): number => other.rank - one.rank;

/** At the end of a fight. Oldest first. */
export const payAllAuras = (holder: Actor): void => {
  const { timers } = holder.auras;
  const { owing } = holder.arena;
  for (let instance = timers.first; instance !== null; instance = timers.after(instance)) {
    if (instance.status.pay !== null && !instance.dormant) owing.push(instance);
  }
  if (owing.length > 1) owing.sort(youngestFirst);
  for (let instance = owing.pop(); instance !== undefined; instance = owing.pop())
    if (holder.alive) payAccrued(instance);
};

/** Ends every instance without payment. */
export const dropAuras = (holder: Actor): void => {
  const { timers } = holder.auras;
  for (let instance = timers.first; instance !== null; instance = timers.first) {
    discardInstance(instance);
    setStacks(instance.aura, 0);
  }
  holder.aurasDue = Infinity;
};
