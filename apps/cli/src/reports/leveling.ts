import type { Cell, SweepResult } from '@quintain/contracts';
import { groupBy } from '@quintain/model';
import { bar } from '../terminal/charts';
import { counted, figure, gearChanges, margin, percent, seconds } from '@quintain/wording';
import { firstOfEach } from '../terminal/diagnostics';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, metricFormat, metricName, title, warningLines, warningMark } from './common';

/** A longer curve shows only its round levels, and those at which something happens. */
const MOST_ROWS = 20;
const OWN_COLUMNS = new Set(['dps', 'timeToKill', 'winRate']);
const FLAT_NOTE = 'no level changes its results: it writes its own `level`, or no formula reads one';

interface Row {
  readonly cell: Cell;
  /** What was put on and taken off since the row before. */
  readonly changes: string;
}

/** Each build's curve, for a sweep whose one axis is of levels. */
export function levelingReport(result: SweepResult): Line[] {
  const curves = [...groupBy(result.cells, ({ build, encounter }) => `${build} against ${encounter}`)];
  const tables = curves.map(([name, cells]) => ({ name, cells, rows: shownRows(rowsOf(cells)) }));
  const isCut = tables.some(({ cells, rows }) => rows.length < cells.length);
  return [
    title(counted(curves[0]![1].length, 'level'), `seed ${result.seed}`),
    ...tables.flatMap(({ name, cells, rows }) =>
      section(name, curveTable(rows, result.metric), isFlat(cells) ? FLAT_NOTE : ''),
    ),
    ...(isCut ? ['', styled('dim', '--csv and --json give every level.')] : []),
    ...warningLines(firstOfEach(result.cells, (cell) => `At level ${levelOf(cell)} in ${cell.encounter}`)),
    ...footer(result),
  ];
}

function levelOf({ values }: Cell): number {
  return values.level as number;
}

function isFlat(cells: readonly Cell[]): boolean {
  const figures = cells.map(({ dps, survival, timeToKill }) =>
    [dps?.mean, survival?.mean, timeToKill?.mean].join(),
  );
  return cells.length > 1 && cells[0]!.status !== 'invalid' && new Set(figures).size === 1;
}

function rowsOf(cells: readonly Cell[]): Row[] {
  const signed = (sign: string, sources: readonly string[]): string[] =>
    sources.map((id) => sign + id.slice(id.indexOf(':') + 1));
  return gearChanges(cells).map(({ cell, added, removed }) => ({
    cell,
    changes: [...signed('+', added), ...signed('-', removed)].join(' '),
  }));
}

/** A build is at its weakest just before new gear, so that level is shown too. */
function shownRows(rows: readonly Row[]): readonly Row[] {
  if (rows.length <= MOST_ROWS) return rows;
  const span = Math.abs(levelOf(rows.at(-1)!.cell) - levelOf(rows[0]!.cell));
  const round = 10 ** Math.max(1, Math.ceil(Math.log10(span / MOST_ROWS)));
  const measured = rows.filter(({ cell }) => cell.winRate !== null);
  const extremes = [
    measured.toSorted((a, b) => a.cell.winRate! - b.cell.winRate!)[0],
    measured.toSorted((a, b) => (b.cell.timeToKill?.mean ?? 0) - (a.cell.timeToKill?.mean ?? 0))[0],
  ];
  return rows.filter((row, index) => {
    const [last, next] = [rows[index - 1], rows[index + 1]];
    if (!last || !next || extremes.includes(row) || row.cell.status !== last.cell.status) return true;
    return levelOf(row.cell) % round === 0 || row.changes !== '' || next.changes !== '';
  });
}

function curveTable(rows: readonly Row[], metric: string): Line[] {
  const largest = Math.max(...rows.map(({ cell }) => cell.dps?.mean ?? 0));
  const isDecided = rows.some(({ cell }) => cell.outcomes && cell.outcomes.timedOut < 1);
  const anyLost = metric !== 'survival' && rows.some(({ cell }) => cell.survival && cell.survival.mean < 1);
  return table(rows, [
    right('level', ({ cell }) => String(levelOf(cell))),
    right('DPS', ({ cell: { dps } }) => (dps ? figure(dps.mean) : styled('red', 'invalid'))),
    left('', ({ cell: { dps } }) => (dps ? styled('dim', margin(dps.ci95)) : '')),
    left('', ({ cell: { dps } }) => bar((dps?.mean ?? 0) / largest, 10)),
    right('time to kill', ({ cell: { timeToKill } }) => (timeToKill ? seconds(timeToKill.mean) : '')),
    right('won', ({ cell: { winRate } }) => (isDecided && winRate !== null ? percent(winRate) : '')),
    right('survival', ({ cell: { survival } }) => (anyLost && survival ? percent(survival.mean) : '')),
    right(metricName(metric), ({ cell }) =>
      cell.metric && !OWN_COLUMNS.has(metric) ? metricFormat(metric)(cell.metric.value) : '',
    ),
    left('gear', ({ changes }) => changes),
    left('', ({ cell }) => warningMark(cell)),
  ]);
}
