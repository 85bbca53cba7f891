import type { Cell, SweepEstimate, SweepResult } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { counted, margin, percent, seconds, signed, whole, written } from '@quintain/wording';
import { bar } from '../terminal/charts';
import { diagnosticsOf } from '../terminal/diagnostics';
import { left, right, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, metricFormat, metricName, title, warningLines, warningMark } from './common';
import { levelingReport } from './leveling';
import { rivalsReport } from './rivals';

/** A sweep with more cells shows only its best. */
const MOST_ROWS = 50;

export function estimateReport({ cells, fights, expectedSeconds }: SweepEstimate): Line[] {
  const time = expectedSeconds < 120 ? seconds(expectedSeconds) : `${whole(expectedSeconds / 60)} minutes`;
  return [
    `${counted(cells, 'cell')} and ${counted(fights, 'fight')}: about ${time}.`,
    styled('dim', 'Reused cells and a race take less.'),
  ];
}

export function sweepReport(result: SweepResult, raced: boolean): Line[] {
  const { cells, counts, best, axes } = result;
  if (!raced && result.standings) return rivalsReport(result);
  if (!raced && axes.join() === 'level' && typeof cells[0]!.values.level === 'number')
    return levelingReport(result);
  const ranked = best.length > 0 && (raced || cells.length > MOST_ROWS);
  const shown = ranked ? best.flatMap((index) => cells[index] ?? []) : cells.slice(0, MOST_ROWS);
  const notes = [
    ...(counts.eliminated > 0 ? [`${whole(counts.eliminated)} eliminated`] : []),
    ...(counts.invalid > 0 ? [`${whole(counts.invalid)} invalid`] : []),
    `seed ${result.seed}`,
  ];
  const all = `${counted(counts.cells, 'cell')} by ${metricName(result.metric)}`;
  return [
    title(ranked ? `The best ${shown.length} of ${all}` : all, ...notes),
    '',
    ...cellTable(result, shown),
    ...(shown.length < cells.length ? ['', styled('dim', '--csv and --json give every cell.')] : []),
    ...warningLines(diagnosticsOf(cells)),
    ...footer(result),
  ];
}

function axisValue(value: Written | undefined): string {
  const isChoice = Array.isArray(value) && value.length > 0 && value.every((id) => typeof id === 'string');
  return isChoice ? value.join(' + ') : written(value);
}

function cellTable({ axes, metric, best }: SweepResult, cells: readonly Cell[]): Line[] {
  const format = metricFormat(metric);
  const largest = Math.max(...cells.map((cell) => cell.metric?.value ?? 0));
  const anyWon = metric !== 'winRate' && cells.some(({ winRate }) => (winRate ?? 0) > 0);
  const anyDrawn = cells.some(({ outcomes }) => outcomes?.drawn);
  const anyLost = metric !== 'survival' && cells.some(({ survival }) => survival && survival.mean < 1);
  const anyScored = cells.some((cell) => cell.score && cell.metric && cell.score.value !== cell.metric.value);
  // A level or a rival is the baseline's too.
  const isVaried = axes.some((axis) => axis !== 'level' && axis !== 'rival');
  const fightsDiffer = new Set(cells.map(({ iterations }) => iterations).filter(Boolean)).size > 1;
  return table(cells, [
    left('build', ({ build }) => build),
    left('encounter', ({ encounter }) => encounter),
    ...axes.map((axis) => left<Cell>(axis, ({ values }) => axisValue(values[axis]))),
    right(metricName(metric), (cell) => {
      if (!cell.metric) return styled('red', cell.status === 'invalid' ? 'invalid' : 'none');
      return cell.index === best[0] ? styled('bold', format(cell.metric.value)) : format(cell.metric.value);
    }),
    left('', (cell) => (cell.metric ? styled('dim', margin(cell.metric.ci95, format)) : '')),
    left('', (cell) => bar((cell.metric?.value ?? 0) / largest, 10)),
    right('vs baseline', ({ vsBaseline }) =>
      vsBaseline && isVaried ? signed(vsBaseline.difference, format) : '',
    ),
    left('', ({ vsBaseline }) =>
      vsBaseline && isVaried ? styled('dim', margin(vsBaseline.ci95, format)) : '',
    ),
    right('won', ({ winRate }) => (anyWon && winRate !== null ? percent(winRate) : '')),
    right('drawn', ({ outcomes }) => (anyDrawn && outcomes ? percent(outcomes.drawn) : '')),
    right('survival', ({ survival }) => (anyLost && survival ? percent(survival.mean) : '')),
    right('counts as', ({ score }) => (anyScored && score ? format(score.value) : '')),
    right('fights', ({ iterations }) => (fightsDiffer ? whole(iterations) : '')),
    left<Cell>('', warningMark),
  ]);
}
