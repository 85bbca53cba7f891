import type { SimulationResult } from '@quintain/contracts';
import { DAMAGE_TYPES, DISTRIBUTED_SERIES, type DistributedSeries, type FightTotals } from '@quintain/model';
import { percentileBucket } from '@quintain/statistics';
import { distributionOf } from './metrics';
import { partyFiguresOf } from './party-figures';
import { sumsOf, type Tally } from './tally';
import { holderKey } from './totals';

export type Figures = Omit<
  SimulationResult,
  | 'build'
  | 'encounter'
  | 'iterations'
  | 'seed'
  | 'engine'
  | 'content'
  | 'provenance'
  | 'metricProvenance'
  | 'warnings'
  | 'timing'
>;

const ROUNDING_SECONDS = 1e-9;

function breakdownOf(totals: FightTotals, divisor: number, members: readonly string[]): Figures['breakdown'] {
  const parts = new Map<string, Figures['breakdown'][number]>();
  for (const { member, skill, part, type, dps } of totals.breakdown) {
    const key = JSON.stringify([member, skill, part]);
    const row = parts.get(key) ?? { member: members[member]!, skill, part, dps: 0, byType: {} };
    parts.set(key, {
      ...row,
      dps: row.dps + dps / divisor,
      byType: { ...row.byType, [type]: dps / divisor },
    });
  }
  return [...parts.values()]
    .map((row) => ({ ...row, byType: inOrderOfTypes(row.byType) }))
    .sort((a, b) => b.dps - a.dps);
}

function inOrderOfTypes(byType: Readonly<Record<string, number>>): Record<string, number> {
  const builtIn = DAMAGE_TYPES.filter((type) => Object.hasOwn(byType, type));
  return { ...Object.fromEntries(builtIn.map((type) => [type, 0])), ...byType };
}

/**
 * Each slice's DPS is over the fights that lasted into it. One that they barely entered would show their
 * killing blows as a spike, so it is joined to the slice before.
 */
function timelineOf({ timeline }: FightTotals, longestSeconds: number): Figures['timeline'] {
  const slices: { from: number; to: number; damage: number; seconds: number }[] = [];
  timeline.seconds.forEach((seconds, slice) => {
    const [from, end] = [slice * timeline.sliceSeconds, (slice + 1) * timeline.sliceSeconds];
    const [to, damage] = [Math.min(longestSeconds, end), timeline.damage[slice] ?? 0];
    const last = slices.at(-1);
    if (last && (to < end - ROUNDING_SECONDS || seconds < timeline.seconds[slice - 1]! / 2)) {
      Object.assign(last, { to, damage: last.damage + damage, seconds: last.seconds + seconds });
    } else if (seconds > 0) slices.push({ from, to, damage, seconds });
  });
  return slices.map(({ from, to, damage, seconds }) => ({ from, to, dps: damage / seconds }));
}

function uptimesOf(totals: FightTotals, members: readonly string[]): Figures['uptimes'] {
  const presence = new Map(totals.presence.map((row) => [holderKey(row), row.seconds]));
  return totals.uptimes
    .filter(({ seconds }) => seconds > 0)
    .map((row) => ({
      side: typeof row.holder === 'number' ? 'party' : 'monsters',
      holder: typeof row.holder === 'number' ? members[row.holder]! : row.holder,
      status: row.status,
      uptime: Math.min(1, row.seconds / presence.get(holderKey(row))!),
      meanStacks: row.stackSeconds / row.seconds,
    }));
}

export function outcomesOf({ won, lost: died, drawn = 0, to: fights }: Tally): Required<Figures['outcomes']> {
  return {
    won: won / fights,
    lost: (died - drawn) / fights,
    drawn: drawn / fights,
    timedOut: (fights - won - died) / fights,
  };
}

/** Everything in a result that follows from a full tally. */
export function figuresOf(tally: Tally, members: readonly string[]): Figures {
  const fights = tally.to;
  const totals = sumsOf(tally).totals!;
  const distributions = Object.fromEntries(
    DISTRIBUTED_SERIES.map((series) => [series, distributionOf(tally, series)]),
  ) as Pick<Figures, DistributedSeries>;
  const { duration } = distributions;
  // A series' parts are scaled with its mean, so that they still add up to it.
  const divisorOf = (series: DistributedSeries): number => {
    const { mean, sampleMean } = distributions[series]!;
    return mean === sampleMean ? fights : (fights * sampleMean!) / mean;
  };
  const seconds = duration.sampleMean!;
  const sketch = tally.sketches.dps!;
  const { uses, wasted, hits, misses, crits, ticks, kills } = totals.counts;
  return {
    ...distributions,
    outcomes: outcomesOf(tally),
    counts: {
      uses: uses / fights,
      wasted: wasted / fights,
      hits: hits / fights,
      misses: misses / fights,
      crits: crits / fights,
      ticks: ticks / fights,
      kills: kills / fights,
    },
    breakdown: breakdownOf(totals, divisorOf('dps'), members),
    byTarget: totals.targets
      .map((row) => ({ monster: row.monster, dps: row.dps / divisorOf('dps'), kills: row.kills / fights }))
      .sort((a, b) => b.dps - a.dps),
    timeline: timelineOf(totals, duration.max),
    uptimes: uptimesOf(totals, members),
    resources: totals.resources.map(({ member, resource, spent, starvedSeconds }) => ({
      member: members[member]!,
      resource,
      spent: spent / fights,
      starvedSeconds: starvedSeconds / fights,
      starved: seconds > 0 ? starvedSeconds / fights / seconds : 0,
    })),
    ...partyFiguresOf(totals, fights, divisorOf, members),
    samples: { min: sketch.minLabel, median: percentileBucket(sketch, 50).label, max: sketch.maxLabel },
  };
}
