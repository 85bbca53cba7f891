// The life of a status once it is held: its ticks, its end and its holder's stack count.
import { SECOND } from '@quintain/model';
import type { Actor } from './actor';
import { findEffect, unlinkEffect, type Effect } from './effect';
import { STRONGEST, type StatusFacts } from './facts';
import { EXPIRIES, moment, TICKS } from './schedule';

export const setStacks = (holder: Actor, status: StatusFacts, stacks: number): void => {
  const before = holder.stacks[status.index]!;
  if (before === stacks) return;
  const { now, recorder } = holder.arena;
  holder.stacks[status.index] = stacks;
  holder.tally.stackMicroseconds[status.index]! -= (stacks - before) * now;
  if (before === 0 || stacks === 0) {
    const change = before === 0 ? 1 : -1;
    holder.tally.heldMicroseconds[status.index]! -= change * now;
    if (status.absorb !== null || status.react !== null) holder.guards += change;
    if (status.toggle !== null) status.toggle(holder, before === 0);
  }
  holder.refreshFacts(status);
  holder.announceState();
  if (recorder !== null) recorder.status(holder, status);
};

/** Pays what has accrued. That may kill the holder, which ends all of its effects. */
export const payEffect = (effect: Effect): void => {
  const pay = effect.status.pay;
  if (pay === null || effect.dormant) return;
  const now = effect.holder.arena.now;
  if (effect.paidAt === now) return;
  effect.owed = (effect.strength * (now - effect.paidAt)) / SECOND;
  effect.paidAt = now;
  pay(effect);
};

/** Ends an instance that has been paid. */
export const endEffect = (effect: Effect): void => {
  const { holder, status } = effect;
  unlinkEffect(effect);
  if (status.stacking !== STRONGEST) setStacks(holder, status, holder.stacks[status.index]! - effect.stacks);
  else if (!effect.dormant) wakeStrongest(holder, status);
};

const wakeStrongest = (holder: Actor, status: StatusFacts): void => {
  let strongest = findEffect(holder.firstEffect, status);
  if (strongest === null) return setStacks(holder, status, 0);
  for (
    let other = findEffect(strongest.next, status);
    other !== null;
    other = findEffect(other.next, status)
  ) {
    if (other.strength > strongest.strength) strongest = other;
  }
  const now = holder.arena.now;
  strongest.dormant = false;
  strongest.paidAt = now;
  if (status.pay === null) return;
  strongest.ticksAt = now + status.interval - ((now - strongest.appliedAt) % status.interval);
};

/** Sets the holder's next tick or expiry. The caller reschedules. */
export const findEffectsDue = (holder: Actor): void => {
  let tick = Infinity;
  let end = Infinity;
  for (let effect = holder.firstEffect; effect !== null; effect = effect.next) {
    tick = Math.min(tick, effect.ticksAt);
    end = Math.min(end, effect.endsAt);
  }
  holder.effectsDue = Math.min(moment(tick, TICKS, holder.order), moment(end, EXPIRIES, holder.order));
};

export const rescheduleEffects = (holder: Actor): void => {
  const before = holder.effectsDue;
  findEffectsDue(holder);
  if (holder.effectsDue !== before) holder.reschedule();
};

/** For an effect that has delayed no other, which spares a look at them all. */
export const scheduleEffect = ({ holder, ticksAt, endsAt }: Effect): void => {
  const due = Math.min(moment(ticksAt, TICKS, holder.order), moment(endsAt, EXPIRIES, holder.order));
  if (due >= holder.effectsDue) return;
  holder.effectsDue = due;
  holder.reschedule();
};

export const tickEffects = (holder: Actor): void => {
  const now = holder.arena.now;
  let effect = holder.firstEffect;
  while (effect !== null) {
    if (effect.ticksAt > now) {
      effect = effect.next;
      continue;
    }
    effect.ticksAt = now + effect.status.interval;
    payEffect(effect);
    if (!holder.alive) return;
    const next: Effect | null = effect.next;
    // No other tick can depend on a status that ticks, so its last tick need not wait for the expiries.
    if (effect.endsAt <= now) endEffect(effect);
    effect = next;
  }
  findEffectsDue(holder);
};

export const expireEffects = (holder: Actor): void => {
  const now = holder.arena.now;
  let effect = holder.firstEffect;
  while (effect !== null) {
    const ends = effect.endsAt <= now;
    if (ends) payEffect(effect);
    if (!holder.alive) return;
    // Read only now: the payment may have used up a ward further along.
    const next: Effect | null = effect.next;
    if (ends) endEffect(effect);
    effect = next;
  }
  findEffectsDue(holder);
};

/** Removes up to `count` stacks, oldest first, and returns how many there were to remove. */
export const removeStacks = (holder: Actor, status: StatusFacts, count: number): number => {
  const removed = Math.min(count, holder.stacks[status.index]!);
  const left = holder.stacks[status.index]! - removed;
  while (holder.stacks[status.index]! > left) {
    const effect = findEffect(holder.firstEffect, status)!;
    payEffect(effect);
    if (!holder.alive) return removed;
    const excess = holder.stacks[status.index]! - left;
    if (effect.stacks <= excess) endEffect(effect);
    else removeLayers(effect, excess);
  }
  rescheduleEffects(holder);
  return removed;
};

const removeLayers = (effect: Effect, count: number): void => {
  effect.stacks -= count;
  let strength = 0;
  for (let layer = 0; layer < effect.stacks; layer++) {
    effect.layerLines[layer] = effect.layerLines[layer + count]!;
    strength += effect.layerStrengths[layer] = effect.layerStrengths[layer + count]!;
  }
  // A ward may already have less left than its remaining stacks gave.
  effect.strength = Math.min(effect.strength, strength);
  setStacks(effect.holder, effect.status, effect.stacks);
};

export const payAllEffects = (holder: Actor): void => {
  for (let effect = holder.firstEffect; effect !== null; effect = effect.next) {
    payEffect(effect);
    if (!holder.alive) return;
  }
};

/** Ends every effect without payment. */
export const dropEffects = (holder: Actor): void => {
  for (let effect = holder.firstEffect; effect !== null; effect = holder.firstEffect) {
    unlinkEffect(effect);
    setStacks(holder, effect.status, 0);
  }
  holder.effectsDue = Infinity;
};
