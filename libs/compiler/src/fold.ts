import { LIMITS, Refusal, WHOLE, type Stat } from '@quintain/model';
import type { ModifierRow } from './rows';

/** The terms of `(base + flat) x (1 + increased) x more`. Sums are in held units, so they are exact. */
export interface Fold {
  flat: number;
  increased: number;
  more: number;
}

const ANY_TYPE = -1;

export function covers(row: ModifierRow, stat: Stat, types: number = ANY_TYPE): boolean {
  return row.stat === stat && (row.types & types) !== 0;
}

/** Folds the rows of one stat that cover any of these types. */
export function fold(rows: readonly ModifierRow[], stat: Stat, types: number = ANY_TYPE): Fold {
  const terms = { flat: 0, increased: 0, more: 1 };
  for (const row of rows) {
    if (!covers(row, stat, types)) continue;
    if (row.operation === 'flat') terms.flat += row.low;
    else if (row.operation === 'increased') terms.increased += row.low;
    else terms.more *= Math.max(0, WHOLE + row.low) / WHOLE;
  }
  return terms;
}

export function multiplierOf({ increased, more }: Fold): number {
  return (Math.max(0, WHOLE + increased) / WHOLE) * more;
}

export function statValue(rows: readonly ModifierRow[], stat: Stat, base: number, types?: number): number {
  const terms = fold(rows, stat, types);
  const first = stat === 'resist' ? base + terms.flat : Math.max(0, base + terms.flat);
  return withinLimit(first * multiplierOf(terms), stat);
}

export function withinLimit(value: number, stat: Stat): number {
  if (Math.abs(value) <= LIMITS.amount) return value;
  const message = `The modifiers bring \`${stat}\` to ${value.toExponential(2)}, and the limit is ${LIMITS.amount.toExponential()}`;
  throw Refusal.of('limit-exceeded', stat, message);
}
