import type { PackCatalog } from '@quintain/catalog';
import type { Cost, RequestOf, SweepRequest, WorkKind } from '@quintain/contracts';
import { expectedSeconds } from '@quintain/simulation';
import { FIRST_LOOK } from '@quintain/statistics';
import { PAIRS_PER_BUILD } from './audit/combos';
import { MOST_ITERATIONS } from './audit/confirmation';
import { auditedSpace } from './audit/outfits';
import { FEWEST_PAIR_TRIALS } from './audit/pairs';
import { namedBuild } from './inline-build';
import { sideSection } from './matchup';
import { FIGHTS_PER_ENCOUNTER } from './optimize/budget';
import { selectIds } from './selection';
import { costFactor } from './shares';
import { PackSet, type StudyPacks } from './pack-set';
import { DEFAULT_ITERATIONS } from './simulation';
import { checkStudy, type StudyInput } from './step';
import { searchesOf } from './suite/best-builds';
import { openSuite, planChecks } from './suite/plan';
import { estimateSweep } from './sweep/estimate';
import { iterationLimit } from './sweep/grid';

/** The values that a solve tries when its first survey settles it, and when it has to close in. */
const SOLVE_PROBES = [9, 25] as const;

/** What the starter pack's builds take, from the easiest to the noisiest. A tuning's are for each pair. */
const WEIGHTS_FIGHTS = [30_000, 150_000] as const;
const TUNING_FIGHTS = [1_000, 40_000] as const;
/** For each fight of a search, what linking and compiling its candidates costs, in compiles. */
const SEARCH_COMPILES = 0.05;

/** Work of any kind, as a multiple of a sweep that can be sampled. */
interface Model {
  readonly sample: Partial<SweepRequest>;
  readonly times: readonly [least: number, most: number];
  /** For each fight, where the work makes many scenarios of its own. */
  readonly compiles?: number;
}

type Scope = Readonly<Record<'builds' | 'encounters', 'all' | readonly string[]>>;

/** Comparisons and suites report a missing or dropped id and go on, where a sweep would refuse it. */
function soundScope({ builds, encounters }: Scope, catalog: PackCatalog): Partial<SweepRequest> {
  return {
    builds: builds === 'all' ? builds : builds.filter((id) => catalog.entry(sideSection(catalog, id), id)),
    encounters:
      encounters === 'all' ? encounters : encounters.filter((id) => catalog.entry('encounters', id)),
  };
}

/** A pack with no encounter can only have duels. */
function suiteSample(scope: Scope, catalog: PackCatalog, set: SweepRequest['set']): Partial<SweepRequest> {
  const axes =
    catalog.definedIds('encounters').length > 0
      ? []
      : [{ rivals: scope.builds === 'all' ? scope.builds : [...scope.builds] }];
  return { ...soundScope(scope, catalog), set, axes };
}

const MODELS: { readonly [Kind in WorkKind]: (request: RequestOf<Kind>, packSet: PackSet) => Model } = {
  sweep: (request) => ({
    sample: request,
    times: [request.top ? FIRST_LOOK / Math.max(FIRST_LOOK, iterationLimit(request)) : 1, 1],
  }),
  simulation(request, packSet) {
    const { build, set } = namedBuild(request, packSet);
    const { encounter, precision, iterations = DEFAULT_ITERATIONS } = request;
    const times = costFactor(request);
    return {
      sample: { builds: [build], encounters: [encounter], set, precision, iterations },
      times: [times, times],
    };
  },
  compare: (request, packSet) => ({
    sample: { ...soundScope(request, packSet.catalog(request.set)), set: request.set },
    times: [2 * Math.min(FIRST_LOOK, request.iterations), 2 * request.iterations],
  }),
  suite(request, packSet) {
    const { suite: id, set } = request;
    const catalog = packSet.catalog(set);
    const { maxIterations, ...scope } = catalog.suite(id)!;
    const plans = planChecks(openSuite(request, packSet), request);
    const searches = searchesOf(plans).reduce(
      (sum, { plan }) => sum + (plan.search!.fights ?? FIGHTS_PER_ENCOUNTER),
      0,
    );
    const pairs = plans.filter(({ kind }) => kind === 'runs').length;
    const searching = searches / Math.max(1, pairs);
    // A level, a rival or a watched share needs fights beside those of the suite's own pairs.
    const others = plans.reduce(
      (sum, { set: own, watching, builds }) => sum + (own || watching ? builds.length : 0),
      0,
    );
    const runs = pairs === 0 ? 1 : 1 + others / pairs;
    return {
      sample: suiteSample(scope, catalog, set),
      times: [
        runs * Math.min(FIRST_LOOK, maxIterations) + searching / 10,
        2 * runs * maxIterations + searching,
      ],
    };
  },
  solve: ({ build, encounter, set, iterations }) => ({
    sample: { builds: [build], encounters: [encounter], set, iterations },
    times: SOLVE_PROBES,
  }),
  optimize({ build, party = build, encounter, set, fights }) {
    const encounters = [...new Set([encounter].flat())];
    const most = fights === undefined ? FIGHTS_PER_ENCOUNTER : fights / encounters.length;
    return {
      sample: { builds: [party], encounters, set },
      times: [most / 10, most],
      compiles: SEARCH_COMPILES,
    };
  },
  weights: ({ build, party = build, encounter, set }) => ({
    sample: { builds: [party], encounters: [encounter], set },
    times: WEIGHTS_FIGHTS,
    compiles: SEARCH_COMPILES / 10,
  }),
  tune({ suite, set }, packSet) {
    const catalog = packSet.catalog(set);
    return { sample: suiteSample(catalog.suite(suite)!, catalog, set), times: TUNING_FIGHTS };
  },
  audit({ builds, encounters, set, iterations, pairs }, packSet) {
    const catalog = packSet.catalog(set);
    const ids = selectIds(catalog, 'builds', builds);
    const options =
      ids.reduce(
        (sum, id) => sum + (catalog.entry('builds', id) ? auditedSpace(catalog, id).options.length : 0),
        0,
      ) / ids.length;
    const places = selectIds(catalog, 'encounters', encounters).length;
    const pairings = ids.length * places;
    const combinations =
      Math.min(pairs, Math.max(FEWEST_PAIR_TRIALS, options ** 2 / 2)) + pairs / PAIRS_PER_BUILD;
    // Any support may look dead, and is then fought at length, with and without it.
    const confirming = (2 * catalog.ids('supports').length * MOST_ITERATIONS) / iterations / pairings;
    return {
      sample: { builds, encounters, set, iterations },
      times: [options / 4, 2 * options + combinations / places + confirming],
    };
  },
};

/** Foretells the cost of work from pilot fights, before any reuse. It refuses what the work itself would. */
export function estimateCost<Kind extends WorkKind>(input: StudyInput<Kind>, threads: number): Cost {
  checkStudy(input);
  const packs: StudyPacks = { content: Object.values(input.packs).at(-1)! };
  const { sample, times, compiles = 0 } = MODELS[input.kind](input.request, new PackSet(packs));
  const effort = input.kind === 'sweep' ? {} : { iterations: 1 };
  const plain: SweepRequest = { builds: 'all', encounters: 'all', axes: [], metric: 'dps', seed: 1, set: {} };
  const { cells, fights, events } = estimateSweep({ ...plain, ...effort, ...sample }, packs, threads);
  if (cells === 0) return { fights: [0, 0], seconds: [0, 0] };
  const secondsAt = (factor: number): number =>
    expectedSeconds(fights * factor, events * factor, cells + fights * factor * compiles) / threads;
  return {
    fights: [Math.round(fights * times[0]), Math.round(fights * times[1])],
    seconds: [secondsAt(times[0]), secondsAt(times[1])],
  };
}
