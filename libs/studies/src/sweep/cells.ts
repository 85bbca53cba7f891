import type { Cell } from '@quintain/contracts';
import { parseMetric, type Diagnostic } from '@quintain/model';
import {
  distributionOf,
  estimateOf,
  meritOf,
  outcomesOf,
  readingOf,
  scoreOf,
  scoreReading,
  type Tally,
} from '@quintain/simulation';
import { difference, halfWidth } from '@quintain/statistics';
import type { CellIdentity } from './grid';

export function invalidCell(identity: CellIdentity, diagnostics: readonly Diagnostic[]): Cell {
  const nothing = { dps: null, winRate: null, metric: null, vsBaseline: null };
  return { ...identity, status: 'invalid', iterations: 0, ...nothing, diagnostics: [...diagnostics] };
}

/** The figures of a cell that was fought. `baseline` has the same iterations, unless it could not be fought. */
export function cellFigures(
  name: string,
  tally: Tally,
  baseline: Tally | undefined,
): Omit<Cell, keyof CellIdentity | 'status' | 'diagnostics'> {
  const metric = parseMetric(name);
  const reading = readingOf(tally, metric);
  const score = scoreReading(tally, metric);
  const own = estimateOf(tally, metric);
  const reference = baseline && !baseline.failure ? estimateOf(baseline, metric) : null;
  const gap = own && reference && difference(own, reference);
  const gain = baseline && !baseline.failure && difference(scoreOf(tally, metric), scoreOf(baseline, metric));
  return {
    iterations: tally.to,
    dps: distributionOf(tally, 'dps'),
    ...(metric.series !== 'winRate' && { [metric.series]: distributionOf(tally, metric.series) }),
    survival: distributionOf(tally, 'survival')!,
    winRate: tally.won / tally.to,
    outcomes: outcomesOf(tally),
    metric: reading && { name, value: reading.value, ci95: reading.halfWidth },
    score: { value: score.value, ci95: score.halfWidth },
    merit: meritOf(tally, metric).value,
    vsBaseline: gap && { difference: gap.value, ci95: halfWidth(gap) },
    ...(gain && { scoreVsBaseline: { difference: gain.value, ci95: halfWidth(gain) } }),
  };
}
