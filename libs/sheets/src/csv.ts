import { append, Refusal } from '@quintain/model';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { cellFault, fileRefusal, findHeader, ROWS_ABOVE_HEADER } from './grid';
import type { CellUpdate, Grid, HeaderScore } from './grid';

export interface CsvOptions {
  readonly delimiter?: string;
  readonly bom?: boolean;
}

export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t' };

/** A quote inside a cell that starts with none, as in `6" spike`, is plain text. */
export const CSV_READING = {
  bom: true,
  ltrim: true,
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
} satisfies Options;

/** Apostrophes count too, so that text which starts with its own guard also comes back unchanged. */
const FORMULA = /^'*(?:[\t\r]|\s*[-=+@＝＋－＠])/;
const SIGNED_NUMBER = /^[-+](?:[\d.]+|\d+,\d+)(?:e[-+]?\d+)?%?$/;

/** A spreadsheet takes a cell that starts with an apostrophe as text. */
function guardFormula(text: string): string {
  return FORMULA.test(text) && !SIGNED_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function writeCsv(rows: readonly (readonly string[])[], options: CsvOptions = {}): string {
  // A spreadsheet set to another separator would otherwise split the text, and could find a formula in it.
  return stringify(
    rows.map((row) => row.map(guardFormula)),
    { ...options, quoted_match: /[,;\t\r\n]|^\s|\s$/ },
  );
}

/** The separator is the one that splits the header best. A title above it may have any punctuation. */
export function findDelimiter(text: string, score: HeaderScore): string {
  const fits = Object.values(SEPARATORS).map((delimiter) => {
    const top = parse(text, {
      ...CSV_READING,
      delimiter,
      to: ROWS_ABOVE_HEADER,
      skip_records_with_error: true,
    });
    const header = findHeader(top, score);
    return { delimiter, score: header.score, width: (top[header.index] ?? top[0])?.length ?? 0 };
  });
  return fits.sort((a, b) => b.score - a.score || b.width - a.width)[0]!.delimiter;
}

/** Each row's cells as they are written, with their quotes, and what ends the row. */
function* writtenRows(text: string, delimiter: string): Generator<{ cells: string[]; end: string }> {
  const quoted = `[^\\S\\r\\n${delimiter}]*"[^"]*(?:""[^"]*)*"`;
  const cell = new RegExp(`((?:${quoted})?[^\\r\\n${delimiter}]*)(${delimiter}|\\r\\n|\\r|\\n|$)`, 'y');
  for (let cells: string[] = []; cell.lastIndex < text.length || cells.length > 0;) {
    const [, written, end] = cell.exec(text)!;
    cells.push(written!);
    if (end === delimiter) continue;
    yield { cells, end: end! };
    cells = [];
  }
}

/** A quote that was left open runs on to a later row's quote, and the rows between become one cell. */
function refuseOpenQuote(name: string, text: string, delimiter: string): void {
  let row = 0;
  for (const { cells } of writtenRows(text, delimiter)) {
    row++;
    const column = cells.findIndex((cell) => /[\r\n]/.test(cell) && !cell.endsWith('"')) + 1;
    const message =
      'This opens a quote that only a later row closes. Close it, and double any quote inside it.';
    if (column > 0) throw new Refusal([cellFault(name, { row, column }, 'syntax', message)]);
  }
}

export function notCsv(name: string, error: unknown): unknown {
  const isCsvError = error instanceof CsvError || String((error as CsvError).code).startsWith('CSV_');
  return isCsvError
    ? fileRefusal(name, 'syntax', `This is not valid CSV. ${(error as Error).message}.`)
    : error;
}

export function readCsv(name: string, text: string, score: HeaderScore): Grid {
  try {
    const delimiter = findDelimiter(text, score);
    const records = parse(text, { ...CSV_READING, delimiter });
    if (text.includes('"')) refuseOpenQuote(name, text, delimiter);
    const rows = records.map((record) => record.map((cell) => ({ text: unguardFormula(cell) })));
    return { name, delimiter, rows };
  } catch (error) {
    throw notCsv(name, error);
  }
}

/** Every other character stays as it is, unless a new column makes each row longer. */
export function updateCsv(text: string, delimiter: string, updates: readonly CellUpdate[]): string {
  const rows = [...writtenRows(text, delimiter)];
  const newline = rows[0]?.end || '\n';
  const byRow = new Map<number, CellUpdate[]>();
  for (const update of updates) append(byRow, update.row, update);
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const width = updates.reduce((most, { column }) => Math.max(most, column), widest);
  const pad = (cells: string[], length: number): void => {
    while (cells.length < length) cells.push('');
  };
  for (const [number, changed] of byRow) {
    while (rows.length < number) {
      rows.at(-1)!.end ||= newline;
      rows.push({ cells: [], end: newline });
    }
    const { cells } = rows[number - 1]!;
    for (const { column, text: value } of changed) {
      pad(cells, column);
      const isDecimal = delimiter !== ',' && SIGNED_NUMBER.test(`+${value.replace(/^-/, '')}`);
      cells[column - 1] = isDecimal || value === '' ? value : writeCsv([[value]], { delimiter }).slice(0, -1);
    }
  }
  if (width > widest) for (const { cells } of rows) pad(cells, width);
  return rows.map(({ cells, end }) => cells.join(delimiter) + end).join('');
}
