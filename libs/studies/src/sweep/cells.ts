import type { Cell, SweepRequest } from '@quintain/contracts';
import { isRate, parseMetric, type Diagnostic, type Series } from '@quintain/model';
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
import { hasLevels } from './level-axis';

/** What each cell measures, beside DPS and survival. */
export function seriesOf(request: SweepRequest): Series[] {
  return [parseMetric(request.metric).series, ...(hasLevels(request) ? (['timeToKill'] as const) : [])];
}

export function invalidCell(identity: CellIdentity, diagnostics: readonly Diagnostic[]): Cell {
  const nothing = { dps: null, winRate: null, metric: null, vsBaseline: null };
  return { ...identity, status: 'invalid', iterations: 0, ...nothing, diagnostics: [...diagnostics] };
}

/** The figures of a cell that was fought. `baseline` has the same iterations, unless it could not be fought. */
export function cellFigures(
  request: SweepRequest,
  tally: Tally,
  baseline: Tally | undefined,
): Omit<Cell, keyof CellIdentity | 'status' | 'diagnostics'> {
  const name = request.metric;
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
    ...Object.fromEntries(
      seriesOf(request).flatMap((series) =>
        isRate(series) ? [] : [[series, distributionOf(tally, series)]],
      ),
    ),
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
