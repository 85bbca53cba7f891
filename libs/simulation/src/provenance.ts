import type { MetricShare } from '@quintain/contracts';
import { goodDirection, type Scenario, type Series } from '@quintain/model';
import {
  ALPHA,
  criticalT,
  meanHalfWidth,
  mergePortions,
  portionOf,
  scaledHalfWidth,
  type Portion,
} from '@quintain/statistics';
import type { SourceRef } from './ranges';
import { emptySources, type SharesRun } from './share-plan';
import { sumsOf, type Tally } from './tally';

/** What the shares must sum to, as the simulation's own fights measured it. */
export interface Total {
  readonly series: Series;
  readonly iterations: number;
  readonly value: number;
  readonly ci95: number;
}

const BASE = { source: 'base', value: 0, ci95: 0, lossOnRemoval: null, lossCi95: null };

/** Each figure's spread: across fights if subsets were enumerated, else across pairs of orders. */
function pooledFigures(runs: readonly SharesRun[], tallies: readonly Tally[], series: Series): Portion[] {
  const { detail } = runs[0]!;
  const count = 1 + 2 * detail.sources.length;
  const first = count * detail.series.indexOf(series);
  return Array.from({ length: count }, (_, figure) => {
    const byRun = tallies.map((tally) => sumsOf(tally).shares![first + figure]!);
    if (!detail.sequence) return byRun.reduce(mergePortions);
    return portionOf(
      byRun.map(({ part }) => part.mean),
      byRun.map(({ whole }) => whole.mean),
    );
  });
}

/** `base` first, and then each source that was measured. */
function measuredShares(
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  total: Total,
  nameOf: (source: SourceRef) => string,
): MetricShare[] {
  const { sources } = runs[0]!.detail;
  const [base, ...figures] = pooledFigures(runs, tallies, total.series) as [Portion, ...Portion[]];
  const gains = figures.slice(0, sources.length);
  const net = gains.reduce((sum, { part }) => sum + part.mean, base.part.mean);
  // Where gains and drawbacks cancel, their sum is only rounding error, and scaling by it would be absurd.
  const gross = gains.reduce((sum, { part }) => sum + Math.abs(part.mean), base.part.mean);
  const scales = net > gross * 1e-9;
  const [scale, unexplained] = scales ? [total.value / net, 0] : [1, total.value - net];
  const overlap = Math.min(1, (runs.length * runs[0]!.iterations) / total.iterations);
  const variance = (total.ci95 / criticalT(ALPHA, Math.max(1, total.iterations - 1))) ** 2;
  const ci95 = (figure: Portion): number =>
    scales ? scaledHalfWidth(figure, { value: total.value, variance }, overlap) : meanHalfWidth(figure.part);

  return [
    { ...BASE, value: scale * base.part.mean + unexplained, ci95: ci95(base) },
    ...sources.map((source, index) => {
      const [gain, loss] = [gains[index]!, figures[sources.length + index]!];
      return {
        source: nameOf(source),
        value: scale * gain.part.mean,
        ci95: ci95(gain),
        lossOnRemoval: scale * loss.part.mean,
        lossCi95: ci95(loss),
      };
    }),
  ];
}

/** `base` first, then the sources from the most helpful down. They sum to the total. */
export function provenanceOf(
  scenario: Scenario,
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  total: Total,
  nameOf: (source: SourceRef) => string,
): MetricShare[] {
  const [base, ...measured] =
    runs.length > 0
      ? measuredShares(runs, tallies, total, nameOf)
      : [{ ...BASE, value: total.value, ci95: total.ci95 }];
  const idle = emptySources(scenario).map((source) => ({
    source: nameOf(source),
    value: 0,
    ci95: 0,
    lossOnRemoval: 0,
    lossCi95: 0,
  }));
  return [base!, ...[...measured, ...idle].sort((a, b) => goodDirection(total) * (b.value - a.value))];
}
