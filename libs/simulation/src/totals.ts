import type { FightTotals } from '@quintain/model';

function addLists(a: readonly number[], b: readonly number[]): number[] {
  const [longer, shorter] = a.length >= b.length ? [a, b] : [b, a];
  return longer.map((value, index) => value + (shorter[index] ?? 0));
}

function mergeRows<Row>(
  a: readonly Row[],
  b: readonly Row[],
  keyOf: (row: Row) => string,
  add: (a: Row, b: Row) => Partial<Row>,
): Row[] {
  const rows = new Map(a.map((row) => [keyOf(row), row]));
  for (const row of b) {
    const key = keyOf(row);
    const known = rows.get(key);
    rows.set(key, known ? { ...known, ...add(known, row) } : row);
  }
  return [...rows.values()];
}

/** A member's index and a monster's id stay apart, even if the id is a number's text. */
export function holderKey({ holder }: { holder: number | string }): string {
  return JSON.stringify(holder);
}

/** The part of the totals that tells whether a build works as its list means it to. */
export type Usage = Pick<FightTotals, 'skills' | 'resources'>;

export function mergeUsage(a: Usage, b: Usage): Usage {
  return {
    skills: mergeRows(
      a.skills,
      b.skills,
      (row) => `${row.member}/${row.skill}`,
      (x, y) => ({ landings: x.landings + y.landings }),
    ),
    resources: mergeRows(
      a.resources,
      b.resources,
      (row) => `${row.member}/${row.resource}`,
      (x, y) => ({ spent: x.spent + y.spent, starvedSeconds: x.starvedSeconds + y.starvedSeconds }),
    ),
  };
}

export function mergeTotals(a: FightTotals, b: FightTotals): FightTotals {
  return {
    ...mergeUsage(a, b),
    counts: {
      uses: a.counts.uses + b.counts.uses,
      hits: a.counts.hits + b.counts.hits,
      wasted: a.counts.wasted + b.counts.wasted,
      misses: a.counts.misses + b.counts.misses,
      crits: a.counts.crits + b.counts.crits,
      ticks: a.counts.ticks + b.counts.ticks,
      kills: a.counts.kills + b.counts.kills,
    },
    breakdown: mergeRows(
      a.breakdown,
      b.breakdown,
      (row) => `${row.member}/${row.skill.length}/${row.skill}${row.part}`,
      (x, y) => ({ dpsByType: addLists(x.dpsByType, y.dpsByType) }),
    ),
    targets: mergeRows(
      a.targets,
      b.targets,
      (row) => row.monster,
      (x, y) => ({ dps: x.dps + y.dps, kills: x.kills + y.kills }),
    ),
    timeline: {
      sliceSeconds: a.timeline.sliceSeconds,
      damage: addLists(a.timeline.damage, b.timeline.damage),
      seconds: addLists(a.timeline.seconds, b.timeline.seconds),
    },
    presence: mergeRows(a.presence, b.presence, holderKey, (x, y) => ({ seconds: x.seconds + y.seconds })),
    uptimes: mergeRows(
      a.uptimes,
      b.uptimes,
      (row) => `${holderKey(row)}/${row.status}`,
      (x, y) => ({ seconds: x.seconds + y.seconds, stackSeconds: x.stackSeconds + y.stackSeconds }),
    ),
  };
}
