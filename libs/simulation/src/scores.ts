// Ranks in which dying never helps. What a single fight counts for is in the table of metrics.
import { goodDirection, measureOf, type Metric } from '@quintain/model';
import { combine, exactEstimate, type Estimate } from '@quintain/statistics';
import { estimateOf, readingOf, type Reading } from './metrics';
import { scoresIn, sumsOf, type Tally } from './tally';

/** Far more than any score, so that it decides first. */
const DECISIVE = 1e12;

/** The tally as if each fight's score had been the series' value. */
function scored(tally: Tally, { series }: Metric): Tally {
  const { tracks, riskyFights, unseen } = sumsOf(tally);
  return {
    ...tally,
    sketches: { [series]: scoresIn(tally.sketches, series) },
    blocks: [{ tracks: { [series]: scoresIn(tracks, series) }, riskyFights, unseen }],
  };
}

/**
 * The metric in its own unit, with lost fights counted against the party. It is the metric itself where nobody
 * dies, and it always has a value. The tally must be a cell's, with that series.
 */
export function scoreOf(tally: Tally, metric: Metric): Estimate {
  return estimateOf(scored(tally, metric), metric)!;
}

/** The score on its own, with the interval that suits it. */
export function scoreReading(tally: Tally, metric: Metric, alpha?: number): Reading {
  return readingOf(scored(tally, metric), metric, alpha)!;
}

/** Orders builds on any metric: the highest is the best. It is the score, signed, but for two cases. */
export function meritOf(tally: Tally, metric: Metric): Estimate {
  const signed = [goodDirection(metric), scoreOf(tally, metric)] as const;
  // Nothing bounds what a dead member would have gone on to suffer, so living longer comes first.
  if (measureOf(metric.series).kind === 'waste') {
    const unlived = combine([1, exactEstimate(1)], [-1, scoreOf(tally, { series: 'memberSurvival' })]);
    // A party that always dies takes its own life's worth, so less life would look better.
    return combine(...(tally.lost < tally.to ? [signed] : []), [-DECISIVE, unlived]);
  }
  // A build that never wins is behind all that have a time to kill.
  const hasFigure = sumsOf(tally).tracks[metric.series]!.moments.count > 0;
  return hasFigure ? combine(signed) : combine(signed, [-DECISIVE, exactEstimate(1)]);
}

/** Every cell's tally has one. */
export function dpsScore(tally: Tally): Estimate {
  return scoreOf(tally, { series: 'dps' });
}
