// Collectors stand outside the resolver. They read its meters after each fight, or listen as it goes, and a fight pays
// only for those that it is given.
import { compareText, groupBy } from '@quintain/model';
import type { Meter } from '../meters';

export interface Collector<Totals> {
  /** Called when a fight is over, with the share of it that one second is. */
  closeFight(perSecond: number): void;
  /** The sums of all fights since the last call. */
  take(): Totals;
}

/** What results file a party's meter under. A minion's doings are its owner's, as a part of the summoning skill. */
export function creditOf({ source, skill, part }: Meter): { member: number; skill: string; part: string } {
  const { summonedBy } = source;
  if (summonedBy === null) return { member: source.index, skill, part };
  return { member: summonedBy.user.index, skill: summonedBy.facts.id, part: skill };
}

/** Adds up the rows that agree in all but these fields, leaves out rows of zeros, and sorts by the other fields. */
export function summed<Sum extends string, Row extends Record<Sum, number>>(
  rows: readonly Row[],
  ...sums: Sum[]
): Row[] {
  const keyOf = (row: Row): string =>
    Object.entries(row)
      .flatMap(([name, value]) => (sums.includes(name as Sum) ? [] : keyText(value)))
      .join('\0');
  // Smallest first, so that the order in which earlier fights made the meters moves no last digit.
  const totalOf = (group: readonly Row[], sum: Sum): number =>
    Float64Array.from(group, (row) => row[sum])
      .sort()
      .reduce((total, value) => total + value);
  const kept = rows.filter((row) => sums.some((sum) => row[sum] !== 0));
  return [...groupBy(kept, keyOf)]
    .sort(([one], [other]) => compareText(one, other))
    .map(([, group]) => ({
      ...group[0]!,
      ...Object.fromEntries(sums.map((sum) => [sum, totalOf(group, sum)])),
    }));
}

function keyText(value: unknown): string {
  return typeof value === 'number' ? `#${String(value).padStart(6, '0')}` : `$${String(value)}`;
}
