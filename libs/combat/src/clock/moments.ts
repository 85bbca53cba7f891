// A moment is one double: an instant, a phase and an order of appearance, from the high bits down. So the
// smallest moment is the next thing to happen. Instants take 34 bits and the rest 17, of the 53 that are exact.
import type { Microseconds } from '@quintain/model';

export const ORDERS = 2 ** 14;
export const MOMENTS_PER_INSTANT = 8 * ORDERS;

export const TICKS = 0;
export const EXPIRIES = ORDERS;
/** Lumps of regeneration are paid, minions leave, and waves and windows come. */
export const SPAWNS = 2 * ORDERS;
export const LANDINGS = 3 * ORDERS;
/** For what the landings release. */
export const AFTER_LANDINGS = 4 * ORDERS;
export const DECISIONS = 5 * ORDERS;
/** Against a rival, a use that lands at its start waits for the rival's decision. */
export const LATE_LANDINGS = 6 * ORDERS;
export const AFTER_LATE_LANDINGS = 7 * ORDERS;

/**
 * Times keep their fractions, and all that rounds to one microsecond is one instant. An instant ends this long after
 * its microsecond: not quite a half, which round numbers hit, and where the last digit would part two equal times.
 */
export const INSTANT_END = 0.48713;

/** Times that differ by less than this are equal. */
export const TIME_SLACK: Microseconds = 0.25;

export const moment = (time: Microseconds, phase: number, order: number): number => {
  return Math.ceil(time - INSTANT_END) * MOMENTS_PER_INSTANT + (phase + order);
};

export const endOfInstant = (time: Microseconds): Microseconds => Math.ceil(time - INSTANT_END) + INSTANT_END;

/** How many of a series of ticks have come by this time. */
export const countTicks = (first: Microseconds, interval: Microseconds, by: Microseconds): number => {
  return Math.max(0, Math.floor((by - first) / interval) + 1);
};

/** Something other than an actor that acts at a moment: the script, the minions' timers or a settlement. */
export interface Director {
  /** A moment. */
  readonly due: number;
  run(): void;
}
