// A CSV file and a worksheet are both read into a grid, so that nothing further on cares which it was.
import { Refusal, type Diagnostic, type DiagnosticCode } from '@quintain/model';

export interface SheetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Value {
  readonly text: string;
  /** A workbook stores it as a number, so its point is surely a decimal one. */
  readonly exact?: boolean;
  /** Formatted as a percentage. */
  readonly percent?: boolean;
  readonly formula?: boolean;
  /** Why it has no value that can be used. */
  readonly fault?: string;
}

export interface Grid {
  /** For messages: `skills.csv`, or `game.xlsx[skills]`. */
  readonly name: string;
  readonly worksheet?: string;
  /** A worksheet has none. */
  readonly delimiter?: string;
  readonly rows: readonly (readonly Value[])[];
}

/** Both count from 1, as a spreadsheet shows them. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface CellOutput {
  readonly text: string;
  /** A workbook keeps it as text, even if it looks like a number. */
  readonly isText: boolean;
}

export type CellUpdate = Position & CellOutput;

export interface Table {
  readonly name: string;
  readonly rows: readonly (readonly CellOutput[])[];
}

/** How much a row looks like the header. At 0 or less it cannot be. */
export type HeaderScore = (texts: readonly string[]) => number;

export const ROWS_ABOVE_HEADER = 100;

export const isFilled = (value: { readonly text?: string } | undefined): boolean =>
  value?.text !== undefined && value.text.trim() !== '';

/** The first of the best rows, or -1. */
export function findHeader(
  rows: readonly (readonly string[])[],
  score: HeaderScore,
): { index: number; score: number } {
  const scores = rows.slice(0, ROWS_ABOVE_HEADER).map((row) => score(row));
  const best = Math.max(0, ...scores);
  return { index: best > 0 ? scores.indexOf(best) : -1, score: best };
}

export function cellName({ row, column }: Position): string {
  let letters = '';
  for (let left = column; left > 0; left = Math.floor((left - 1) / 26)) {
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  }
  return letters + row;
}

export function positionOf(name: string): Position {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(name) ?? [];
  const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row), column };
}

export function cellFault(file: string, at: Position, code: DiagnosticCode, message: string): Diagnostic {
  const named = `Cell ${cellName(at)}: ${message}`;
  return { severity: 'error', code, message: named, path: '', file, line: at.row, column: at.column };
}

export function fileRefusal(file: string, code: DiagnosticCode, message: string): Refusal {
  return new Refusal([{ severity: 'error', code, message, path: '', file }]);
}
