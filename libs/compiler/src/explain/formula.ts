// Formulas as text. Each is plain arithmetic, in which the words after a number only say what it is.
import type { ExplainedStat } from '@quintain/contracts';
import { SECOND, share, STATS, typeMask, WHOLE, type ResistType, type Stat } from '@quintain/model';
import { covers, fold, statValue } from '../fold';
import type { ModifierRow, Row } from '../rows';

/** A stat whose rows are not yet put in words. */
export interface Working extends Omit<ExplainedStat, 'rows'> {
  readonly rows: readonly Row[];
}

/** For each unit that a stat is held in, the unit that it is shown in, and how many of the first make one. */
const SHOWN_UNITS = {
  amount: ['number', 1],
  range: ['number', 1],
  percent: ['share', WHOLE],
  time: ['seconds', SECOND],
} as const;

export function working(
  name: string | [stat: string, type: string],
  unit: Working['unit'],
  value: Working['value'],
  formula: string,
  rows: readonly Row[] = [],
): Working {
  const [stat, type] = typeof name === 'string' ? [name, null] : name;
  return { stat, type, unit, value: value === Infinity ? null : value, formula, rows };
}

export function number(value: number): string {
  return String(Number(value.toPrecision(7)));
}

export function percent(fraction: number): string {
  return `${number(100 * fraction)}%`;
}

export function range(low: number, high: number): string {
  return low === high ? number(low) : `[${number(low)}, ${number(high)}]`;
}

/** A value in the unit that the stat is held in. */
export function held(stat: Stat, value: number): string {
  if (STATS[stat].unit === 'percent') return percent(share(value));
  return STATS[stat].unit === 'time' ? `${number(value / SECOND)}s` : number(value);
}

export function sum(...terms: string[]): string {
  return terms.filter(Boolean).join(' + ').replaceAll('+ -', '- ') || '0';
}

/** A sum that can stand in a product. */
export function bracketed(...terms: string[]): string {
  return terms.filter(Boolean).length > 1 ? `(${sum(...terms)})` : sum(...terms);
}

/** Nothing, for a factor that changes nothing. */
export function times(factor: number, label: string): string {
  return factor === 1 ? '' : ` × ${percent(factor)} ${label}`;
}

/** A bound shows only where it bites. */
export function atLeast(floor: string, bites: boolean, formula: string): string {
  return bites ? `max(${floor}, ${formula})` : formula;
}

export function atMost(ceiling: string, bites: boolean, formula: string): string {
  return bites ? `min(${ceiling}, ${formula})` : formula;
}

export function rowsOf(rows: readonly ModifierRow[], stat: Stat, types?: number): ModifierRow[] {
  return rows.filter((row) => covers(row, stat, types));
}

function factor(change: number, gain: string, loss: string): string {
  if (change === 0) return '';
  const term = `${percent(share(change))} ${change < 0 ? loss : gain}`;
  return ` × ${atLeast('0', change < -WHOLE, bracketed('1', term))}`;
}

/** The sum of increases, and then each `more`. */
export function multipliers(rows: readonly ModifierRow[], stat: Stat, types?: number): string {
  const mores = rowsOf(rows, stat, types).filter(({ operation }) => operation === 'more');
  const increase = factor(fold(rows, stat, types).increased, 'increased', 'reduced');
  return increase + mores.map(({ low }) => factor(low, 'more', 'less')).join('');
}

/** What `statValue` computes. */
export function statFormula(rows: readonly ModifierRow[], stat: Stat, base: number, types?: number): string {
  const { flat } = fold(rows, stat, types);
  const first = bracketed(held(stat, base), flat === 0 ? '' : `${held(stat, flat)} flat`);
  return atLeast('0', stat !== 'resist' && base + flat < 0, first) + multipliers(rows, stat, types);
}

/** A stat that is its base and its rows, and nothing more. */
export function plainStat(
  rows: readonly ModifierRow[],
  stat: Stat,
  base: number,
  type?: ResistType,
): Working {
  const types = type && typeMask(type);
  const [unit, scale] = SHOWN_UNITS[STATS[stat].unit];
  const value = statValue(rows, stat, base, types) / scale;
  const formula = statFormula(rows, stat, base, types);
  return working(type ? [stat, type] : stat, unit, value, formula, rowsOf(rows, stat, types));
}
