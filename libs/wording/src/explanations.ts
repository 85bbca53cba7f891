import type { ExplainedStat } from '@quintain/contracts';

const FIVE_DIGITS = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 5 });
const UNITS = { number: [1, ''], share: [100, '%'], seconds: [1, 's'] } as const;

/** As in `40 to 60`, `12.5%` or `varies`. */
export function statValue({ value, unit, varies }: ExplainedStat): string {
  if (value === null) return varies ? 'varies' : 'never';
  const [scale, suffix] = UNITS[unit];
  const ends = [value].flat().map((end) => FIVE_DIGITS.format(end * scale) + suffix);
  return [...new Set(ends)].join(' to ');
}

function inWords(id: string): string {
  return id.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).trim();
}

/** As in `fire damage taken`. */
export function statName({ stat, type }: ExplainedStat, nameOf = inWords): string {
  return (type === null ? [stat] : [type, stat]).map((id) => nameOf(id)).join(' ');
}
