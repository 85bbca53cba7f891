import type { Distribution, Share } from '@quintain/contracts';
import {
  planShares,
  PROVENANCE_BUDGET,
  provenanceOf,
  type SourceRef,
  type Tally,
} from '@quintain/simulation';
import type { Matchup } from './matchup';
import type { Ask } from './study';

/** Work with its provenance, as a multiple of the work alone. */
export function costFactor(request: { provenance?: boolean }): number {
  return request.provenance ? 1 + PROVENANCE_BUDGET : 1;
}

/** The fights that measure the shares of a simulation with this many iterations. */
export function sharesAsks({ scenario, scenarioKey }: Matchup, seed: number, iterations: number): Ask[] {
  return planShares(scenario, seed, iterations).map((run) => ({ scenario, scenarioKey, seed, ...run }));
}

/** `answers` are those of `sharesAsks`. In a party, a source is named after its member. */
export function sharesOf(
  { scenario, members, path }: Matchup,
  seed: number,
  fought: { iterations: number; dps: Distribution },
  answers: readonly Tally[],
): Share[] {
  const nameOf = ({ member, id }: SourceRef): string =>
    path.startsWith('parties.') ? `${members[member]}/${id}` : id;
  return provenanceOf(scenario, planShares(scenario, seed, fought.iterations), answers, fought, nameOf);
}
