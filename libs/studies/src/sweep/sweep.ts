import type { Cell, SweepRequest, SweepSummary } from '@quintain/contracts';
import { parseMetric, Refusal, type Diagnostic } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { alphaOfEach } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { shareOf } from '../percentage';
import { carry, isLastRound, nextWindow, openRounds, windowProgress, type Rounds } from '../rounds';
import type { Overrides } from '../pack-set';
import { selectIds } from '../selection';
import type { Ask, Study } from '../study';
import { cellFigures, invalidCell, seriesOf } from './cells';
import { estimateWork } from './estimate';
import { Grid, iterationLimit, type CellIdentity } from './grid';
import { bestFirst, isOutrun, leadersOf, type Rank, type Runner } from './race';
import { askShares, takeShares, type SharesQueue } from './shares-queue';
import { enterCells, openLedgers, standingsOf, type Ledger } from './standings';

const BEST_WITHOUT_RACE = 10;

/** A cell whose fights have been asked for. `tally` and `baseline` are places among the answers. */
interface AskedCell {
  readonly identity: CellIdentity;
  readonly warnings: readonly Diagnostic[];
  readonly members: readonly string[];
  readonly path: string;
  readonly tally: number;
  readonly baseline: number | null;
}

interface State {
  readonly rounds: Rounds;
  readonly counts: SweepSummary['counts'];
  readonly shares: SharesQueue;
  window: AskedCell[];
  /** The best cells so far of the round in hand, if this is a race. */
  leaders: Runner[];
  best: Rank[];
  /** If the one axis is of rivals. */
  readonly league?: { readonly rivals: readonly string[]; readonly ledgers: Ledger[] };
}

function judgeWindow(state: State, tallies: readonly sim.Tally[], request: SweepRequest): Cell[] {
  const { rounds } = state;
  const { top, precision } = request;
  const metric = parseMetric(request.metric);
  const racing = top !== undefined && !isLastRound(rounds);
  const runners = state.window.map(({ identity, tally }): Runner | null => {
    if (!racing || tallies[tally]!.failure) return null;
    const estimate = sim.meritOf(tallies[tally]!, metric);
    const survival = sim.meanOf(tallies[tally]!, 'survival');
    return { index: identity.index, merit: estimate.value, survival, estimate };
  });
  if (racing)
    state.leaders = leadersOf([...state.leaders, ...runners.filter((runner) => runner !== null)], top);
  const alpha = alphaOfEach(rounds.items, rounds.limit);

  return state.window.flatMap((cell, place): Cell[] => {
    const tally = tallies[cell.tally]!;
    if (tally.failure) return [invalidCell(cell.identity, tally.failure)];
    const runner = runners[place] ?? null;
    const outrun = racing && isOutrun(runner!, state.leaders, top, alpha);
    const precise = precision !== undefined && sim.isPrecise(tally, metric, shareOf(precision));
    if (!outrun && !precise && !isLastRound(rounds)) {
      carry(rounds, cell.identity.index, runner?.merit);
      return [];
    }
    // Somebody dies in most duels, and that is what a match score measures.
    const diagnostics = [...cell.warnings, ...sim.resultWarnings(tally, cell.members, cell.path)].filter(
      ({ code }) => code !== 'party-died' || metric.series !== 'matchScore',
    );
    if (precision !== undefined && !precise && !outrun)
      diagnostics.push(sim.precisionWarning(precision, tally.to));
    const figures = cellFigures(request, tally, cell.baseline === null ? undefined : tallies[cell.baseline]);
    return [{ ...cell.identity, status: outrun ? 'eliminated' : 'done', ...figures, diagnostics }];
  });
}

function askWindow(state: State, indexes: number[], grid: Grid, request: SweepRequest): [Ask[], Cell[]] {
  const list = new AskList(request.seed, seriesOf(request), state.rounds);
  const baselines = new Map<string, number | null>();
  const baselineOf = (identity: CellIdentity, setting: Overrides): number | null => {
    const pair = JSON.stringify([identity.build, identity.encounter, setting]);
    if (!baselines.has(pair)) {
      const matchup = grid.baselineOf(identity, setting);
      baselines.set(pair, matchup instanceof Refusal ? null : list.add(matchup, 'reference'));
    }
    return baselines.get(pair) ?? null;
  };
  const isOwnBaseline = request.axes.every((axis) => 'level' in axis || 'rivals' in axis);
  const invalid: Cell[] = [];
  state.window = indexes.flatMap((index) => {
    const { identity, matchup, setting } = grid.cellAt(index);
    if (matchup instanceof Refusal) {
      invalid.push(invalidCell(identity, matchup.diagnostics));
      return [];
    }
    const { warnings, members, path } = matchup;
    const tally = list.add(matchup);
    return [
      {
        identity,
        warnings,
        members,
        path,
        tally,
        baseline: isOwnBaseline ? tally : baselineOf(identity, setting),
      },
    ];
  });
  return [list.asks, invalid];
}

function record(state: State, rows: readonly Cell[], request: SweepRequest): void {
  for (const { index, status, metric, merit, survival } of rows) {
    state.counts[status]++;
    if (status === 'done' && metric) state.best.push({ index, merit: merit!, survival: survival!.mean });
  }
  if (state.league) enterCells(state.league.ledgers, rows, state.league.rivals);
  state.best.sort(bestFirst).splice(request.top ?? BEST_WITHOUT_RACE);
}

function leagueOf({ catalog, builds }: Grid, { axes: [axis, ...others] }: SweepRequest): State['league'] {
  if (!axis || !('rivals' in axis) || others.length > 0) return undefined;
  return { rivals: selectIds(catalog, 'builds', axis.rivals), ledgers: openLedgers(builds) };
}

export const sweep: Study<SweepRequest, State, SweepSummary> = {
  start(request, packSet) {
    const grid = new Grid(request, packSet);
    estimateWork(grid, request);
    const doubling = request.top !== undefined || request.precision !== undefined;
    return {
      rounds: openRounds(grid.size, iterationLimit(request), doubling),
      counts: { cells: grid.size, done: 0, eliminated: 0, invalid: 0 },
      shares: { cells: [], asked: 0 },
      window: [],
      leaders: [],
      best: [],
      league: leagueOf(grid, request),
    };
  },

  advance(state, tallies, request, packSet) {
    const grid = new Grid(request, packSet);
    const judged = takeShares(state.shares, tallies, grid, request);
    for (const cell of judgeWindow(state, tallies, request))
      (request.provenance && cell.status === 'done' ? state.shares.cells : judged).push(cell);
    if (state.shares.cells.length > 0) {
      state.window = [];
      record(state, judged, request);
      const asks = askShares(state.shares, grid, request);
      return { state, asks, rows: judged, progress: windowProgress(state.rounds, 0) };
    }
    const round = state.rounds.iterations;
    const indexes = nextWindow(state.rounds);
    // Merits pair only with those of the same fights.
    if (state.rounds.iterations !== round) state.leaders = [];
    const [asks, invalid] = askWindow(state, indexes, grid, request);
    const rows = [...judged, ...invalid];
    record(state, rows, request);
    if (indexes.length > 0)
      return { state, asks, rows, progress: windowProgress(state.rounds, indexes.length) };

    const { seed, metric } = request;
    const axes = grid.dimensions.map(({ name }) => name);
    const best = state.best.map(({ index }) => index);
    const standings = state.league && { standings: standingsOf(state.league.ledgers) };
    return {
      rows,
      result: { ...packSet.versions(), seed, metric, axes, counts: state.counts, best, ...standings },
    };
  },
};
