// What a status that ticks has come to owe. A payment may kill its holder, which ends all of its auras.
import { SECOND, type Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { countTicks, TICKS } from '../clock/moments';
import type { AuraInstance } from './aura-instance';

/** A shorter time is not worth a payment. */
const LEAST_TIME: Microseconds = 0.5;

/** Pays what has accrued, unless only whole ticks are paid. */
export const payAccrued = (instance: AuraInstance): void => {
  const { pay, paysWholeTicks } = instance.status;
  if (pay === null || instance.dormant) return;
  const { now } = instance.holder.arena;
  if (instance.aura.isDeferred) return payDeferred(instance, ticksHaveComeBy(instance.holder), now);
  const time = now - instance.paidAt;
  if (paysWholeTicks || time < LEAST_TIME) return;
  instance.paidAt = now;
  pay(instance, (instance.strength * time) / SECOND, 1);
};

/** One that took over from a stronger in the middle of an interval loses that tick, unless they shared a clock. */
const isWholeTick = ({ status, paidAt }: AuraInstance, ticksAt: Microseconds): boolean => {
  return status.keepsClock || ticksAt - paidAt > status.interval - 1;
};

/** For a status that pays only whole ticks, at this tick. */
export const payWholeTick = (instance: AuraInstance, ticksAt: Microseconds): void => {
  const { pay, interval } = instance.status;
  const isWhole = isWholeTick(instance, ticksAt);
  instance.paidAt = instance.holder.arena.now;
  if (isWhole) pay!(instance, (instance.strength * interval) / SECOND, 1);
};

/** This instant's ticks go by order of appearance. */
export const ticksHaveComeBy = ({ arena, order }: Actor): Microseconds => {
  return arena.turn < TICKS + order ? arena.instantEnd - 1 : arena.instantEnd;
};

/** Pays in one sum its ticks up to `ticksBy`, and then what has accrued up to `accruedBy`. */
export const payDeferred = (instance: AuraInstance, ticksBy: Microseconds, accruedBy: Microseconds): void => {
  const { status, ticksAt, paidAt, holder } = instance;
  const { interval, paysWholeTicks } = status;
  let from = paidAt;
  let to = paidAt;
  let ticks = 0;
  if (ticksAt <= ticksBy) {
    ticks = countTicks(ticksAt, interval, ticksBy);
    to = ticksAt + (ticks - 1) * interval;
    const paysFirst = paysWholeTicks ? isWholeTick(instance, ticksAt) : ticksAt - paidAt >= LEAST_TIME;
    if (!paysFirst) ticks--;
    if (paysWholeTicks) from = to - ticks * interval;
    instance.ticksAt = to + interval;
  }
  if (!paysWholeTicks && accruedBy - to >= LEAST_TIME) {
    to = accruedBy;
    ticks++;
  }
  instance.paidAt = to;
  if (ticks === 0) return;
  const { side, arena } = holder;
  const dealtBefore = side.damageFromEnemies;
  status.pay!(instance, (instance.strength * (to - from)) / SECOND, ticks);
  arena.lateObserver?.backdate(side.damageFromEnemies - dealtBefore, from, to, ticksAt, interval);
};
