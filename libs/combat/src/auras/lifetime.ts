// The life of a status once it is held: its ticks, its end and its holder's stack count.
import type { Actor } from '../actors/actor';
import { STATUSES } from '../actors/changes';
import { DEFERS, LIVE_DEFENSE } from '../actors/flags';
import { apart } from '../apart';
import { STRONGEST, TOUCHES_DEFENSE, TOUCHES_VITALS, type StatusFacts } from '../facts';
import type { Aura } from './aura';
import { discardInstance, type AuraInstance } from './aura-instance';
import { prepareToChange, stopDeferring } from './deferral';
import { payAccrued, payWholeTick } from './payments';
import { removeInstance } from './removal';
import { queueExpiry } from './status-events';
import { rescheduleAuras, setNextTick } from './timers';

export const setStacks = (aura: Aura, stacks: number): void => {
  if (stacks === aura.stacks) return;
  const { holder, status, touches } = aura;
  const { now, recorder } = holder.arena;
  const toggles = aura.count(stacks, now);
  if (status.isNoticed) {
    if (toggles && status.toggle !== null) status.toggle(holder, stacks > 0);
    if (touches !== 0 && (toggles || status.scalesByStacks)) holder.refreshFacts(touches);
    // A defense that reads the fight changes from tick to tick.
    if (holder.is(DEFERS) && holder.is(LIVE_DEFENSE)) stopDeferring(holder);
    // A speed may also be a formula that reads the status.
    holder.followSpeeds();
    if (holder.minionCount > 0) tellMinions(aura);
    holder.announce(STATUSES);
  }
  if (recorder !== null) recorder.status(holder, status);
};

/** The status may have rows for them, or have changed a stat that their pools read. */
const tellMinions = ({ holder: owner, status, touches }: Aura): void => {
  const changesStats = (touches & TOUCHES_DEFENSE) !== 0;
  for (const { minions, facts } of owner.slots) {
    if (facts.summons === null || (facts.summons.minion.kit.admit(status, true) === 0 && !changesStats))
      continue;
    for (const minion of minions) {
      if (minion.absent) continue;
      const byRows = minion.auras.copyOwnersStacksOf(status);
      const byStats = changesStats && minion.kit.vitals.get(minion.stacks).live !== null ? TOUCHES_VITALS : 0;
      minion.refreshFacts(byRows | byStats);
      minion.followSpeeds();
      minion.announce(STATUSES);
      owner.arena.events++;
    }
  }
};

/** Ends an instance that has been paid. */
export const endInstance = (instance: AuraInstance): void => {
  setStacks(instance.aura, removeInstance(instance, instance.holder.arena.now));
};

/** Pays and ends the instances whose moment has come: the holder's ticks, or its expiries. The caller reschedules. */
export const runAuras = (holder: Actor): void => {
  const { arena, aurasDue } = holder;
  const { timers } = holder.auras;
  let due: number;
  do {
    const instance = timers.first!;
    const { status, ticksAt, endsAt } = instance;
    // No other tick can depend on a status that ticks, so its last tick need not wait for the expiries.
    const ends = endsAt <= arena.instantEnd;
    arena.advanceTo(ends ? endsAt : ticksAt);
    if (!ends) setNextTick(instance, ticksAt + status.interval);
    if (!status.paysWholeTicks || instance.aura.isDeferred) payAccrued(instance);
    else if (ticksAt <= arena.instantEnd) payWholeTick(instance, ticksAt);
    if (holder.absent) return;
    if (ends) expire(instance);
    due = timers.due;
  } while (due <= aurasDue);
  holder.aurasDue = due;
};

const expire = (instance: AuraInstance): void => {
  const { aura, holder, meter, status } = instance;
  if (holder.is(DEFERS)) prepareToChange(aura, instance);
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
    if (holder.is(DEFERS)) prepareToChange(aura, null);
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
  if (holder.is(DEFERS)) stopDeferring(holder);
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
export const dropAuras = apart((holder: Actor): void => {
  const { timers } = holder.auras;
  for (let instance = timers.first; instance !== null; instance = timers.first) {
    discardInstance(instance);
    setStacks(instance.aura, 0);
  }
  holder.aurasDue = Infinity;
});
