import { ALPHA, criticalT, percentileHalfWidth, type Interval } from './intervals';
import { LANE_COUNT, laneInfluences, NO_LANES, type Lanes } from './lanes';
import type { Moments } from './moments';
import { percentileBucket, type Sketch } from './sketch';

/** A measured figure that remembers its luck, so that sums and differences of figures cancel what they share. */
export interface Estimate {
  readonly value: number;
  /** How many trials gave a value. */
  readonly trials: number;
  readonly influences: readonly number[];
  /** The variance of any error that cannot be paired. */
  readonly unpairedVariance: number;
  /** How far one trial of a kind not yet seen could move a total; 0 if there is no such bound. */
  readonly unseenEffect: number;
}

/** A figure that is taken as it stands, with no error. */
export function exactEstimate(value: number): Estimate {
  return { value, trials: Infinity, influences: NO_LANES, unpairedVariance: 0, unseenEffect: 0 };
}

export function meanEstimate(moments: Moments, lanes: Lanes, trials: number): Estimate {
  const influences = laneInfluences(lanes, moments);
  return { value: moments.mean, trials, influences, unpairedVariance: 0, unseenEffect: 0 };
}

/** For values that are 0 or 1. Two rates that agreed in every trial so far may still differ a little. */
export function rateEstimate(moments: Moments, lanes: Lanes): Estimate {
  const value = lanes.sums.reduce((sum, wins) => sum + wins, 0) / moments.count;
  return { ...meanEstimate(moments, lanes, moments.count), value, unseenEffect: 1 };
}

/** A percentile has no sums to pair, so its error counts as independent, which is cautious on shared luck. */
export function percentileEstimate(sketch: Sketch, percent: number, trials: number): Estimate {
  const value = percentileBucket(sketch, percent).middle;
  const unpairedVariance = (percentileHalfWidth(sketch, percent) / criticalT(ALPHA, LANE_COUNT - 1)) ** 2;
  return { value, trials, influences: NO_LANES, unpairedVariance, unseenEffect: 0 };
}

/** A weighted sum of figures that were measured on the same trials. */
export function combine(...terms: readonly (readonly [weight: number, estimate: Estimate])[]): Estimate {
  const total = (of: (estimate: Estimate, weight: number) => number): number =>
    terms.reduce((sum, [weight, estimate]) => sum + of(estimate, weight), 0);
  return {
    value: total(({ value }, weight) => weight * value),
    trials: Math.min(...terms.map(([, { trials }]) => trials)),
    influences: NO_LANES.map((_, lane) => total(({ influences }, weight) => weight * influences[lane]!)),
    unpairedVariance: total(({ unpairedVariance }, weight) => weight * weight * unpairedVariance),
    unseenEffect: Math.max(...terms.map(([weight, { unseenEffect }]) => Math.abs(weight) * unseenEffect)),
  };
}

export function difference(after: Estimate, before: Estimate): Estimate {
  return combine([1, after], [-1, before]);
}

/** By the delta method. The denominator must not be 0. */
export function ratio(numerator: Estimate, denominator: Estimate): Estimate {
  const value = numerator.value / denominator.value;
  return { ...combine([1 / denominator.value, numerator], [-value / denominator.value, denominator]), value };
}

/** The estimate that this many trials would give, if they had the same value and spread. */
export function foreseen(estimate: Estimate, trials: number): Estimate {
  const shrunk = combine([Math.sqrt(estimate.trials / trials), estimate]);
  return { ...estimate, trials, influences: shrunk.influences, unpairedVariance: shrunk.unpairedVariance };
}

/** Whether the trials showed no spread at all. */
export function isSteady({ influences, unpairedVariance }: Estimate): boolean {
  return unpairedVariance === 0 && influences.every((influence) => influence === 0);
}

/** Student's t over the lanes. */
export function halfWidth(estimate: Estimate, alpha = ALPHA): number {
  const lanes = Math.max(2, Math.min(LANE_COUNT, estimate.trials));
  const squares = estimate.influences.reduce((sum, influence) => sum + influence * influence, 0);
  const variance = (squares * lanes) / (lanes - 1) + estimate.unpairedVariance;
  const unseen = estimate.unseenEffect * (1 - (alpha / 2) ** (1 / estimate.trials));
  return Math.max(criticalT(alpha, lanes - 1) * Math.sqrt(variance), unseen);
}

export function intervalOf(estimate: Estimate, alpha = ALPHA): Interval {
  const reach = halfWidth(estimate, alpha);
  return { low: estimate.value - reach, high: estimate.value + reach };
}
