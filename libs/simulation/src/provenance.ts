import type { Distribution, Share } from '@quintain/contracts';
import type { Scenario } from '@quintain/model';
import {
  meanHalfWidth,
  mergePortions,
  portionOf,
  scaledHalfWidth,
  type Moments,
  type Portion,
} from '@quintain/statistics';
import type { SourceRef } from './orders';
import { emptySources, type SharesRun } from './share-plan';
import { sumsOf, type Tally } from './tally';

const BASE: Share = { source: 'base', dps: 0, ci95: 0, lossOnRemoval: null, lossCi95: null };

/** Each figure's spread: across fights if subsets were enumerated, else across pairs of orders. */
function pooledFigures(runs: readonly SharesRun[], tallies: readonly Tally[]): Portion[] {
  const measured = tallies.map((tally) => sumsOf(tally).shares!);
  return measured[0]!.map((_, figure) => {
    const byRun = measured.map((figures) => figures[figure]!);
    if (!runs[0]!.detail.sequence) return byRun.reduce(mergePortions);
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
  dps: Moments,
  nameOf: (source: SourceRef) => string,
): Share[] {
  const { sources } = runs[0]!.detail;
  const [base, ...figures] = pooledFigures(runs, tallies) as [Portion, ...Portion[]];
  const gains = figures.slice(0, sources.length);
  const total = gains.reduce((sum, { part }) => sum + part.mean, base.part.mean);
  // Where gains and drawbacks cancel, the total is only rounding error, and scaling by it would be absurd.
  const gross = gains.reduce((sum, { part }) => sum + Math.abs(part.mean), base.part.mean);
  const scales = total > gross * 1e-9;
  const [scale, unexplained] = scales ? [dps.mean / total, 0] : [1, dps.mean - total];
  const overlap = Math.min(1, (runs.length * runs[0]!.iterations) / dps.count);
  const ci95 = (figure: Portion): number =>
    scales ? scaledHalfWidth(figure, dps, overlap) : meanHalfWidth(figure.part);

  return [
    { ...BASE, dps: scale * base.part.mean + unexplained, ci95: ci95(base) },
    ...sources.map((source, index) => {
      const [gain, loss] = [gains[index]!, figures[sources.length + index]!];
      return {
        source: nameOf(source),
        dps: scale * gain.part.mean,
        ci95: ci95(gain),
        lossOnRemoval: scale * loss.part.mean,
        lossCi95: ci95(loss),
      };
    }),
  ];
}

/** `base` first, then the sources from the largest share down. They sum to the mean of `dps`. */
export function provenanceOf(
  scenario: Scenario,
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  { iterations, dps: { mean, stdev } }: { iterations: number; dps: Distribution },
  nameOf: (source: SourceRef) => string,
): Share[] {
  const dps = { count: iterations, mean, squares: stdev * stdev * (iterations - 1) };
  const [base, ...measured] =
    runs.length > 0
      ? measuredShares(runs, tallies, dps, nameOf)
      : [{ ...BASE, dps: dps.mean, ci95: meanHalfWidth(dps) }];
  const idle = emptySources(scenario).map((source) => ({
    source: nameOf(source),
    dps: 0,
    ci95: 0,
    lossOnRemoval: 0,
    lossCi95: 0,
  }));
  return [base!, ...[...measured, ...idle].sort((a, b) => b.dps - a.dps)];
}
