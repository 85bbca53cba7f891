import { compareText, type Scenario, type Series, type Source } from '@quintain/model';
import { hashOf } from './keys';
import { fightsPerSequence, type SharesDetail, type SourceRef } from './ranges';

/** Provenance's fights, as a multiple of the simulation's own. */
export const PROVENANCE_BUDGET = 1.5;
/** Fewer fights than this between two rebuilds, and the rebuilds are most of the cost. */
const FIGHTS_PER_SUBSET = 30;
const FEWEST_PAIRS = 8;
const MOST_PAIRS = 32;
/** Enumeration is cut into this many runs at most, so that threads can share it. */
const MOST_RUNS = 4;

/** Affixes come from the encounter, so they count as part of the base. */
const BUILD_SOURCE = /^(support|item|set|passive|imprint|class):/;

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

/** The sources that have no rows, and so need no fights. */
export function emptySources(scenario: Scenario): SourceRef[] {
  return buildSources(scenario, (source) => !emitsRows(source));
}

/** The sources whose shares are measured. */
export function maskedSources(scenario: Scenario): SourceRef[] {
  return buildSources(scenario, emitsRows);
}

export interface SharesRun {
  readonly detail: SharesDetail;
  readonly iterations: number;
}

function shuffled(sources: readonly SourceRef[], seed: number, pair: number): number[] {
  const ranks = sources.map(({ member, id }) => hashOf([seed, pair, member, id]));
  return sources.map((_, index) => index).sort((a, b) => compareText(ranks[a]!, ranks[b]!));
}

/** The fights that measure a simulation's shares. Each run has iterations of its own. */
export function planShares(
  scenario: Scenario,
  seed: number,
  iterations: number,
  series: readonly Series[],
): SharesRun[] {
  const sources = maskedSources(scenario);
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
      series,
      sources,
      sequence: enumerates ? null : shuffled(sources, seed, run),
      offset: run * each,
    },
  }));
}
