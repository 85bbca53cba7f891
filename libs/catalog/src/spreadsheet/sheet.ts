import { Refusal, type Diagnostic } from '@quintain/model';
import { cellFault, headingKey, isFilled, matcherOf, numberStyleOf } from '@quintain/sheets';
import type { DecimalMark, Grid, NumberStyle, Value } from '@quintain/sheets';
import type { Cell, TextCell } from './cells';
import type { PlacedMap } from './sheet-map';

export interface Row {
  readonly id: TextCell;
  /** One under each heading. */
  readonly cells: readonly Cell[];
}

/** The table in a grid. */
export interface Sheet {
  readonly grid: Grid;
  readonly map?: PlacedMap;
  readonly style: NumberStyle;
  readonly idHeading: TextCell;
  readonly headings: readonly TextCell[];
  readonly rows: readonly Row[];
  readonly notes: readonly Diagnostic[];
}

export function isHeading(text: string | undefined, name: string): boolean {
  return text !== undefined && headingKey(text) === headingKey(name);
}

export function cellUnder({ headings }: Sheet, { cells }: Row, name: string): Cell | undefined {
  return cells[headings.findIndex(({ text }) => isHeading(text, name))];
}

/** Whether a row is one of those that the map is about. */
function rowFilter(
  map: PlacedMap | undefined,
  header: readonly Value[],
  idIndex: number,
): (row: readonly Value[]) => boolean {
  if (!map) return () => true;
  const indexOf = (name: string): number => header.findIndex(({ text }) => isHeading(text, name));
  const isComment = matcherOf(map.skip);
  const tests = Object.entries(map.only).map(([name, patterns]) => ({
    index: indexOf(name),
    fits: matcherOf(patterns),
  }));
  const read = [idIndex, ...Object.keys(map.columns).map(indexOf)];
  return (row) =>
    read.some((index) => isFilled(row[index])) &&
    !isComment(row[idIndex]?.text ?? '') &&
    tests.every(({ index, fits }) => fits(row[index]?.text ?? ''));
}

/** A line of a cell that is a whole row by itself: two stray quotes have joined rows. */
function swallowsRow(
  { text }: Value,
  index: number,
  width: number,
  idIndex: number,
  delimiter: string,
): boolean {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split(delimiter));
  const next = lines[1];
  if (!next || width < 3 || lines[0]!.length !== width - index) return false;
  return (
    next.length === (lines.length > 2 ? width : index + 1) && /^[\p{L}\p{N}_.-]+$/u.test(next[idIndex] ?? '')
  );
}

/** Where a CSV row's values may have slipped into other columns, and why. */
function slip(
  row: readonly Value[],
  header: readonly Value[],
  idIndex: number,
  delimiter: string,
): [number, string] | undefined {
  const quoteIt = 'Does a value in this row need quotes around it?';
  if (row.length > header.length) return [header.length, `This is past the last heading. ${quoteIt}`];
  if (
    row.length <= header.findLastIndex(isFilled) &&
    row.some((cell, index) => index !== idIndex && isFilled(cell))
  )
    return [
      row.length,
      'The row ends before this cell, so a value may be in the wrong column. Give the row a cell under each heading, even if it is empty.',
    ];
  for (const [index, cell] of row.entries()) {
    if (!isFilled(header[index]) && /^\d+,\d/.test(row[index - 1]?.text + delimiter + cell.text))
      return [index, `This is under no heading. ${quoteIt}`];
    if (swallowsRow(cell, index, header.length, idIndex, delimiter))
      return [index, 'This seems to hold the next row too. Close its quote, and double any quote inside it.'];
  }
  return undefined;
}

/** Leaves out what is above the header, empty rows, and columns with no heading. Refuses a malformed row. */
export function readSheet(grid: Grid, top: number, map?: PlacedMap, decimal?: DecimalMark): Sheet {
  const header = grid.rows[top]!;
  const idIndex = header.findIndex(({ text }) => isHeading(text, map?.id ?? 'id'));
  const all = header.map(({ text }, index) => ({ row: top + 1, column: index + 1, text: text.trim() }));
  const headings = all.filter((cell, index) => cell.text !== '' && (map !== undefined || index !== idIndex));
  const counts = rowFilter(map, header, idIndex);
  const unheaded = new Set(map ? [] : [...all.keys()].filter((index) => all[index]!.text === ''));

  const rows: Row[] = [];
  const faults: Diagnostic[] = [];
  const nameless: Cell[] = [];
  const notes: Diagnostic[] = [];
  for (const [index, values] of grid.rows.entries()) {
    const repeatsHeader =
      headings.length > 0 && header.every(({ text }, column) => text === values[column]?.text);
    if (index <= top || repeatsHeader || !values.some(isFilled) || !counts(values)) continue;
    const row = index + 1;
    const id = { text: '', ...values[idIndex], row, column: idIndex + 1 };
    const slipped = grid.delimiter === undefined ? undefined : slip(values, header, idIndex, grid.delimiter);
    const isHeader =
      isHeading(id.text, all[idIndex]!.text) &&
      headings.some(
        (heading) => heading.column !== id.column && values.some(({ text }) => isHeading(text, heading.text)),
      );
    if (isHeader)
      faults.push(
        cellFault(
          grid.name,
          id,
          'syntax',
          'This starts a second table, with other columns. Give it a sheet of its own.',
        ),
      );
    else if (slipped)
      faults.push(cellFault(grid.name, { row, column: slipped[0] + 1 }, 'syntax', slipped[1]));
    else if (id.fault) faults.push(cellFault(grid.name, id, 'invalid-value', id.fault));
    else if (!isFilled(id)) nameless.push(id);
    else rows.push({ id, cells: headings.map(({ column }) => ({ ...values[column - 1], row, column })) });
    for (const column of unheaded) {
      if (!isFilled(values[column])) continue;
      unheaded.delete(column);
      const fault = cellFault(
        grid.name,
        { row, column: column + 1 },
        'unknown-field',
        'This column has no heading, so it is ignored.',
      );
      notes.push({ ...fault, severity: 'warning' });
    }
  }
  if (nameless.length > 0) {
    const others = nameless.length > 1 ? ` So it is with ${nameless.length - 1} more.` : '';
    const message = `This row has values but no id.${others} A map with skip: '' leaves such rows out.`;
    faults.push(cellFault(grid.name, nameless[0]!, 'invalid-value', message));
  }
  if (faults.length > 0) throw new Refusal(faults);
  const style = numberStyleOf(grid, decimal ?? map?.decimal);
  return { grid, map, style, idHeading: all[idIndex]!, headings, rows, notes };
}
