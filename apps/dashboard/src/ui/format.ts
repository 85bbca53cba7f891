const LOCALE = 'en-US';
const MINUS = '−';
const NONE = '–';
/** What is left of floating-point rounding is not a measurement. */
export const DUST = 1e-9;

type Figure = number | null | undefined;

const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const tenths = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const small = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 2 });
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

/** A measurement, with as many digits as a reader can use. */
export function figure(value: Figure): string {
  if (value === null || value === undefined) return NONE;
  const size = Math.abs(value);
  if (size < DUST) return '0';
  return (size >= 1_000 ? whole : size >= 1 ? tenths : small).format(value).replace('-', MINUS);
}

export function count(value: number): string {
  return whole.format(value);
}

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A share, where 1 is 100%. */
export function percent(share: Figure): string {
  if (typeof share !== 'number' || !Number.isFinite(share)) return NONE;
  if (Math.abs(share - 1) < DUST) return '100%';
  // One fight lost in many must not read as none.
  return share > 0.999 && share < 1 ? '>99.9%' : `${figure(share * 100)}%`;
}

export function signed(value: Figure, format: (value: Figure) => string = figure): string {
  return `${value && Number.isFinite(value) && value >= DUST ? '+' : ''}${format(value)}`;
}

export function shortVersion(version: string): string {
  return version.slice(0, 8);
}

export function dateTime(iso: string): string {
  return dates.format(new Date(iso));
}

/** A value as a pack writes it, on one line. */
export function written(value: unknown): string {
  if (value === null || value === undefined) return NONE;
  if (Array.isArray(value)) return value.map(written).join(' + ') || 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A forecast, so only roughly. */
export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5_400 ? `${Math.round(seconds / 60)} min` : `${small.format(seconds / 3_600)} h`;
}
