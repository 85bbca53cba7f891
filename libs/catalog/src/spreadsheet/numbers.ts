const NUMBER_AND_UNIT = /^([-+−]?)(\d(?:[\d.,'’\s]*\d)?)(\s*[%a-zµ]*)$/i;
const THOUSANDS = /^[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const DECIMAL_OR_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * A spreadsheet's number as a pack writes it: one reading, or two if its mark could be either kind.
 * Where semicolons separate cells, a point may separate thousands.
 */
export function numberReadings(cell: string, delimiter: string): string[] {
  const [, sign, digits, unit] = NUMBER_AND_UNIT.exec(cell) ?? [];
  if (digits === undefined) return [cell];
  const spell = (number: string): string => `${sign}${number.replace(',', '.')}${unit!.trim()}`;
  if (DECIMAL_OR_THOUSANDS.test(digits)) {
    if (digits.includes('.') && delimiter !== ';') return [cell];
    return [spell(String(Number(digits.replace(',', '.')))), spell(digits.replace(/[.,]/, ''))];
  }
  const separator = THOUSANDS.exec(digits)?.[1];
  if (separator) return [spell(digits.replaceAll(separator, ''))];
  return /^\d+,\d+$/.test(digits) ? [spell(digits)] : [cell];
}
