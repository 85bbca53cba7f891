import type { Distribution, MetricShare, SimulationResult } from '@quintain/contracts';
import { parseMetric, type Series } from '@quintain/model';
import {
  planShares,
  PROVENANCE_BUDGET,
  provenanceOf,
  type SourceRef,
  type Tally,
} from '@quintain/simulation';
import type { Matchup } from './matchup';
import type { Ask } from './study';

interface SharesRequest {
  readonly seed: number;
  readonly metric?: string;
}

/** Work with its provenance, as a multiple of the work alone. */
export function costFactor(request: { provenance?: boolean }): number {
  return request.provenance ? 1 + PROVENANCE_BUDGET : 1;
}

/** DPS, and the request's metric if it is a mean. A percentile is no sum of fights, so it has no shares. */
function sharedSeries({ metric = 'dps' }: SharesRequest): Series[] {
  const { series, percent } = parseMetric(metric);
  return series === 'dps' || percent !== undefined ? ['dps'] : ['dps', series];
}

/** The fights that measure the shares of a simulation with this many iterations. */
export function sharesAsks(
  { scenario, scenarioKey }: Matchup,
  request: SharesRequest,
  iterations: number,
): Ask[] {
  const { seed } = request;
  const runs = planShares(scenario, seed, iterations, sharedSeries(request));
  return runs.map((run) => ({ scenario, scenarioKey, seed, ...run }));
}

/** `answers` are those of `sharesAsks`. In a party, a source is named after its member. */
export function sharesOf(
  { scenario, members, path }: Matchup,
  request: SharesRequest,
  {
    iterations,
    dps,
    score,
  }: { iterations: number; dps: Distribution; score: { value: number; ci95: number } },
  answers: readonly Tally[],
): Pick<SimulationResult, 'provenance' | 'metricProvenance'> {
  const nameOf = ({ member, id }: SourceRef): string =>
    path.startsWith('parties.') ? `${members[member]}/${id}` : id;
  const shared = sharedSeries(request);
  const runs = planShares(scenario, request.seed, iterations, shared);
  const shareOut = (series: Series, { value, ci95 }: typeof score): MetricShare[] =>
    provenanceOf(scenario, runs, answers, { series, iterations, value, ci95 }, nameOf);
  const metric = shared[1];
  return {
    provenance: shareOut('dps', { value: dps.mean, ci95: dps.ci95 }).map(({ source, value, ...rest }) => ({
      source,
      dps: value,
      ...rest,
    })),
    ...(metric && { metricProvenance: { metric, total: score.value, shares: shareOut(metric, score) } }),
  };
}
