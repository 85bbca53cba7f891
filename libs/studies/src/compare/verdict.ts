import type { Change } from '@quintain/contracts';
import { goodDirection, isRate, type Metric } from '@quintain/model';
import { difference, intervalOf, placeInterval, type Estimate, type Interval } from '@quintain/statistics';

/** How far a metric may move from `before`. A rate's tolerance is in points, since it may start at 0. */
export function toleranceBand(metric: Metric, before: Estimate, tolerance: number): Interval {
  const reach = tolerance * (isRate(metric.series) ? 1 : Math.abs(before.value));
  return { low: -reach, high: reach };
}

/** What one figure says of a patch. */
export interface Move {
  readonly verdict: Exclude<Change['verdict'], 'mixed'>;
  /** The verdicts that more fights could still turn it into. */
  readonly mayBecome: readonly Change['verdict'][];
}

export const NO_MOVE: Move = { verdict: 'unchanged', mayBecome: [] };
export const NO_FIGURE: Move = { verdict: 'inconclusive', mayBecome: [] };

export function moveOf(
  metric: Metric,
  [before, after]: readonly [Estimate, Estimate],
  tolerance: number,
  alpha: number,
): Move {
  const { low, high } = intervalOf(difference(after, before), alpha);
  const band = toleranceBand(metric, before, tolerance);
  if (placeInterval({ low, high }, band) === 'inside') return NO_MOVE;
  const [rise, fall] =
    goodDirection(metric) > 0 ? (['buffed', 'nerfed'] as const) : (['nerfed', 'buffed'] as const);
  if (low > 0 || high < 0) return { verdict: low > 0 ? rise : fall, mayBecome: [] };
  return {
    verdict: 'inconclusive',
    mayBecome: [...(high > band.high ? [rise] : []), ...(low < band.low ? [fall] : [])],
  };
}

/** If only one of them surely moves, that one decides. `isFinal` if more fights would not change the verdict. */
export function weighMoves(...moves: readonly Move[]): { verdict: Change['verdict']; isFinal: boolean } {
  const has = (wanted: Move['verdict']): boolean => moves.some(({ verdict }) => verdict === wanted);
  if (has('buffed') && has('nerfed')) return { verdict: 'mixed', isFinal: true };
  const verdict = (['buffed', 'nerfed', 'inconclusive'] as const).find(has) ?? 'unchanged';
  return { verdict, isFinal: moves.every(({ mayBecome }) => mayBecome.every((other) => other === verdict)) };
}
