// Numbers as spreadsheets print them, in any country.
import type { Grid } from './grid';

export type DecimalMark = 'point' | 'comma';

export interface NumberStyle {
  /** The user said so, which leaves no doubt. */
  readonly stated?: DecimalMark;
  /** What the sheet's separator and its other numbers show. */
  readonly seems?: DecimalMark;
  /** Nothing in the sheet shows it but its separator. */
  readonly isGuess?: boolean;
}

const NUMBER_AND_UNIT = /^([-+−]?)(\d(?:[\d.,'’\s]*\d)?)(\s*[%a-zµ]*)$/i;
const THOUSANDS = /^[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const DECIMAL_OR_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A number that only a sheet with this decimal mark could hold. */
const SHOWS = {
  comma: /^[-+−]?(?:(?![1-9]\d{0,2},\d{3}\b)[\d.]+,\d+|\d+(?:\.\d{3}){2,})\s*[%a-z]{0,3}$/i,
  // With a unit of time it is text, which no spreadsheet restyles.
  point: /^[-+−]?(?:(?![1-9]\d{0,2}\.\d{3}\b)[\d,]+\.\d+|\d+(?:,\d{3}){2,})%?$/,
};

export function numberStyleOf({ rows, delimiter }: Grid, stated?: DecimalMark): NumberStyle {
  if (stated) return { stated, seems: stated };
  const shows = (mark: DecimalMark): boolean =>
    rows.some((row) => row.some(({ text, exact }) => !exact && SHOWS[mark].test(text.trim())));
  if (shows('comma')) return { seems: 'comma' };
  if (delimiter === ';') return {};
  if (shows('point')) return { seems: 'point' };
  return delimiter === ',' ? { seems: 'point', isGuess: true } : {};
}

/** A spreadsheet's number as a pack writes it: one reading, or two if its mark could be either kind. */
export function numberReadings(cell: string, { stated, seems }: NumberStyle): string[] {
  const [, sign, digits, unit] = NUMBER_AND_UNIT.exec(cell) ?? [];
  if (digits === undefined) return [cell];
  const spell = (number: string): string => `${sign}${number.replace(',', '.')}${unit!.trim()}`;
  if (DECIMAL_OR_THOUSANDS.test(digits)) {
    const mark = digits.includes('.') ? 'point' : 'comma';
    const readings = [spell(String(Number(digits.replace(',', '.')))), spell(digits.replace(/[.,]/, ''))];
    if (stated) return [readings[mark === stated ? 0 : 1]!];
    return mark === 'point' && seems === 'point' ? [cell] : readings;
  }
  const separator = THOUSANDS.exec(digits)?.[1];
  if (separator) return [spell(digits.replaceAll(separator, ''))];
  return /^\d+,\d+$/.test(digits) && stated !== 'point' ? [spell(digits)] : [cell];
}

/** Without the noise that arithmetic leaves in the last digits, as a spreadsheet shows it. */
export function tidyNumber(number: number): number {
  return Number(number.toPrecision(15));
}

export const PLAIN_NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
