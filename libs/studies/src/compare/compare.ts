import { diffCatalogs, type PackCatalog } from '@quintain/catalog';
import type { Change, CompareRequest, CompareResult, Selection } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { estimateOf, parseMetric, resultWarnings, type Tally } from '@quintain/simulation';
import { alphaOfEach, difference, halfWidth } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { refuseTooManyCells, shareOf } from '../limits';
import { carry, isLastRound, nextWindow, openRounds, WINDOW, windowProgress, type Rounds } from '../rounds';
import { linkMatchup, orRefusal, type Matchup, type Shelf } from '../shelf';
import type { Ask, Study } from '../study';
import { causesOf, type Side } from './causes';
import { verdictOf } from './verdict';

interface AskedSide extends Pick<Matchup, 'members' | 'path'> {
  /** Among the answers. */
  readonly place: number;
}

/** A pair whose fights have been asked for. A side is null if it was refused. */
interface AskedPair extends Pick<Change, 'build' | 'encounter' | 'causes' | 'diagnostics'> {
  readonly index: number;
  readonly sides: readonly (AskedSide | null)[];
  readonly identical: boolean;
}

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

/** An id need only be in one of the packs: a patch may add or remove it. */
export function selectAcross(
  catalogs: Catalogs,
  sections: readonly ('builds' | 'parties' | 'encounters')[],
  selection: Selection,
): string[] {
  const section = sections[0]!;
  const defined = new Set(
    sections.flatMap((name) => catalogs.flatMap((catalog) => catalog.definedIds(name))),
  );
  const ids = selection === 'all' ? [...defined] : [...new Set(selection)];
  const unknown = ids.find((id) => !defined.has(id));
  if (unknown !== undefined) throw new Refusal(catalogs[1].diagnosticsOf(section, unknown));
  if (ids.length === 0) throw Refusal.of('invalid-value', section, `Neither pack has any ${section}.`);
  return ids;
}

function linkPair(state: State, catalogs: Catalogs, index: number): [string, string, [Side, Side]] {
  const build = state.builds[Math.floor(index / state.encounters.length)]!;
  const encounter = state.encounters[index % state.encounters.length]!;
  const side = (catalog: PackCatalog): Side => ({
    catalog,
    matchup: orRefusal(() => linkMatchup(catalog, build, encounter)),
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

/** Where either side's figure would mislead. A warning that the patch leaves standing is given once. */
function fightWarnings({ sides }: AskedPair, fought: readonly (Tally | undefined)[]): Diagnostic[] {
  const [before = [], after = []] = sides.map((side, index) =>
    side && fought[index] ? resultWarnings(fought[index], side.members, side.path) : [],
  );
  const past = before
    .filter(({ message }) => !after.some((standing) => standing.message === message))
    .map((warning) => ({ ...warning, message: `Before the patch: ${warning.message}` }));
  return [...past, ...after];
}

function judgePair(
  pair: AskedPair,
  tallies: readonly Tally[],
  rounds: Rounds,
  request: CompareRequest,
): Change {
  const metric = parseMetric(request.metric);
  const answers = pair.sides.map((side) => (side ? tallies[side.place] : undefined));
  const fought = answers.map((tally) => (tally?.failure ? undefined : tally));
  const [before, after] = fought.map((tally) => tally && estimateOf(tally, metric));
  const [winRateBefore = null, winRateAfter = null] = fought.map((tally) => tally && tally.won / tally.to);
  const gap = before && after && difference(after, before);
  const alpha = alphaOfEach(rounds.items, rounds.limit);
  const judged = gap ? verdictOf(metric, [before, after], shareOf(request.tolerance), alpha) : 'inconclusive';
  const identical = pair.identical && fought[0] !== undefined;
  return {
    build: pair.build,
    encounter: pair.encounter,
    before: before?.value ?? null,
    after: after?.value ?? null,
    difference: gap?.value ?? null,
    ci95: gap ? (identical ? 0 : halfWidth(gap)) : null,
    winRateBefore,
    winRateAfter,
    iterations: rounds.iterations,
    verdict: identical ? 'unchanged' : judged,
    causes: pair.causes,
    diagnostics: [
      ...pair.diagnostics,
      ...answers.flatMap((tally) => tally?.failure ?? []),
      ...fightWarnings(pair, fought),
    ],
  };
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
