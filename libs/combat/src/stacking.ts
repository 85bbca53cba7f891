// What a new application does to the instances that a holder already has.
import { FOREVER, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import { newEffect, renewEffect, type Effect } from './effect';
import { INDEPENDENT, REFRESH, STACK, type ApplicationFacts } from './facts';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';
import { addRival } from './rivals';
import { payEffect, rescheduleEffects, setNextTick, setStacks } from './statuses';

/** Applies a status with `arena.strength`. What it deals goes to `line`. */
export const applyStatus = (holder: Actor, application: ApplicationFacts, line: LedgerLine): void => {
  if (holder.absent) return;
  const holding = holder.holdingOf(application.status);
  const duration = durationOn(holder, application, line);
  if (holding.immune || duration < 0.5) return;
  const { status } = holding;
  const { now } = holder.arena;
  const endsAt = Math.min(FOREVER, now + duration);

  let effect: Effect | null;
  if (status.stacking === REFRESH) effect = replaceOld(holding, line);
  else if (status.stacking === STACK) effect = addStack(holding, line);
  else if (status.stacking === INDEPENDENT) effect = addIndependent(holding, line, duration);
  else effect = addRival(holding, line, endsAt);
  if (effect === null) return;

  effect.appliedAt = now;
  effect.paidAt = now;
  effect.endsAt = endsAt;
  setNextTick(effect, effect.dormant ? Infinity : now + status.interval);
  rescheduleEffects(holder);
};

const durationOn = (holder: Actor, application: ApplicationFacts, line: LedgerLine): Microseconds => {
  const resisted = holder.defense.statusResist;
  if (resisted === 0 || line.source.side === holder.side) return application.duration;
  if (application.duration >= FOREVER && resisted < 1) return FOREVER;
  return application.duration * (1 - resisted);
};

const replaceOld = (holding: Holding, line: LedgerLine): Effect | null => {
  if (holding.first !== null) return replace(holding.first, line);
  setStacks(holding, 1);
  return newEffect(holding, line, null);
};

/** Null if what it still owed killed its holder. */
const replace = (old: Effect, line: LedgerLine): Effect | null => {
  payEffect(old);
  return old.holder.absent ? null : renewEffect(old, line);
};

const addStack = (holding: Holding, line: LedgerLine): Effect | null => {
  const { holder, status } = holding;
  const strength = holder.arena.strength;
  let effect = holding.first;
  if (effect === null) {
    effect = newEffect(holding, line, null);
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

const addIndependent = (holding: Holding, line: LedgerLine, duration: Microseconds): Effect | null => {
  if (duration < holding.shortest) holding.shortest = duration;
  if (holding.stacks >= holding.status.maxStacks) return replace(closestToEnd(holding), line);
  setStacks(holding, holding.stacks + 1);
  return newEffect(holding, line, holding.last);
};

/** The oldest on a tie. The search stops at those that are too young to end sooner. */
const closestToEnd = ({ first, shortest }: Holding): Effect => {
  let found = first!;
  let other = found.behind;
  for (; other !== null && other.appliedAt + shortest < found.endsAt; other = other.behind) {
    if (other.endsAt < found.endsAt - 0.25) found = other;
  }
  return found;
};
