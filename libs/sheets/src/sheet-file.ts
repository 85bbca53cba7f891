// The workbook's code is loaded only when a file is one.
import { readCsv, updateCsv, writeCsv, type CsvOptions } from './csv';
import {
  fileRefusal,
  type CellUpdate,
  type Grid,
  type HeaderScore,
  type SheetFile,
  type Table,
} from './grid';
import { refuseOversized, SHEET_LIMITS } from './limits';
import { decodeText, encodeLike } from './text';

const startsWith = ({ bytes }: SheetFile, hex: string): boolean =>
  Buffer.from(bytes.subarray(0, hex.length / 2)).toString('hex') === hex;
const isZip = (file: SheetFile): boolean => startsWith(file, '504b0304');

export async function readSheetFile(file: SheetFile, score: HeaderScore): Promise<Grid[]> {
  const { name, bytes } = file;
  refuseOversized(name, bytes.length, SHEET_LIMITS.fileBytes);
  if (startsWith(file, 'd0cf11e0')) {
    const message = `${name} is an old .xls workbook, or has a password. Save it as .xlsx, without one.`;
    throw fileRefusal(name, 'syntax', message);
  }
  return isZip(file)
    ? (await import('./workbook')).readWorkbook(file)
    : [readCsv(name, decodeText(file), score)];
}

export async function updateSheetFile(
  file: SheetFile,
  updates: ReadonlyMap<Grid, readonly CellUpdate[]>,
): Promise<Uint8Array> {
  const [first] = updates;
  if (!first) return file.bytes;
  if (isZip(file)) return (await import('./workbook-update')).updateWorkbook(file, updates);
  return encodeLike(file.bytes, updateCsv(decodeText(file), first[0].delimiter!, first[1]));
}

export function tableCsv({ rows }: Table, options?: CsvOptions): string {
  return writeCsv(
    rows.map((row) => row.map(({ text }) => text)),
    options,
  );
}

export async function tablesWorkbook(tables: readonly Table[]): Promise<Uint8Array> {
  return (await import('./workbook')).writeWorkbook(tables);
}
