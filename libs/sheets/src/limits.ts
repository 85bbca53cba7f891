import { fileRefusal } from './grid';

const MEGABYTE = 2 ** 20;

/** Input past one is refused with `limit-exceeded`. */
export const SHEET_LIMITS = {
  /** A sheet is held in memory whole. */
  fileBytes: 16 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  workbookParts: 10_000,
  /** From A1 to the last row and column that hold a value, over all worksheets. */
  workbookCells: 5_000_000,
  /** A log is streamed, so these bound its time and the tallies that are kept. */
  logBytes: 512 * MEGABYTE,
  logRowBytes: MEGABYTE,
  logFights: 1_000_000,
  /** Each source's use of a part counts apart. */
  logSkills: 100_000,
} as const;

export function refuseOversized(file: string, bytes: number, limit: number, how = ''): void {
  if (bytes > limit)
    throw fileRefusal(file, 'limit-exceeded', `${file} is past the limit of ${limit / MEGABYTE} MB${how}.`);
}
