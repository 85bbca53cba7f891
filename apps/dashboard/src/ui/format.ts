// The command's own formats, for figures that may be absent.
import type { Written } from '@quintain/model';
import * as wording from '@quintain/wording';

export { counted as plural, whole as count } from '@quintain/wording';

const NONE = '–';
/** What is left of floating-point rounding is not a measurement. */
export const DUST = 1e-9;
const AMOUNT = /^[\d.]+ ?(%|m?s)?$/;

type Figure = number | null | undefined;
export type Format = (value: Figure) => string;

const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** A page has room for a true minus sign, which lines up with a plus. */
export function onPage(format: (value: number) => string): Format {
  return (value) =>
    typeof value === 'number' && Number.isFinite(value) ? format(value).replace('-', '−') : NONE;
}

export const figure = onPage(wording.figure);
/** A share, where 1 is 100%. */
export const percent = onPage(wording.percent);
export const wholePercent = onPage((share) => `${wording.whole(100 * share)}%`);

export function signed(value: Figure, format: Format = figure): string {
  return onPage((known) => wording.signed(known, format))(value);
}

/** A figure with its 95% interval, where only text will do. */
export function measured(value: Figure, ci95: Figure, format: Format = figure): string {
  return (ci95 ?? 0) > DUST ? `${format(value)} ${wording.margin(ci95!, format)}` : format(value);
}

export function shortVersion(version: string): string {
  return version.slice(0, 8);
}

export function dateTime(iso: string): string {
  return dates.format(new Date(iso));
}

/** A pack's value on one line. Two amounts are a range, unless the path says that they are a position. */
export function written(value: unknown, path = ''): string {
  if (value === null || value === undefined) return NONE;
  if (!Array.isArray(value)) return wording.written(value as Written);
  if (value.length === 0) return 'none';
  const isRange =
    value.length === 2 && value.every((end) => AMOUNT.test(String(end))) && !path.endsWith('.at');
  return isRange ? value.join(' to ') : wording.written(value as Written);
}

/** `critChance` and `not-monotonic` as words. */
export function words(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A forecast, so only roughly. */
export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5_400 ? `${Math.round(seconds / 60)} min` : `${figure(seconds / 3_600)} h`;
}
