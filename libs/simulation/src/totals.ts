import type { Counts, FightTotals, FightUsage } from '@quintain/model';

function addLists(a: readonly number[], b: readonly number[]): number[] {
  const [longer, shorter] = a.length >= b.length ? [a, b] : [b, a];
  return longer.map((value, index) => value + (shorter[index] ?? 0));
}

/** Adds these fields of the rows that agree in all the others. */
export function mergeRows<Sum extends string, Row extends Record<Sum, number>>(
  a: readonly Row[],
  b: readonly Row[],
  ...sums: Sum[]
): Row[] {
  const rows = new Map<string, Row>();
  const keys = Object.keys(a[0] ?? b[0] ?? {})
    .filter((name) => !sums.includes(name as Sum))
    .sort() as (keyof Row)[];
  for (const row of [...a, ...b]) {
    const key = JSON.stringify(keys.map((name) => row[name]));
    const known: Record<Sum, number> | undefined = rows.get(key);
    if (known === undefined) rows.set(key, { ...row });
    else for (const sum of sums) known[sum] += row[sum];
  }
  return [...rows.values()];
}

/** A member's index and a monster's id stay apart, even if the id is a number's text. */
export function holderKey({ holder }: { holder: number | string }): string {
  return JSON.stringify(holder);
}

/** Minions of one kind each have rows of their own, until they are added. */
export function landingsOf({ skills }: FightUsage): FightUsage['skills'] {
  return mergeRows(skills, [], 'landings');
}

export function mergeUsage(a: FightUsage, b: FightUsage): FightUsage {
  return {
    skills: mergeRows(a.skills, b.skills, 'landings'),
    resources: mergeRows(a.resources, b.resources, 'spent', 'starvedSeconds'),
    stackLimits: mergeRows(a.stackLimits, b.stackLimits, 'count'),
  };
}

export function mergeTotals(a: FightTotals, b: FightTotals): FightTotals {
  return {
    ...mergeUsage(a, b),
    counts: mergeRows([a.counts], [b.counts], ...(Object.keys(a.counts) as (keyof Counts)[]))[0]!,
    breakdown: mergeRows(a.breakdown, b.breakdown, 'dps'),
    rolls: mergeRows(a.rolls, b.rolls, 'count'),
    gains: mergeRows(a.gains, b.gains, 'gained', 'overflow'),
    heals: mergeRows(a.heals, b.heals, 'healing', 'overhealing'),
    incoming: mergeRows(a.incoming, b.incoming, 'taken', 'absorbed', 'avoided'),
    deaths: mergeRows(a.deaths, b.deaths, 'count', 'first', 'seconds'),
    targets: mergeRows(a.targets, b.targets, 'dps', 'kills'),
    timeline: {
      sliceSeconds: a.timeline.sliceSeconds,
      damage: addLists(a.timeline.damage, b.timeline.damage),
      seconds: addLists(a.timeline.seconds, b.timeline.seconds),
    },
    presence: mergeRows(a.presence, b.presence, 'seconds'),
    uptimes: mergeRows(a.uptimes, b.uptimes, 'seconds', 'stackSeconds'),
  };
}
