import { diffCatalogs, type PackCatalog } from '@quintain/catalog';
import type { Change, CompareRequest, CompareResult } from '@quintain/contracts';
import { atLevel, parseMetric, Refusal } from '@quintain/model';
import { AskList } from '../ask-list';
import { refuseTooManyCells } from '../limits';
import { tryMatchup, type Matchup } from '../matchup';
import { carry, isLastRound, nextWindow, openRounds, WINDOW, windowProgress, type Rounds } from '../rounds';
import { selectAcross } from '../selection';
import type { PackSet } from '../pack-set';
import type { Ask, Study } from '../study';
import { causesOf, type Side } from './causes';
import { judgeOverlap, judgePair, type AskedPair, type Judgment } from './judge';
import { weighMoves } from './verdict';

interface State {
  readonly builds: readonly string[];
  readonly encounters: readonly string[];
  readonly rounds: Rounds;
  readonly settled: [index: number, change: Change][];
  window: AskedPair[];
  /** Pairs of the last window that wait for their overlaps. */
  blurred: Judgment[];
}

type Catalogs = readonly [before: PackCatalog, after: PackCatalog];

function catalogsOf(request: CompareRequest, packSet: PackSet): Catalogs {
  return [packSet.catalog(atLevel(request.level), 'before'), packSet.catalog(request.set, 'after')];
}

function linkPair(state: State, catalogs: Catalogs, index: number): [string, string, [Side, Side]] {
  const build = state.builds[Math.floor(index / state.encounters.length)]!;
  const encounter = state.encounters[index % state.encounters.length]!;
  const side = (catalog: PackCatalog): Side => ({
    catalog,
    matchup: tryMatchup(catalog, build, encounter),
  });
  return [build, encounter, [side(catalogs[0]), side(catalogs[1])]];
}

/** One broken pair spoils no other, but a comparison with nothing to compare is bad input. */
function refuseIfNoPairLinks(state: State, catalogs: Catalogs): void {
  let first: Refusal | undefined;
  for (let index = 0; index < state.rounds.items; index++) {
    const matchups = linkPair(state, catalogs, index)[2].map(({ matchup }) => matchup);
    const refusal = matchups.find((matchup) => matchup instanceof Refusal);
    if (!refusal) return;
    first ??= refusal;
  }
  throw first!;
}

function askWindow(state: State, indexes: number[], request: CompareRequest, packSet: PackSet): Ask[] {
  const catalogs = catalogsOf(request, packSet);
  const edits = diffCatalogs(...catalogs);
  const list = new AskList(request.seed, [parseMetric(request.metric).series], state.rounds);
  state.window = indexes.map((index) => {
    const [build, encounter, sides] = linkPair(state, catalogs, index);
    const [before, after] = [sides[0].matchup, sides[1].matchup];
    return {
      index,
      build,
      encounter,
      causes: causesOf(edits, sides, build, encounter),
      diagnostics: [
        ...(before instanceof Refusal ? before.diagnostics : []),
        ...(after instanceof Refusal ? after.diagnostics : after.warnings),
      ],
      sides: [before, after].map((matchup) =>
        matchup instanceof Refusal
          ? null
          : { place: list.add(matchup), members: matchup.members, path: matchup.path },
      ),
      identical:
        !(before instanceof Refusal || after instanceof Refusal) && before.scenarioKey === after.scenarioKey,
    };
  });
  return list.asks;
}

function askOverlaps(state: State, request: CompareRequest, packSet: PackSet): Ask[] {
  const catalogs = catalogsOf(request, packSet);
  const { iterations, resumeAt } = state.rounds;
  const { series } = parseMetric(request.metric);
  return state.blurred.map(({ index }) => {
    const [before, after] = linkPair(state, catalogs, index)[2].map(({ matchup }) => {
      const { scenario, scenarioKey } = matchup as Matchup;
      return { scenario, scenarioKey };
    });
    const detail = { kind: 'overlap', series, other: after! } as const;
    return { ...before!, seed: request.seed, detail, iterations, resumeAt };
  });
}

function settle({ rounds, settled }: State, { index, change, metric, survival }: Judgment): void {
  const { verdict, isFinal } = weighMoves(metric!, survival);
  if (isFinal || isLastRound(rounds)) settled.push([index, { ...change, verdict }]);
  else carry(rounds, index);
}

export const compare: Study<CompareRequest, State, CompareResult> = {
  start(request, packSet) {
    const catalogs = catalogsOf(request, packSet);
    const builds = selectAcross(catalogs, ['builds', 'parties'], request.builds);
    const encounters = selectAcross(catalogs, ['encounters'], request.encounters);
    const pairs = builds.length * encounters.length;
    refuseTooManyCells(pairs, 'builds');
    const state = {
      builds,
      encounters,
      rounds: openRounds(pairs, request.iterations),
      settled: [],
      window: [],
      blurred: [],
    };
    refuseIfNoPairLinks(state, catalogs);
    return state;
  },

  advance(state, tallies, request, packSet) {
    const { rounds } = state;
    const judgments = [
      ...state.window.map((pair) => judgePair(pair, tallies, rounds, request)),
      ...state.blurred.map((judgment, place) => judgeOverlap(judgment, tallies[place]!, request)),
    ];
    for (const judgment of judgments) if (judgment.metric) settle(state, judgment);
    state.window = [];
    state.blurred = judgments.filter(({ metric }) => !metric);
    if (state.blurred.length > 0) {
      return { state, asks: askOverlaps(state, request, packSet), progress: windowProgress(rounds, 0) };
    }
    const indexes = nextWindow(rounds, WINDOW / 2);
    if (indexes.length > 0) {
      const asks = askWindow(state, indexes, request, packSet);
      return { state, asks, progress: windowProgress(rounds, indexes.length) };
    }
    const { engine, content: before } = packSet.versions('before');
    const { seed, metric, tolerance } = request;
    const changes = state.settled.sort((a, b) => a[0] - b[0]).map(([, change]) => change);
    return {
      result: { engine, before, after: packSet.versions('after').content, seed, metric, tolerance, changes },
    };
  },
};
