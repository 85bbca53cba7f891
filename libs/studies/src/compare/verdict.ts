import type { Change } from '@quintain/contracts';
import { goodDirection, type Metric } from '@quintain/model';
import { difference, intervalOf, placeInterval, type Estimate, type Interval } from '@quintain/statistics';

/** How far a metric may move from `before`. A win rate's tolerance is in points, since it may start at 0. */
export function toleranceBand(metric: Metric, before: Estimate, tolerance: number): Interval {
  const reach = tolerance * (metric.series === 'winRate' ? 1 : Math.abs(before.value));
  return { low: -reach, high: reach };
}

export function verdictOf(
  metric: Metric,
  [before, after]: readonly [Estimate, Estimate],
  tolerance: number,
  alpha: number,
): Change['verdict'] {
  const { low, high } = intervalOf(difference(after, before), alpha);
  if (placeInterval({ low, high }, toleranceBand(metric, before, tolerance)) === 'inside') return 'unchanged';
  if (low <= 0 && high >= 0) return 'inconclusive';
  return low * goodDirection(metric) > 0 ? 'buffed' : 'nerfed';
}
