import type { Distribution } from '@quintain/contracts';
import { isRate, type DistributedSeries, type Metric, type Series } from '@quintain/model';
import * as stats from '@quintain/statistics';
import { meanWithin, pairedMean } from './means';
import { sumsOf, type Tally } from './tally';

/** Null if no fight gave the series a value. */
export function distributionOf(tally: Tally, series: DistributedSeries): Distribution | null {
  const sketch = tally.sketches[series];
  if (!sketch) return null;
  const { moments } = sumsOf(tally).tracks[series]!;
  const { value, halfWidth } = meanWithin(tally, series);
  const at = (percent: number): number => stats.percentileBucket(sketch, percent).middle;
  return {
    mean: value,
    sampleMean: moments.mean,
    stdev: stats.standardDeviation(moments),
    ci95: halfWidth,
    min: sketch.min,
    max: sketch.max,
    percentiles: { p1: at(1), p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95), p99: at(99) },
    histogram: stats.histogramOf(sketch),
  };
}

/** One win in many fights shows no spread, which is not to say that there is none. */
function isLone(tally: Tally, series: Series): boolean {
  return sumsOf(tally).tracks[series]!.moments.count === 1 && tally.to > 1;
}

/** A metric in the form that pairs. The tally must be a cell's, with that series. */
export function estimateOf(tally: Tally, { series, percent }: Metric): stats.Estimate | null {
  const { moments, lanes } = sumsOf(tally).tracks[series]!;
  if (moments.count === 0) return null;
  if (isRate(series)) return stats.rateEstimate(moments, lanes!);
  const estimate =
    percent === undefined
      ? pairedMean(tally, series)
      : stats.percentileEstimate(tally.sketches[series]!, percent, moments.count);
  return isLone(tally, series) ? { ...estimate, unpairedVariance: estimate.value ** 2 } : estimate;
}

export function meanOf(tally: Tally, series: Series): number {
  return meanWithin(tally, series).value;
}

/** Every cell's tally has one. */
export function dpsEstimate(tally: Tally): stats.Estimate {
  return estimateOf(tally, { series: 'dps' })!;
}

export interface Reading extends stats.Interval {
  readonly value: number;
  /** Finite, even where the interval has no end. */
  readonly halfWidth: number;
}

/** Half a win counts as that much of a whole one, which can only widen the interval. */
export function rateReading(value: number, fights: number, alpha = stats.ALPHA): Reading {
  const { low, high } = stats.clopperPearson(Math.round(2 * value * fights) / 2, fights, alpha);
  return { value, low, high, halfWidth: Math.max(value - low, high - value) };
}

/** A metric on its own, with the interval that suits it. */
export function readingOf(tally: Tally, { series, percent }: Metric, alpha = stats.ALPHA): Reading | null {
  if (isRate(series)) {
    const even = tally.to - tally.won - tally.lost + (tally.drawn ?? 0);
    return rateReading((tally.won + (series === 'matchScore' ? even / 2 : 0)) / tally.to, tally.to, alpha);
  }
  const sketch = tally.sketches[series];
  if (!sketch) return null;
  if (isLone(tally, series)) return { value: sketch.min, low: 0, high: Infinity, halfWidth: sketch.min };
  if (percent === undefined) {
    const { value, halfWidth } = meanWithin(tally, series, alpha);
    return { value, low: value - halfWidth, high: value + halfWidth, halfWidth };
  }
  const value = stats.percentileBucket(sketch, percent).middle;
  const halfWidth = stats.percentileHalfWidth(sketch, percent, alpha);
  return { value, ...stats.percentileInterval(sketch, percent, alpha), halfWidth };
}

/** The interval as a share of the metric, or in points for a rate. With no value, there is nothing to refine. */
export function precisionOf(tally: Tally, metric: Metric): number {
  const reading = readingOf(tally, metric);
  if (!reading || reading.halfWidth === 0) return 0;
  return reading.halfWidth / (isRate(metric.series) ? 1 : Math.abs(reading.value));
}

/** The precision that this many fights should give, if they go like those so far. */
export function precisionAt(tally: Tally, metric: Metric, fights: number): number {
  const { series, percent } = metric;
  const growth = fights / tally.to;
  const now = precisionOf(tally, metric);
  if (now === 0 || isRate(series) || percent !== undefined || isLone(tally, series))
    return now / Math.sqrt(growth);
  const { value, halfWidth } = meanWithin(tally, series, stats.ALPHA, growth);
  return halfWidth / Math.abs(value);
}

export function isPrecise(tally: Tally, metric: Metric, precision: number): boolean {
  return precisionOf(tally, metric) <= precision;
}
