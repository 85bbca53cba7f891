import type { Check, PairResult, SuiteRequest, SuiteResult } from '@quintain/contracts';
import { distinct, withoutRepeats, type Diagnostic } from '@quintain/model';
import { warning, type Tally } from '@quintain/simulation';
import { alphaOfEach } from '@quintain/statistics';
import { carry, isLastRound, nextWindow, openRounds, WINDOW, windowProgress, type Rounds } from '../rounds';
import type { ScriptState } from '../script/scripted-study';
import type { PackSet } from '../pack-set';
import type { Study } from '../study';
import { CheckAsker, type AskedCheck } from './ask';
import { bestBuilds, searchesOf, type BestBuilds } from './best-builds';
import { judgeCheck } from './judge';
import { missingBaselineCheck } from './missing-baseline';
import { pairResultOf } from './pair-result';
import { openSuite, planChecks, type SuitePacks } from './plan';

/** Where there are searches, they take most of a run. */
const SEARCHING_SHARE = 0.9;

interface State {
  readonly seed: number;
  readonly rounds: Rounds;
  readonly settled: [index: number, check: Check][];
  window: AskedCheck[];
  results: PairResult[];
  warnings: Diagnostic[];
  /** While the best builds are being searched for. That comes before any check. */
  searching?: ScriptState;
  best?: BestBuilds['found'];
}

function suiteWarnings({ content }: SuitePacks, id: string, lacksBaseline: boolean): Diagnostic[] {
  const own = content.diagnosticsOf('suites', id).filter(({ severity }) => severity === 'warning');
  if (!lacksBaseline) return own;
  return [...own, warning('unknown-reference', `suites.${id}.baseline`, 'This baseline was not at hand.')];
}

/** Rounds only grow, so a pair's latest result is its most precise. */
function keepResults(state: State, tallies: readonly Tally[]): void {
  const keyOf = ({ build, encounter }: Pick<PairResult, 'build' | 'encounter'>): string =>
    JSON.stringify([build, encounter]);
  const fought = state.window
    .filter(({ plan }) => plan.kind !== 'engine' && !plan.search && !plan.set && !plan.watching)
    .flatMap(({ plan: { builds, encounter }, places }) =>
      places.map((place, at) => ({ build: builds[at]!, encounter, tally: tallies[place]! })),
    )
    .filter(({ tally }) => !tally.failure);
  const results = distinct(fought, keyOf).map(({ build, encounter, tally }) =>
    pairResultOf(build, encounter, tally),
  );
  state.results = distinct([...state.results, ...results], keyOf);
}

function settleWindow(state: State, tallies: readonly Tally[], request: SuiteRequest): void {
  const { rounds } = state;
  const alpha = alphaOfEach(rounds.items, rounds.limit);
  for (const asked of state.window) {
    const check = judgeCheck(asked, tallies, request, alpha);
    // The earlier engine can fight no more, so its check has one look.
    const mayGoOn = check.verdict === 'inconclusive' && check.kind !== 'engine' && !isLastRound(rounds);
    if (mayGoOn) carry(rounds, asked.index);
    else state.settled.push([asked.index, check]);
  }
}

function finish(state: State, request: SuiteRequest, packSet: PackSet): Omit<SuiteResult, 'timing'> {
  const checks = state.settled.sort((a, b) => a[0] - b[0]).map(([, check]) => check);
  const counts = { pass: 0, fail: 0, inconclusive: 0 };
  for (const { verdict } of checks) counts[verdict]++;
  return {
    suite: request.suite,
    verdict: (['fail', 'inconclusive'] as const).find((verdict) => counts[verdict] > 0) ?? 'pass',
    ...packSet.versions(),
    baseline:
      packSet.has('baseline') && !request.assertionsOnly ? packSet.versions('baseline').content : null,
    seed: state.seed,
    counts,
    checks,
    results: state.results,
    warnings: state.warnings,
  };
}

export const suite: Study<SuiteRequest, State, SuiteResult> = {
  start(request, packSet) {
    const packs = openSuite(request, packSet);
    const missing = missingBaselineCheck(packs, request);
    const plans = planChecks(packs, request);
    return {
      searching: searchesOf(plans).length > 0 ? bestBuilds.start(request, packSet) : undefined,
      seed: packs.suite.seed,
      rounds: openRounds(plans.length, packs.suite.maxIterations),
      settled: missing ? [[-1, missing]] : [],
      window: [],
      results: [],
      warnings: suiteWarnings(packs, request.suite, missing !== undefined),
    };
  },

  advance(state, tallies, request, packSet) {
    if (state.searching) {
      const turn = bestBuilds.advance(state.searching, tallies, request, packSet);
      if (!('result' in turn)) {
        const [now, then] = turn.progress;
        return {
          state: { ...state, searching: turn.state },
          asks: turn.asks,
          progress: [SEARCHING_SHARE * now, SEARCHING_SHARE * then],
        };
      }
      Object.assign(state, { searching: undefined, best: turn.result.found });
    }
    settleWindow(state, tallies, request);
    keepResults(state, tallies);
    const indexes = nextWindow(state.rounds, WINDOW / 2);
    if (indexes.length === 0) return { result: finish(state, request, packSet) };

    const packs = openSuite(request, packSet);
    const plans = planChecks(packs, request);
    const asker = new CheckAsker(packs, request, packSet, state.rounds, state.best);
    state.window = indexes.map((index) => asker.ask(index, plans[index]!));
    state.warnings = withoutRepeats([...state.warnings, ...asker.warnings]);
    const done = state.best ? SEARCHING_SHARE : 0;
    const [now, then] = windowProgress(state.rounds, indexes.length);
    return { state, asks: asker.asks, progress: [done + (1 - done) * now, done + (1 - done) * then] };
  },
};
