// What a domain's facts depend on, as a number with a digit for each status. Statuses whose stacks only add to one
// sum of increases share a digit, since many mixes of their stacks come to the same sum.
import { groupBy, WHOLE, type Stat } from '@quintain/model';
import type { Row } from './rows';

/** The sum of some statuses' stacks, each times its weight. */
export interface Digit {
  readonly terms: readonly { readonly status: number; readonly weight: number }[];
  /** How many values it can take. */
  readonly values: number;
}

const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other);

/** What each stack adds, if that is all that these rows of one status do. */
function increaseOf([row, ...others]: readonly Row[]): number | undefined {
  if (row?.kind !== 'modifier' || others.length > 0) return undefined;
  const { increased, perStack } = row.modifier;
  const isPlain = typeof increased === 'number' && perStack !== false;
  return isPlain && Number.isInteger(increased) && increased > 0 ? increased : undefined;
}

/** Past this, the last digits of a sum of shares depend on how it is made up. */
const MOST_EXACT = 100 * WHOLE;

/** The stats whose increases are not just plain shares, or can add up to too much. */
function inexactSums(rows: readonly Row[], mostStacks: (status: number) => number): Set<Stat> {
  const totals = new Map<Stat, number>();
  for (const row of rows) {
    if (row.kind !== 'modifier' || row.operation !== 'increased') continue;
    const { increased, when } = row.modifier;
    const most = typeof increased === 'number' && when === undefined ? Math.abs(increased) : Infinity;
    totals.set(row.stat, (totals.get(row.stat) ?? 0) + most * (row.status < 0 ? 1 : mostStacks(row.status)));
  }
  return new Set([...totals].flatMap(([stat, total]) => (total > MOST_EXACT ? stat : [])));
}

export function digitsOf(rows: readonly Row[], mostStacks: (status: number) => number): Digit[] {
  const digitOf = (terms: Digit['terms']): Digit => ({
    terms,
    values: terms.reduce((values, { status, weight }) => values + weight * mostStacks(status), 1),
  });
  const inexact = inexactSums(rows, mostStacks);
  const byStatus = groupBy(
    rows.filter(({ status }) => status >= 0),
    ({ status }) => status,
  );
  const sums = groupBy([...byStatus.values()], (own) => {
    const row = own[0]!;
    if (row.kind !== 'modifier' || increaseOf(own) === undefined || inexact.has(row.stat)) return row.status;
    const { increased: _amount, ...reach } = row.modifier;
    return JSON.stringify(reach);
  });
  return [...sums.values()].flatMap((statuses) => {
    const increases = statuses.map((own) => increaseOf(own) ?? 1);
    const unit = increases.reduce(greatestDivisor);
    const shared = digitOf(
      statuses.map((own, at) => ({ status: own[0]!.status, weight: increases[at]! / unit })),
    );
    const apart = shared.terms.map(({ status }) => digitOf([{ status, weight: 1 }]));
    return shared.values < apart.reduce((mixes, { values }) => mixes * values, 1) ? [shared] : apart;
  });
}
