import jStat from 'jstat';
import { LRUCache } from 'lru-cache';
import { standardDeviation, type Moments } from './moments';
import { bucketAtRank, percentileBucket, sketchCount, type Sketch } from './sketch';

/** The chance that a plain interval misses the truth, and all the error that a run has to spend. */
export const ALPHA = 0.05;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

const criticalValues = new LRUCache<string, number>({ max: 256 });

/** How many standard errors make the half-width of a two-sided interval that misses with chance `alpha`. */
export function criticalT(alpha: number, degreesOfFreedom: number): number {
  const key = `${alpha}/${degreesOfFreedom}`;
  const critical = criticalValues.get(key) ?? -jStat.studentt.inv(alpha / 2, degreesOfFreedom);
  criticalValues.set(key, critical);
  return critical;
}

export function meanHalfWidth(moments: Moments, alpha = ALPHA): number {
  if (moments.squares === 0) return 0;
  return (criticalT(alpha, moments.count - 1) * standardDeviation(moments)) / Math.sqrt(moments.count);
}

/** The chance of at least `successes` in `trials`. */
function binomialTail(successes: number, trials: number, chance: number): number {
  return jStat.ibeta(chance, successes, trials - successes + 1);
}

/** Bisects, because jStat's own inverse goes astray far out in the tail of a lopsided beta. */
function leastPlausibleRate(successes: number, trials: number, alpha: number): number {
  if (successes === 0) return 0;
  let [low, high] = [0, successes / trials];
  for (let halvings = 0; halvings < 50; halvings++) {
    const middle = (low + high) / 2;
    if (binomialTail(successes, trials, middle) < alpha / 2) low = middle;
    else high = middle;
  }
  return low;
}

export function clopperPearson(successes: number, trials: number, alpha = ALPHA): Interval {
  return {
    low: leastPlausibleRate(successes, trials, alpha),
    high: 1 - leastPlausibleRate(trials - successes, trials, alpha),
  };
}

/** The highest rank whose value is above the true quantile with chance at most `alpha / 2`; 0 if none is. */
function lowerRank(count: number, share: number, alpha: number): number {
  let [low, high] = [0, count + 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (binomialTail(middle, count, share) >= 1 - alpha / 2) low = middle;
    else high = middle;
  }
  return low;
}

/** From order statistics. An end is infinite when there are too few values to bound it. */
export function percentileInterval(sketch: Sketch, percent: number, alpha = ALPHA): Interval {
  const count = sketchCount(sketch);
  const fromBottom = lowerRank(count, percent / 100, alpha);
  const fromTop = lowerRank(count, 1 - percent / 100, alpha);
  return {
    low: fromBottom === 0 ? -Infinity : bucketAtRank(sketch, fromBottom).low,
    high: fromTop === 0 ? Infinity : bucketAtRank(sketch, count + 1 - fromTop).high,
  };
}

/** The distance to the interval's farther end. Where it has no end, the whole range of the values stands in. */
export function percentileHalfWidth(sketch: Sketch, percent: number, alpha = ALPHA): number {
  const value = percentileBucket(sketch, percent).middle;
  const { low, high } = percentileInterval(sketch, percent, alpha);
  return Math.min(sketch.max - sketch.min, Math.max(value - low, high - value));
}
