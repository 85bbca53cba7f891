// The life of a status once it is held: its ticks, its end and its holder's stack count.
import { SECOND, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import { discardEffect, type Effect } from './effect';
import { STRONGEST, type StatusFacts } from './facts';
import type { Holding } from './holding';
import { EXPIRIES, moment, TICKS } from './moments';

export const setStacks = (holding: Holding, stacks: number): void => {
  const { holder, status, tally, stacks: before } = holding;
  if (before === stacks) return;
  const { now, recorder } = holder.arena;
  holding.stacks = stacks;
  tally.stackMicroseconds -= (stacks - before) * now;
  holder.stacks[status.index] = stacks;
  if (before === 0 || stacks === 0) {
    const change = before === 0 ? 1 : -1;
    tally.heldMicroseconds -= change * now;
    if (status.toggle !== null) status.toggle(holder, before === 0);
  }
  if (holding.touches !== 0) holder.refreshFacts(holding.touches);
  holder.announceState();
  if (recorder !== null) recorder.status(holder, status);
};

/** Pays what has accrued. That may kill the holder, which ends all of its effects. */
export const payEffect = (effect: Effect): void => {
  const pay = effect.status.pay;
  if (pay === null || effect.dormant) return;
  const now = effect.holder.arena.now;
  if (now - effect.paidAt < 0.5) return;
  effect.owed = (effect.strength * (now - effect.paidAt)) / SECOND;
  effect.paidAt = now;
  pay(effect);
};

/** Ends an instance that has been paid. */
export const endEffect = (effect: Effect): void => {
  const { holding } = effect;
  discardEffect(effect);
  if (effect.status.stacking !== STRONGEST) setStacks(holding, holding.stacks - effect.stacks);
  else if (!effect.dormant) wakeStrongest(holding);
};

const wakeStrongest = (holding: Holding): void => {
  const { holder, status, first: strongest } = holding;
  if (strongest === null) return setStacks(holding, 0);
  const now = holder.arena.now;
  strongest.dormant = false;
  strongest.paidAt = now;
  if (status.pay === null) return;
  setNextTick(
    strongest,
    strongest.appliedAt +
      status.interval * (1 + Math.floor((holder.arena.instantEnd - strongest.appliedAt) / status.interval)),
  );
};

/** The caller reschedules. */
export const setNextTick = (effect: Effect, time: Microseconds): void => {
  const { arena, effects, order } = effect.holder;
  effect.at = Math.min(time, effect.endsAt);
  effect.due = Math.min(moment(time, TICKS, order), moment(effect.endsAt, EXPIRIES, order));
  if (!effects.placeLast(effect)) effects.placeWithin(effect, effect.at - arena.now + 0.5);
};

export const rescheduleEffects = (holder: Actor): void => {
  const { due } = holder.effects;
  if (due === holder.effectsDue) return;
  holder.effectsDue = due;
  holder.reschedule();
};

/** Pays and ends the effects whose moment has come: the holder's ticks, or its expiries. The caller reschedules. */
export const runEffects = (holder: Actor): void => {
  const { effects, effectsDue } = holder;
  const { arena } = holder;
  let due: number;
  do {
    const effect = effects.first!;
    // No other tick can depend on a status that ticks, so its last tick need not wait for the expiries.
    const ends = effect.endsAt <= arena.instantEnd;
    arena.now = Math.max(arena.now, effect.at);
    if (!ends) setNextTick(effect, effect.at + effect.status.interval);
    payEffect(effect);
    if (holder.absent) return;
    if (ends) endEffect(effect);
    due = effects.due;
  } while (due <= effectsDue);
  holder.effectsDue = due;
};

/** Removes up to `count` stacks, oldest first, and returns how many there were to remove. */
export const removeStacks = (holder: Actor, status: StatusFacts, count: number): number => {
  const removed = Math.min(count, holder.stacks[status.index]!);
  const left = holder.stacks[status.index]! - removed;
  while (holder.stacks[status.index]! > left) {
    const effect = holder.holdingOf(status).first!;
    payEffect(effect);
    if (holder.absent) return removed;
    const excess = holder.stacks[status.index]! - left;
    if (effect.stacks <= excess) endEffect(effect);
    else removeLayers(effect, excess);
  }
  rescheduleEffects(holder);
  return removed;
};

const removeLayers = (effect: Effect, count: number): void => {
  const { layerLines, layerStrengths } = effect.holding;
  effect.stacks -= count;
  let strength = 0;
  for (let layer = 0; layer < effect.stacks; layer++) {
    layerLines[layer] = layerLines[layer + count]!;
    strength += layerStrengths[layer] = layerStrengths[layer + count]!;
  }
  // A ward may already have less left than its remaining stacks gave.
  effect.strength = Math.min(effect.strength, strength);
  setStacks(effect.holding, effect.stacks);
};

const youngestFirst = (one: Effect, other: Effect): number => other.rank - one.rank;

/** Oldest first. */
export const payAllEffects = (holder: Actor): void => {
  const { effects } = holder;
  const { owing } = holder.arena;
  for (let effect = effects.first; effect !== null; effect = effects.after(effect)) {
    if (effect.status.pay !== null && !effect.dormant) owing.push(effect);
  }
  if (owing.length > 1) owing.sort(youngestFirst);
  for (let effect = owing.pop(); effect !== undefined; effect = owing.pop())
    if (holder.alive) payEffect(effect);
};

/** Ends every effect without payment. */
export const dropEffects = (holder: Actor): void => {
  for (let effect = holder.effects.first; effect !== null; effect = holder.effects.first) {
    discardEffect(effect);
    setStacks(effect.holding, 0);
  }
  holder.effectsDue = Infinity;
};
