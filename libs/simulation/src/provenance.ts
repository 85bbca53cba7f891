import type { Share } from '@quintain/contracts';
import type { Scenario, Source } from '@quintain/model';
import { meanHalfWidth, mergeMoments, momentsOf, type Moments } from '@quintain/statistics';
import { fightsPerSequence, hashOf, type SharesDetail, type SourceRef } from './orders';
import { sumsOf, type Tally } from './tally';

/** Provenance's fights, as a multiple of the simulation's own. */
export const PROVENANCE_BUDGET = 1.5;
/** Fewer fights than this between two rebuilds, and the rebuilds are most of the cost. */
const FIGHTS_PER_SUBSET = 30;
const FEWEST_PAIRS = 8;
const MOST_PAIRS = 32;
/** Enumeration is cut into this many runs at most, so that threads can share it. */
const MOST_RUNS = 4;

/** Affixes come from the encounter, so they count as part of the base. */
const BUILD_SOURCE = /^(support|item|passive|imprint|class):/;

function emitsRows({ modifiers, behaviors, rules, weapon }: Source): boolean {
  return modifiers.length + behaviors.length + rules.length > 0 || weapon !== undefined;
}

function buildSources(scenario: Scenario, wanted: (source: Source) => boolean): SourceRef[] {
  return scenario.party.flatMap(({ sources }, member) => {
    const ids = sources
      .filter((source) => BUILD_SOURCE.test(source.id) && wanted(source))
      .map(({ id }) => id);
    return [...new Set(ids)].map((id) => ({ member, id }));
  });
}

export interface SharesRun {
  readonly detail: SharesDetail;
  readonly iterations: number;
}

function shuffled(sources: readonly SourceRef[], seed: number, pair: number): number[] {
  const ranks = sources.map(({ member, id }) => hashOf([seed, pair, member, id]));
  return sources.map((_, index) => index).sort((a, b) => (ranks[a]! < ranks[b]! ? -1 : 1));
}

/** The fights that measure a simulation's shares. Each run has iterations of its own. */
export function planShares(scenario: Scenario, seed: number, iterations: number): SharesRun[] {
  const sources = buildSources(scenario, emitsRows);
  if (sources.length === 0) return [];
  const budget = PROVENANCE_BUDGET * iterations;
  const perSubset = Math.floor(budget / 2 ** sources.length);
  const enumerates = perSubset >= FIGHTS_PER_SUBSET;
  const affordable = enumerates ? perSubset : Math.floor(budget / fightsPerSequence(sources.length));
  const worthwhile = Math.floor(affordable / FIGHTS_PER_SUBSET);
  const runs = enumerates
    ? Math.min(MOST_RUNS, worthwhile)
    : Math.min(MOST_PAIRS, Math.max(FEWEST_PAIRS, worthwhile));
  const each = Math.max(1, Math.floor(affordable / runs));
  return Array.from({ length: runs }, (_, run) => ({
    iterations: each,
    detail: {
      kind: 'shares',
      sources,
      sequence: enumerates ? null : shuffled(sources, seed, run),
      offset: run * each,
    },
  }));
}

/** Each figure's spread: across fights if subsets were enumerated, else across pairs of orders. */
function pooledFigures(runs: readonly SharesRun[], tallies: readonly Tally[]): Moments[] {
  const measured = tallies.map((tally) => sumsOf(tally).shares!);
  return measured[0]!.map((_, figure) => {
    const byRun = measured.map((figures) => figures[figure]!);
    return runs[0]!.detail.sequence ? momentsOf(byRun.map(({ mean }) => mean)) : byRun.reduce(mergeMoments);
  });
}

/** `base` first, then the sources from the largest share down. They sum to the mean of `dps`. */
export function provenanceOf(
  scenario: Scenario,
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  dps: Moments,
  nameOf: (source: SourceRef) => string,
): Share[] {
  const sources = runs[0]?.detail.sources ?? [];
  const [base = dps, ...figures] = runs.length > 0 ? pooledFigures(runs, tallies) : [];
  const gains = figures.slice(0, sources.length);
  const total = gains.reduce((sum, { mean }) => sum + mean, base.mean);
  // Where gains and drawbacks cancel, the total is only rounding error, and scaling by it would be absurd.
  const gross = gains.reduce((sum, { mean }) => sum + Math.abs(mean), base.mean);
  const [scale, unexplained] = total > gross * 1e-9 ? [dps.mean / total, 0] : [1, dps.mean - total];

  const shares = sources.map((source, index) => ({
    source: nameOf(source),
    dps: scale * gains[index]!.mean,
    ci95: scale * meanHalfWidth(gains[index]!),
    lossOnRemoval: scale * figures[sources.length + index]!.mean,
  }));
  const idle = buildSources(scenario, (source) => !emitsRows(source)).map((source) => ({
    source: nameOf(source),
    dps: 0,
    ci95: 0,
    lossOnRemoval: 0,
  }));
  return [
    {
      source: 'base',
      dps: scale * base.mean + unexplained,
      ci95: scale * meanHalfWidth(base),
      lossOnRemoval: null,
    },
    ...[...shares, ...idle].sort((a, b) => b.dps - a.dps),
  ];
}
