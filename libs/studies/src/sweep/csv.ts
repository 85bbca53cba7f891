import type { Cell } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { stringify } from 'csv-stringify/sync';

type Field = string | number | null | undefined;

const FIGURES: Readonly<Record<string, (cell: Cell) => Field>> = {
  status: (cell) => cell.status,
  iterations: (cell) => cell.iterations,
  dps: (cell) => cell.dps?.mean,
  dpsCi95: (cell) => cell.dps?.ci95,
  winRate: (cell) => cell.winRate,
  metric: (cell) => cell.metric?.name,
  value: (cell) => cell.metric?.value,
  ci95: (cell) => cell.metric?.ci95,
  difference: (cell) => cell.vsBaseline?.difference,
  differenceCi95: (cell) => cell.vsBaseline?.ci95,
  diagnostics: (cell) => cell.diagnostics.map(({ message }) => message).join(' '),
  survival: (cell) => cell.survival?.mean,
  score: (cell) => cell.score?.value,
  lossRate: (cell) => cell.outcomes?.lost,
  drawRate: (cell) => cell.outcomes?.drawn,
  timeToKill: (cell) => cell.timeToKill?.mean,
};

const SIGNED_PERCENTAGE = /^[-+]\d+(\.\d+)?%$/;
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Done here because the library's own escaping would turn negative numbers into text as well. */
function asText(text: string): string {
  return FORMULA_START.test(text) && !SIGNED_PERCENTAGE.test(text) ? `'${text}` : text;
}

function axisField(value: Written | undefined): Field {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join(' + ');
  return typeof value === 'string' || typeof value === 'number' ? value : JSON.stringify(value);
}

/** One row a cell, and one column an axis. No text in it can run as a spreadsheet's formula. */
export function cellsToCsv(cells: readonly Cell[], axes: readonly string[], { header = true } = {}): string {
  const rows = cells.map((cell) => [
    cell.index,
    cell.build,
    cell.encounter,
    ...axes.map((axis) => axisField(cell.values[axis])),
    ...Object.values(FIGURES).map((figure) => figure(cell)),
  ]);
  const names = ['index', 'build', 'encounter', ...axes, ...Object.keys(FIGURES)];
  return stringify(header ? [names, ...rows] : rows, { cast: { string: asText }, quoted_match: /[;\t\r]/ });
}
