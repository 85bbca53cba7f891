import type { Replay, ReplayRequest, SimulationRequest, SimulationResult } from '@quintain/contracts';
import { LIMITS, Refusal } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { FIRST_LOOK, nextLook } from '@quintain/statistics';
import { refuseTooManyEvents, shareOf } from './limits';
import { linkMatchup, shareName, Shelf, type Matchup, type StudyPacks } from './shelf';
import type { Study, Turn } from './study';

export const DEFAULT_ITERATIONS = 10_000;
/** The id that a build written in the request goes by. */
const INLINE_BUILD = 'inline';

interface State {
  readonly build: string;
  readonly matchup: Matchup;
  /** The most iterations that the simulation may reach. */
  readonly limit: number;
  /** Set once the simulation's own fights are done, and only its shares are left. */
  readonly tally: sim.Tally | null;
}

/** The request's build by id, with the overrides that define it if it is written inline. */
export function namedBuild(
  { build, set }: SimulationRequest | ReplayRequest,
  shelf: Shelf,
): { build: string; set: SimulationRequest['set'] } {
  if (typeof build === 'string') return { build, set };
  const pack = shelf.catalog({});
  let id = INLINE_BUILD;
  while (pack.defines('builds', id) || pack.defines('parties', id)) id += '_';
  return { build: id, set: { ...set, [`builds.${id}`]: build } };
}

export function linkRequest(
  request: SimulationRequest | ReplayRequest,
  shelf: Shelf,
): Pick<State, 'build' | 'matchup'> {
  const { build, set } = namedBuild(request, shelf);
  return { build, matchup: linkMatchup(shelf.catalog(set), build, request.encounter) };
}

export function replay(request: ReplayRequest, packs: StudyPacks): Replay {
  const shelf = new Shelf(packs);
  const { encounter, seed, iteration } = request;
  const { build, matchup } = linkRequest(request, shelf);
  const recording = sim.recordFight(matchup.scenario, matchup.members, seed, iteration);
  return {
    build,
    encounter,
    seed,
    iteration,
    ...shelf.versions(),
    ...recording,
    warnings: [...matchup.warnings],
  };
}

export function costFactor(request: { provenance?: boolean }): number {
  return request.provenance ? 1 + sim.PROVENANCE_BUDGET : 1;
}

function isSettled(tally: sim.Tally, { precision }: SimulationRequest): boolean {
  return precision === undefined || sim.isPrecise(tally, { series: 'dps' }, shareOf(precision));
}

function sharesRuns({ matchup }: State, tally: sim.Tally, request: SimulationRequest): sim.SharesRun[] {
  return request.provenance ? sim.planShares(matchup.scenario, request.seed, tally.to) : [];
}

function finish(
  state: State,
  tally: sim.Tally,
  shares: readonly sim.Tally[],
  request: SimulationRequest,
  shelf: Shelf,
): Omit<SimulationResult, 'timing'> {
  const { scenario, members, warnings, path } = state.matchup;
  const nameOf = (source: sim.SourceRef): string => shareName(state.matchup, source);
  const runs = sharesRuns(state, tally, request);
  const figures = sim.figuresOf(tally, members);
  const fought = { iterations: tally.to, dps: figures.dps };
  return {
    build: state.build,
    encounter: request.encounter,
    iterations: tally.to,
    seed: request.seed,
    ...shelf.versions(),
    ...figures,
    provenance: request.provenance ? sim.provenanceOf(scenario, runs, shares, fought, nameOf) : [],
    warnings: [
      ...warnings,
      ...sim.resultWarnings(tally, members, path),
      ...(isSettled(tally, request) ? [] : [sim.precisionWarning(request.precision!, tally.to)]),
    ],
  };
}

/** The share of the simulation's own fights that are done, as far as the interval so far foretells. */
function shareDone(tally: sim.Tally | undefined, iterations: number, request: SimulationRequest): number {
  if (request.precision === undefined) return 1;
  if (!tally) return 0;
  const { value, halfWidth } = sim.readingOf(tally, { series: 'dps' })!;
  return Math.min(1, iterations / (tally.to * (halfWidth / (shareOf(request.precision) * value)) ** 2));
}

function askForMore(
  state: State,
  prior: sim.Tally | undefined,
  request: SimulationRequest,
): Turn<State, never> {
  const { scenario, scenarioKey } = state.matchup;
  const iterations = request.precision === undefined ? state.limit : nextLook(prior?.to ?? 0, state.limit);
  const ask = {
    scenario,
    scenarioKey,
    seed: request.seed,
    detail: { kind: 'full' },
    iterations,
    prior,
  } as const;
  return { state, asks: [ask], progress: [0, shareDone(prior, iterations, request) / costFactor(request)] };
}

export const simulation: Study<SimulationRequest, State, SimulationResult> = {
  start(request, shelf) {
    const linked = linkRequest(request, shelf);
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

  advance(state, tallies, request, shelf) {
    const failure = tallies.find((tally) => tally.failure)?.failure;
    if (failure) {
      const hint = state.tally ? ' Some sources were masked, for provenance; turn that off to go on.' : '';
      throw new Refusal(failure.map((diagnostic) => ({ ...diagnostic, message: diagnostic.message + hint })));
    }
    if (state.tally) return { result: finish(state, state.tally, tallies, request, shelf) };

    const [tally] = tallies;
    if (!tally || (tally.to < state.limit && !isSettled(tally, request)))
      return askForMore(state, tally, request);
    const { scenario, scenarioKey } = state.matchup;
    const asks = sharesRuns(state, tally, request).map((run) => ({
      scenario,
      scenarioKey,
      seed: request.seed,
      ...run,
    }));
    if (asks.length === 0) return { result: finish(state, tally, [], request, shelf) };
    return { state: { ...state, tally }, asks, progress: [1 / costFactor(request), 1] };
  },
};
