import stringWidth from 'string-width';
import { render, styled, type Line } from './text';

export interface Column<Row> {
  readonly title: string;
  readonly align: 'left' | 'right';
  readonly cell: (row: Row) => Line;
}

export function left<Row>(title: string, cell: (row: Row) => Line): Column<Row> {
  return { title, align: 'left', cell };
}

export function right<Row>(title: string, cell: (row: Row) => Line): Column<Row> {
  return { title, align: 'right', cell };
}

/** Aligned by the cells that a terminal gives each character. A column with nothing in it is left out. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Line[] {
  const laidOut = columns.map((column) => layOut(column, rows)).filter((cells) => cells !== undefined);
  const lines = Array.from({ length: rows.length + 1 }, (_, index) =>
    laidOut.map((cells) => ['  ', cells[index] ?? '']),
  );
  return columns.some(({ title }) => title !== '') ? lines : lines.slice(1);
}

/** A blank line, a heading and the lines; or nothing, if they would be blank. */
export function section(heading: string, lines: readonly Line[], note = ''): Line[] {
  if (lines.every((line) => render(line) === '')) return [];
  return ['', [styled('bold', heading), note && styled('dim', `  ${note}`)], ...lines];
}

function layOut<Row>({ title, align, cell }: Column<Row>, rows: readonly Row[]): Line[] | undefined {
  const cells = [styled('dim', title), ...rows.map(cell)].map((line) => ({ line, width: widthOf(line) }));
  if (cells.slice(1).every(({ width }) => width === 0)) return undefined;
  const widest = cells.reduce((most, { width }) => Math.max(most, width), 0);
  return cells.map(({ line, width }) => {
    const padding = ' '.repeat(widest - width);
    return align === 'left' ? [line, padding] : [padding, line];
  });
}

function widthOf(line: Line): number {
  const text = render(line);
  // Splitting text into graphemes is slow, and nearly every cell has one column for each character.
  return /^[ -~±×✓✗█-▏]*$/.test(text) ? text.length : stringWidth(text);
}
