import { diffCatalogs, type PackCatalog } from '@quintain/catalog';
import type { Change, CompareRequest, CompareResult } from '@quintain/contracts';
import { parseMetric, Refusal } from '@quintain/model';
import { AskList } from '../ask-list';
import { refuseTooManyCells } from '../limits';
import { tryMatchup } from '../matchup';
import { carry, isLastRound, nextWindow, openRounds, WINDOW, windowProgress, type Rounds } from '../rounds';
import { selectAcross } from '../selection';
import type { Shelf } from '../shelf';
import type { Ask, Study } from '../study';
import { causesOf, type Side } from './causes';
import { judgePair, type AskedPair } from './judge';

interface State {
  readonly builds: readonly string[];
  readonly encounters: readonly string[];
  readonly rounds: Rounds;
  readonly settled: [index: number, change: Change][];
  window: AskedPair[];
}

type Catalogs = readonly [before: PackCatalog, after: PackCatalog];

function catalogsOf(request: CompareRequest, shelf: Shelf): Catalogs {
  return [shelf.catalog({}, 'before'), shelf.catalog(request.set, 'after')];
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

function askWindow(state: State, indexes: number[], request: CompareRequest, shelf: Shelf): Ask[] {
  const catalogs = catalogsOf(request, shelf);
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

export const compare: Study<CompareRequest, State, CompareResult> = {
  start(request, shelf) {
    const catalogs = catalogsOf(request, shelf);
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
    };
    refuseIfNoPairLinks(state, catalogs);
    return state;
  },

  advance(state, tallies, request, shelf) {
    const { rounds } = state;
    for (const pair of state.window) {
      const change = judgePair(pair, tallies, rounds, request);
      const undecided = change.verdict === 'inconclusive' && change.difference !== null;
      if (undecided && !isLastRound(rounds)) carry(rounds, pair.index);
      else state.settled.push([pair.index, change]);
    }
    const indexes = nextWindow(rounds, WINDOW / 2);
    if (indexes.length > 0) {
      const asks = askWindow(state, indexes, request, shelf);
      return { state, asks, progress: windowProgress(rounds, indexes.length) };
    }
    const { engine, content: before } = shelf.versions('before');
    const { seed, metric, tolerance } = request;
    const changes = state.settled.sort((a, b) => a[0] - b[0]).map(([, change]) => change);
    return {
      result: { engine, before, after: shelf.versions('after').content, seed, metric, tolerance, changes },
    };
  },
};
