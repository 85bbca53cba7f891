import type { Distribution, Share } from '@quintain/contracts';
import type { Scenario, Source } from '@quintain/model';
import {
  meanHalfWidth,
  mergePortions,
  portionOf,
  scaledHalfWidth,
  type Moments,
  type Portion,
} from '@quintain/statistics';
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

const BASE: Share = { source: 'base', dps: 0, ci95: 0, lossOnRemoval: null, lossCi95: null };

/** Each figure's spread: across fights if subsets were enumerated, else across pairs of orders. */
function pooledFigures(runs: readonly SharesRun[], tallies: readonly Tally[]): Portion[] {
  const measured = tallies.map((tally) => sumsOf(tally).shares!);
  return measured[0]!.map((_, figure) => {
    const byRun = measured.map((figures) => figures[figure]!);
    if (!runs[0]!.detail.sequence) return byRun.reduce(mergePortions);
    return portionOf(
      byRun.map(({ part }) => part.mean),
      byRun.map(({ whole }) => whole.mean),
    );
  });
}

/** `base` first, and then each source that was measured. */
function measuredShares(
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  dps: Moments,
  nameOf: (source: SourceRef) => string,
): Share[] {
  const { sources } = runs[0]!.detail;
  const [base, ...figures] = pooledFigures(runs, tallies) as [Portion, ...Portion[]];
  const gains = figures.slice(0, sources.length);
  const total = gains.reduce((sum, { part }) => sum + part.mean, base.part.mean);
  // Where gains and drawbacks cancel, the total is only rounding error, and scaling by it would be absurd.
  const gross = gains.reduce((sum, { part }) => sum + Math.abs(part.mean), base.part.mean);
  const scales = total > gross * 1e-9;
  const [scale, unexplained] = scales ? [dps.mean / total, 0] : [1, dps.mean - total];
  const overlap = Math.min(1, (runs.length * runs[0]!.iterations) / dps.count);
  const ci95 = (figure: Portion): number =>
    scales ? scaledHalfWidth(figure, dps, overlap) : meanHalfWidth(figure.part);

  return [
    { ...BASE, dps: scale * base.part.mean + unexplained, ci95: ci95(base) },
    ...sources.map((source, index) => {
      const [gain, loss] = [gains[index]!, figures[sources.length + index]!];
      return {
        source: nameOf(source),
        dps: scale * gain.part.mean,
        ci95: ci95(gain),
        lossOnRemoval: scale * loss.part.mean,
        lossCi95: ci95(loss),
      };
    }),
  ];
}

/** `base` first, then the sources from the largest share down. They sum to the mean of `dps`. */
export function provenanceOf(
  scenario: Scenario,
  runs: readonly SharesRun[],
  tallies: readonly Tally[],
  { iterations, dps: { mean, stdev } }: { iterations: number; dps: Distribution },
  nameOf: (source: SourceRef) => string,
): Share[] {
  const dps = { count: iterations, mean, squares: stdev * stdev * (iterations - 1) };
  const [base, ...measured] =
    runs.length > 0
      ? measuredShares(runs, tallies, dps, nameOf)
      : [{ ...BASE, dps: dps.mean, ci95: meanHalfWidth(dps) }];
  const idle = buildSources(scenario, (source) => !emitsRows(source)).map((source) => ({
    source: nameOf(source),
    dps: 0,
    ci95: 0,
    lossOnRemoval: 0,
    lossCi95: 0,
  }));
  return [base!, ...[...measured, ...idle].sort((a, b) => b.dps - a.dps)];
}
