import type { SimulationRequest, SimulationResult } from '@quintain/contracts';
import { LIMITS, parseMetric, Refusal, type Metric } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { FIRST_LOOK, lookToward, nextLook } from '@quintain/statistics';
import { linkRequest } from './inline-build';
import { refuseTooManyEvents } from './limits';
import type { Matchup } from './matchup';
import { shareOf } from './percentage';
import { costFactor, sharesAsks, sharesOf } from './shares';
import { PackSet } from './pack-set';
import type { Study, Turn } from './study';

export const DEFAULT_ITERATIONS = 10_000;

interface State {
  readonly build: string;
  readonly matchup: Matchup;
  /** The most iterations that the simulation may reach. */
  readonly limit: number;
  /** Set once the simulation's own fights are done, and only its shares are left. */
  readonly tally: sim.Tally | null;
}

function metricOf({ metric = 'dps' }: SimulationRequest): Metric {
  return parseMetric(metric);
}

function isSettled(tally: sim.Tally, request: SimulationRequest): boolean {
  return (
    request.precision === undefined || sim.isPrecise(tally, metricOf(request), shareOf(request.precision))
  );
}

function failureAmong(tallies: readonly sim.Tally[]): sim.Tally['failure'] {
  return tallies.find((tally) => tally.failure)?.failure;
}

function finish(
  state: State,
  tally: sim.Tally,
  shares: readonly sim.Tally[],
  request: SimulationRequest,
  packSet: PackSet,
): Omit<SimulationResult, 'timing'> {
  const { members, warnings, path } = state.matchup;
  const figures = sim.figuresOf(tally, members);
  const { value, halfWidth } = sim.scoreReading(tally, metricOf(request));
  const fought = { iterations: tally.to, dps: figures.dps, score: { value, ci95: halfWidth } };
  const failure = failureAmong(shares);
  return {
    build: state.build,
    encounter: request.encounter,
    iterations: tally.to,
    seed: request.seed,
    ...packSet.versions(),
    ...figures,
    ...(request.provenance && !failure
      ? sharesOf(state.matchup, request, fought, shares)
      : { provenance: [] }),
    warnings: [
      ...warnings,
      ...sim.resultWarnings(tally, members, path),
      ...(isSettled(tally, request) ? [] : [sim.precisionWarning(request.precision!, tally.to)]),
      ...(failure ? [sim.provenanceWarning(failure)] : []),
    ],
  };
}

/** The count to fight up to next, and the share of the simulation's own fights that will then be done. */
function nextRound(
  { limit }: State,
  prior: sim.Tally | undefined,
  request: SimulationRequest,
): { iterations: number; done: number } {
  if (request.precision === undefined) return { iterations: limit, done: 1 };
  if (!prior) return { iterations: nextLook(0, limit), done: 0 };
  const shortfallAt = (fights: number): number =>
    sim.precisionAt(prior, metricOf(request), fights) / shareOf(request.precision!);
  const iterations = lookToward((fights) => shortfallAt(fights) <= 1, prior.to, limit);
  return { iterations, done: Math.min(1, shortfallAt(iterations) ** -2) };
}

function askForMore(
  state: State,
  prior: sim.Tally | undefined,
  request: SimulationRequest,
): Turn<State, never> {
  const { scenario, scenarioKey } = state.matchup;
  const { iterations, done } = nextRound(state, prior, request);
  const ask = {
    scenario,
    scenarioKey,
    seed: request.seed,
    detail: { kind: 'full' },
    iterations,
    prior,
  } as const;
  return { state, asks: [ask], progress: [0, done / costFactor(request)] };
}

export const simulation: Study<SimulationRequest, State, SimulationResult> = {
  start(request, packSet) {
    const linked = linkRequest(request, packSet);
    let limit = request.precision === undefined ? (request.iterations ?? DEFAULT_ITERATIONS) : FIRST_LOOK;
    const events = sim.pilotEvents(linked.matchup, request.seed, limit) * costFactor(request);
    refuseTooManyEvents(events * limit);
    while (request.precision !== undefined && limit < LIMITS.iterations) {
      const further = nextLook(limit, LIMITS.iterations);
      if (events * further > LIMITS.requestEvents) break;
      limit = further;
    }
    return { ...linked, limit, tally: null };
  },

  advance(state, tallies, request, packSet) {
    if (state.tally) return { result: finish(state, state.tally, tallies, request, packSet) };
    const failure = failureAmong(tallies);
    if (failure) throw new Refusal(failure);

    const [tally] = tallies;
    if (!tally || (tally.to < state.limit && !isSettled(tally, request)))
      return askForMore(state, tally, request);
    const asks = request.provenance ? sharesAsks(state.matchup, request, tally.to) : [];
    if (asks.length === 0) return { result: finish(state, tally, [], request, packSet) };
    return { state: { ...state, tally }, asks, progress: [1 / costFactor(request), 1] };
  },
};
