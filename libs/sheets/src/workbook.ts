import { readXlsx, writeXlsx, type Cell, type CellValue, type Sheet, type WriteSheet } from 'hucre/xlsx';
import { cellName, fileRefusal, positionOf } from './grid';
import type { CellOutput, Grid, SheetFile, Table, Value } from './grid';
import { SHEET_LIMITS } from './limits';
import { PLAIN_NUMBER, tidyNumber } from './numbers';
import { notWorkbook, unpack, type Parts } from './workbook-parts';

const EMPTY: Value = { text: '' };
/** The start of a cell that holds something, and not only a format. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+\d+)"[^<>]*(?<!\/)>/g;
/** In a workbook `_x0041_` spells `A`, and the library leaves such text unescaped. */
const LIKE_AN_ESCAPE = /_(?=x[\da-fA-F]{4}_)/g;
const LONGEST_TEXT = 32_767;
const WIDEST_COLUMN = 40;

/** The range that holds every value. The library makes room for each cell of it, filled or not. */
function usedRange(name: string, parts: Parts): string | undefined {
  const last = { row: 0, column: 0 };
  let cells = 0;
  for (const [path, bytes] of parts) {
    if (!path.endsWith('.xml')) continue;
    let [rows, columns] = [0, 0];
    for (const [, cell] of bytes.toString('latin1').matchAll(FILLED_CELL)) {
      const { row, column } = positionOf(cell!);
      [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    }
    cells += rows * columns;
    Object.assign(last, { row: Math.max(last.row, rows), column: Math.max(last.column, columns) });
  }
  if (cells <= SHEET_LIMITS.workbookCells) return cells === 0 ? undefined : `A1:${cellName(last)}`;
  const message = `The values of ${name} span ${cells} cells, as far as ${cellName(last)}. The limit is ${SHEET_LIMITS.workbookCells}.`;
  throw fileRefusal(name, 'limit-exceeded', message);
}

function valueOf(stored: CellValue, cell: Cell | undefined): Value {
  if (stored === null && !cell) return EMPTY;
  // LibreOffice saves TRUE as a formula that gives 1.
  if (/^(TRUE|FALSE)\(\)$/.test(cell?.formula ?? '')) return { text: String(cell!.formula === 'TRUE()') };
  // A quoted or escaped % is only shown, and does not scale the number.
  const percent = cell?.style?.numFmt?.replace(/"[^"]*"|[\\_*]./g, '').includes('%') ?? false;
  const kind = { percent, formula: cell?.formula !== undefined };
  if (typeof stored === 'number')
    return {
      ...kind,
      text: percent ? `${tidyNumber(stored * 100)}%` : String(tidyNumber(stored)),
      exact: true,
    };
  if (stored !== null && typeof stored === 'object')
    return {
      ...kind,
      text: 'a date',
      fault:
        'The spreadsheet took this for a date or a time of day. Format the column as text, and type it again.',
    };
  if (stored === null && kind.formula)
    return {
      ...kind,
      text: '=',
      fault: 'This formula has no stored value. Open the workbook in a spreadsheet, and save it.',
    };
  return { ...kind, text: String(stored ?? '') };
}

function gridOf(file: string, sheet: Sheet): Grid {
  const rows = sheet.rows.map((row, y) =>
    row.map((stored, x) => valueOf(stored, sheet.cells?.get(`${y},${x}`))),
  );
  // A merged value holds for each row that it spans, and a number for each column too.
  for (const { startRow, endRow, startCol, endCol } of sheet.merges ?? []) {
    const value = rows[startRow]?.[startCol];
    if (!value) continue;
    for (const row of rows.slice(startRow, endRow + 1))
      row.fill(value, startCol, (value.exact ? endCol : startCol) + 1);
  }
  return { name: `${file}[${sheet.name}]`, worksheet: sheet.name, rows };
}

export async function readWorkbook(file: SheetFile): Promise<Grid[]> {
  try {
    const range = usedRange(file.name, await unpack(file));
    const { sheets } = await readXlsx(file.bytes, { readStyles: true, range });
    return sheets.map((sheet) => gridOf(file.name, sheet));
  } catch (error) {
    throw notWorkbook(file.name, error);
  }
}

/** Nothing for text, and for a number with more digits than a spreadsheet keeps. */
export function storedNumber({ text, isText }: CellOutput): { number: number; percent: boolean } | undefined {
  const digits = text.replace(/%$/, '');
  if (isText || !PLAIN_NUMBER.test(digits) || tidyNumber(Number(digits)) !== Number(digits)) return undefined;
  const percent = digits !== text;
  return { number: tidyNumber(Number(digits) / (percent ? 100 : 1)), percent };
}

function worksheetOf({ name, rows }: Table): WriteSheet {
  const cells = new Map<string, Partial<Cell>>();
  const widths = rows[0]!.map(() => 0);
  const values = rows.map((row, y) =>
    row.map((cell, x) => {
      if (cell.text.length > LONGEST_TEXT) {
        const message = `Cell ${cellName({ row: y + 1, column: x + 1 })} would hold more than a workbook's limit of ${LONGEST_TEXT} characters. Export CSV instead.`;
        throw fileRefusal(name, 'limit-exceeded', message);
      }
      widths[x] = Math.max(widths[x]!, cell.text.length);
      const stored = storedNumber(cell);
      const value = stored?.number ?? (cell.text.replace(LIKE_AN_ESCAPE, '_x005F_') || null);
      const decimals = '0'.repeat(/\.(\d+)%$/.exec(cell.text)?.[1]!.length ?? 0);
      // Formatted as text, it stays text when it is edited too.
      const numFmt = stored?.percent ? `0${decimals && '.'}${decimals}%` : cell.isText ? '@' : undefined;
      if (numFmt)
        cells.set(`${y},${x}`, { value, style: { numFmt, ...(y === 0 && { font: { bold: true } }) } });
      return value;
    }),
  );
  const columns = widths.map((width) => ({ width: Math.min(WIDEST_COLUMN, width + 3) }));
  return { name, rows: values, cells, columns, freezePane: { rows: 1, columns: 1 } };
}

export function writeWorkbook(tables: readonly Table[]): Promise<Uint8Array> {
  return writeXlsx({ sheets: tables.map(worksheetOf) });
}
