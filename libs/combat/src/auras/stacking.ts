// What a new application does to the instances that a holder already has.
import { FOREVER, type Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { STATUSES } from '../actors/changes';
import { DEFERS } from '../actors/flags';
import { countTicks, TIME_SLACK } from '../clock/moments';
import { INDEPENDENT, REFRESH, STACK, STRONGEST, type DiminishingFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { Proc } from '../procs/proc';
import type { Aura } from './aura';
import { newInstance, renewInstance, type AuraInstance } from './aura-instance';
import { prepareToApply } from './deferral';
import { setStacks } from './lifetime';
import { payAccrued } from './payments';
import { addContender } from './strongest';
import { rescheduleAuras, setNextTick } from './timers';

/**
 * Applies the proc's status, as many stacks of it as the proc says. Were it a little shorter, V8 would compile it into
 * every function that leads to a hit, which costs a short run a third more time.
 */
export const applyStatus = (holder: Actor, proc: Proc, strength: number, triggered: boolean): void => {
  if (holder.absent) return;
  const { facts, meter, owner } = proc;
  const aura = holder.auras.of(facts.status!, owner);
  if (aura.immune) return;
  const { status } = aura;
  const { now } = holder.arena;
  let { duration } = facts;
  if (owner.side !== holder.side) {
    const resisted = holder.defenseAgainst(owner).statusResist;
    if (duration < FOREVER || resisted >= 1) duration *= 1 - resisted;
    if (status.diminishes !== null) duration = diminish(holder, status.diminishes, duration);
  }
  if (duration < 0.5) return;
  const endsAt = Math.min(FOREVER, now + duration);

  if (holder.is(DEFERS)) prepareToApply(aura, meter, duration);
  // Stacks that share one instance come together.
  const atOnce = status.stacking === STACK ? Math.floor(facts.amount) : 1;
  for (let left = facts.amount; left >= 1; left -= atOnce) {
    const ticksAt = status.keepsClock && aura.first !== null ? aura.first.ticksAt : now + status.interval;
    const instance =
      status.stacking === STACK
        ? addStacks(aura, meter, strength, atOnce, endsAt)
        : addInstance(aura, meter, strength, duration, endsAt);
    if (instance === null) return;
    instance.appliedAt = now;
    instance.paidAt = now;
    instance.endsAt = endsAt;
    instance.triggered = triggered;
    instance.tickOdds = facts.tickOdds;
    setNextTick(instance, instance.dormant ? Infinity : ticksAt);
    rescheduleAuras(holder);
    if (status.apply !== null) status.apply(instance);
  }
  // Its stacks may be as they were, but not what remains of it.
  if (status.isNoticed) holder.announce(STATUSES);
};

const diminish = (
  holder: Actor,
  { group, steps, within }: DiminishingFacts,
  full: Microseconds,
): Microseconds => {
  const { arena, auras } = holder;
  const groups = (auras.diminished ??= new Map());
  const known = groups.get(group);
  const applications = known !== undefined && known.resetsAt > arena.instantEnd ? known.applications : 0;
  const duration = applications === 0 ? full : full * steps[Math.min(applications, steps.length) - 1]!;
  if (duration > 0)
    groups.set(group, { applications: applications + 1, resetsAt: arena.now + duration + within });
  return duration;
};

/** Null if it is not kept, or if what the old one still owed killed its holder. */
const addInstance = (
  aura: Aura,
  meter: Damage,
  strength: number,
  duration: Microseconds,
  endsAt: Microseconds,
): AuraInstance | null => {
  const { stacking } = aura.status;
  if (stacking === INDEPENDENT) return addIndependent(aura, meter, strength, duration);
  if (stacking === STRONGEST) return addContender(aura, meter, strength, endsAt);
  const old = aura.first;
  if (old === null) {
    setStacks(aura, 1);
    return newInstance(aura, meter, strength, null);
  }
  payAccrued(old);
  if (aura.holder.absent) return null;
  return renewInstance(old, meter, stacking === REFRESH ? strength : strength + leftOver(old, duration));
};

/** For `pool`: what the old instance had yet to pay, spread over the new duration. A ward's is what it has left. */
const leftOver = (old: AuraInstance, duration: Microseconds): number => {
  const { status, strength, endsAt, paidAt, ticksAt } = old;
  const { pay, interval } = status;
  if (pay === null || duration >= FOREVER) return strength;
  if (!status.paysWholeTicks) return (strength * (endsAt - paidAt)) / duration;
  const { now } = old.holder.arena;
  const ticks = countTicks(
    status.keepsClock ? ticksAt : now + interval,
    interval,
    now + duration + TIME_SLACK,
  );
  return ticks === 0 ? 0 : (strength * countTicks(ticksAt, interval, endsAt + TIME_SLACK)) / ticks;
};

const addStacks = (
  aura: Aura,
  meter: Damage,
  strength: number,
  count: number,
  endsAt: Microseconds,
): AuraInstance | null => {
  const { holder, status, first } = aura;
  if (first !== null) payAccrued(first);
  if (holder.absent) return null;
  const instance = first ?? newInstance(aura, meter, 0, null);
  const before = aura.stacks;
  const after = Math.min(status.maxStacks, before + count);
  noteLimit(aura, before + count - after);
  if (after === before) return instance;
  for (let layer = before; layer < after; layer++) {
    instance.strength += aura.layerStrengths[layer] = strength;
    aura.layerMeters[layer] = meter;
  }
  instance.stacks = after;
  if (meter !== instance.meter) instance.shared = true;
  // A use that follows its speed may read `remains` as the stacks change.
  instance.endsAt = endsAt;
  setStacks(aura, after);
  return instance;
};

const noteLimit = ({ status, holder }: Aura, stacksOver: number): void => {
  if (status.hasDefaultLimit) holder.arena.meters.stackLimits[status.index]! += stacksOver;
};

const addIndependent = (
  aura: Aura,
  meter: Damage,
  strength: number,
  duration: Microseconds,
): AuraInstance | null => {
  if (duration < aura.shortest) aura.shortest = duration;
  if (aura.stacks < aura.status.maxStacks) {
    setStacks(aura, aura.stacks + 1);
    return newInstance(aura, meter, strength, aura.last);
  }
  noteLimit(aura, 1);
  const old = closestToEnd(aura);
  payAccrued(old);
  return aura.holder.absent ? null : renewInstance(old, meter, strength);
};

/** The oldest on a tie. The search stops at those that are too young to end sooner. */
const closestToEnd = ({ first, shortest }: Aura): AuraInstance => {
  let found = first!;
  let other = found.behind;
  for (; other !== null && other.appliedAt + shortest < found.endsAt; other = other.behind) {
    if (other.endsAt < found.endsAt - TIME_SLACK) found = other;
  }
  return found;
};
