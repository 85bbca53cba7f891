import { Refusal, type Diagnostic, type DiagnosticCode } from '@quintain/model';
import type { Options } from 'csv-parse/sync';
import { cellName, unguardFormula } from './cells';

const DELIMITERS = [',', ';', '\t'];
const ROWS_ABOVE_HEADER = 100;

/** Rows and columns count from 1, as a spreadsheet shows them. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  /** Absent if the row ends before it. */
  readonly text?: string;
}

export interface Row {
  readonly id: Required<Cell>;
  readonly cells: readonly Cell[];
}

export interface Sheet {
  readonly name: string;
  readonly delimiter: string;
  readonly headers: readonly Required<Cell>[];
  /** Each has a cell under each header. */
  readonly rows: readonly Row[];
}

export function cellFault(
  sheetName: string,
  { row, column }: Cell,
  code: DiagnosticCode,
  message: string,
): Diagnostic {
  const named = `Cell ${cellName(row, column)}: ${message}`;
  return { severity: 'error', code, message: named, path: '', file: sheetName, line: row, column };
}

export function isHeader(text: string | undefined, name: string): boolean {
  return text?.trim().toLowerCase() === name;
}

const isIdHeader = (text: string | undefined): boolean => isHeader(text, 'id');
const isFilled = (text: string): boolean => text.trim() !== '';

function unreadable(name: string, message: string): Refusal {
  return new Refusal([{ severity: 'error', code: 'syntax', message, path: '', file: name }]);
}

async function readRecords(name: string, text: string): Promise<{ delimiter: string; records: string[][] }> {
  // Loaded here, so that no other command waits for it.
  const { parse, CsvError } = await import('csv-parse/sync');
  const read = (options: Options): string[][] =>
    parse(text, {
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      ...options,
    });
  // The separator is the one that splits the header best. A title above it may have any punctuation.
  const widths = DELIMITERS.map((delimiter) => {
    const top = read({ delimiter, to: ROWS_ABOVE_HEADER, skip_records_with_error: true, ltrim: true });
    return top.find((record) => record.some(isIdHeader))?.length ?? 0;
  });
  const widest = Math.max(...widths);
  if (widest === 0)
    throw unreadable(name, 'No header was found: one of the first rows must have a column named id.');
  const delimiter = DELIMITERS[widths.indexOf(widest)]!;
  try {
    return { delimiter, records: read({ delimiter, ltrim: true }) };
  } catch (error) {
    throw error instanceof CsvError ? unreadable(name, `This is not valid CSV. ${error.message}.`) : error;
  }
}

/** Finds the header, and leaves out what is above it, empty rows, and columns with no heading. */
export async function readSheet(name: string, text: string): Promise<Sheet> {
  const { delimiter, records } = await readRecords(name, text);
  const top = records.findIndex((record) => record.some(isIdHeader));
  const header = records[top]!;
  const idIndex = header.findIndex(isIdHeader);
  const headers = header
    .map((heading, index) => ({ row: top + 1, column: index + 1, text: heading.trim() }))
    .filter((cell) => cell.text !== '' && cell.column !== idIndex + 1);

  const rows: Row[] = [];
  const faults: Diagnostic[] = [];
  for (const [index, record] of records.entries()) {
    const repeatsHeader = headers.length > 0 && header.every((heading, column) => heading === record[column]);
    if (index <= top || repeatsHeader || !record.some(isFilled)) continue;
    const row = index + 1;
    const id = { row, column: idIndex + 1, text: unguardFormula(record[idIndex] ?? '') };
    const width = record.findLastIndex(isFilled) + 1;
    if (width > header.length) {
      const message = 'This is past the last heading. Does a value in this row need quotes around it?';
      faults.push(cellFault(name, { row, column: width }, 'syntax', message));
    } else if (!isFilled(id.text)) {
      faults.push(cellFault(name, id, 'invalid-value', 'This row has values but no id.'));
    } else {
      const cells = headers.map(({ column }) => ({
        row,
        column,
        text: record[column - 1] && unguardFormula(record[column - 1]!),
      }));
      rows.push({ id, cells });
    }
  }
  if (faults.length > 0) throw new Refusal(faults);
  return { name, delimiter, headers, rows };
}
