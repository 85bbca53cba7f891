// The mean of a series, with the luck taken out of it wherever that gives a sharper one.
import type { Series } from '@quintain/model';
import * as stats from '@quintain/statistics';
import { sumsOf, type Tally } from './tally';

/** Of the mean: how far off an unseen kind of fight is taken to be, where nothing hints that there is one. */
const QUIET_REACH = 1 / 2;

/** A chance that was missing from fewer blocks than this has come up often enough for the range to show its size. */
const RISKY_SHARE = 1 / 4;

interface Adjustment {
  readonly moments: stats.Moments;
  /** The variance to add for a kind of fight that has not been seen yet. */
  readonly margin: number;
  readonly isSharper: boolean;
}

function adjustmentOf(tally: Tally, series: Series): Adjustment | undefined {
  const { tracks, riskyFights = 0 } = sumsOf(tally);
  const { moments: plain, adjusted } = tracks[series]!;
  // Among the fights that were won, luck does not average 0.
  if (!adjusted || plain.count < tally.to) return undefined;
  const { moments } = adjusted;
  const { min, max } = tally.sketches[series]!;
  const isRisky = riskyFights > RISKY_SHARE * tally.to;
  // Without its luck an interval is so narrow that one odd fight could move the mean out of it. Allow for one.
  const reach = Math.max(max - min, plain.mean * (isRisky ? 1 : QUIET_REACH));
  const isSharper = moments.squares < plain.squares && moments.mean >= min && moments.mean <= max;
  return { moments, margin: (reach / tally.to) ** 2, isSharper };
}

/** Some fight must have given the series a value. */
export function meanWithin(
  tally: Tally,
  series: Series,
  alpha = stats.ALPHA,
): { value: number; halfWidth: number } {
  const { moments } = sumsOf(tally).tracks[series]!;
  const halfWidth = stats.meanHalfWidth(moments, alpha);
  const adjustment = adjustmentOf(tally, series);
  if (!adjustment?.isSharper) return { value: moments.mean, halfWidth };
  const variance = stats.varianceOfMean(adjustment.moments) + adjustment.margin;
  const sharper = stats.criticalT(alpha, moments.count - 1) * Math.sqrt(variance);
  return { value: adjustment.moments.mean, halfWidth: Math.min(halfWidth, sharper) };
}

/** The same mean, in the form that pairs. The tally must be a cell's. */
export function pairedMean(tally: Tally, series: Series): stats.Estimate {
  const { moments, lanes, adjusted } = sumsOf(tally).tracks[series]!;
  const plain = stats.meanEstimate(moments, lanes!, moments.count);
  const adjustment = adjustmentOf(tally, series);
  if (!adjustment) return plain;
  const sharp = stats.meanEstimate(adjustment.moments, adjusted!.lanes!, moments.count);
  const method = adjustment.isSharper ? 'adjusted' : 'plain';
  return stats.chooseMethod(plain, { ...sharp, unpairedVariance: adjustment.margin }, method);
}
