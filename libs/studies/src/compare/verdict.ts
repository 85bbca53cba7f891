import type { Change } from '@quintain/contracts';
import { goodDirection, type Metric } from '@quintain/simulation';
import { difference, intervalOf, placeInterval, type Estimate, type Interval } from '@quintain/statistics';

/** How far a metric may move from `before`. A win rate's tolerance is in points, since it may start at 0. */
function toleranceBand(metric: Metric, before: Estimate, tolerance: number): Interval {
  const reach = tolerance * (metric.series === 'winRate' ? 1 : Math.abs(before.value));
  return { low: -reach, high: reach };
}

/** Whether the paired difference is surely within the tolerance, surely beyond it, or not yet known. */
export function placeDrift(
  metric: Metric,
  [before, after]: readonly [Estimate, Estimate],
  tolerance: number,
  alpha: number,
): ReturnType<typeof placeInterval> {
  return placeInterval(
    intervalOf(difference(after, before), alpha),
    toleranceBand(metric, before, tolerance),
  );
}

export function verdictOf(
  metric: Metric,
  sides: readonly [before: Estimate, after: Estimate],
  tolerance: number,
  alpha: number,
): Change['verdict'] {
  if (placeDrift(metric, sides, tolerance, alpha) === 'inside') return 'unchanged';
  const { low, high } = intervalOf(difference(sides[1], sides[0]), alpha);
  if (low <= 0 && high >= 0) return 'inconclusive';
  return low * goodDirection(metric) > 0 ? 'buffed' : 'nerfed';
}
