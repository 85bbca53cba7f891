import type { Microseconds } from '@quintain/model';

// A moment is one double: a time, a phase and an order of appearance, from the high bits down. So the
// smallest moment is the next thing to happen. Times take 34 bits and the rest 17, of the 53 that are exact.
export const ORDERS = 2 ** 14;
export const MOMENTS_PER_INSTANT = 8 * ORDERS;

export const TICKS = 0;
export const EXPIRIES = ORDERS;
export const SPAWNS = 2 * ORDERS;
export const LANDINGS = 3 * ORDERS;
/** For what a landing releases. */
export const LATE_SPAWNS = 4 * ORDERS;
export const DECISIONS = 5 * ORDERS;

/**
 * Times keep their fractions, and all that rounds to one microsecond is one instant. An instant ends this long after
 * its microsecond: not quite a half, which round numbers hit, and where the last digit would part two equal times.
 */
export const INSTANT_END = 0.48713;

export const moment = (time: Microseconds, phase: number, order: number): number => {
  return Math.ceil(time - INSTANT_END) * MOMENTS_PER_INSTANT + (phase + order);
};
