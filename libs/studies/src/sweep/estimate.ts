import type { SweepEstimate, SweepRequest } from '@quintain/contracts';
import { LIMITS, orRefusal, parseMetric, Refusal } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { FIRST_LOOK, nextLook } from '@quintain/statistics';
import { refuseTooManyEvents } from '../limits';
import type { Matchup } from '../matchup';
import { shareOf } from '../percentage';
import { costFactor } from '../shares';
import { PackSet, type StudyPacks } from '../pack-set';
import { Grid, iterationLimit } from './grid';

const SAMPLED_CELLS = 12;
/** Sampling stops after this many events, so that a sweep of long fights is still answered quickly. */
const SAMPLE_EVENTS = 2_000_000;
const SPREAD_FIGHTS = 100;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Foretells where precision will stop, from the spread of a few fights. */
function likelyIterations(matchup: Matchup, request: SweepRequest, eventsPerFight: number): number {
  if (request.precision === undefined) return iterationLimit(request);
  const metric = parseMetric(request.metric);
  const to = Math.min(SPREAD_FIGHTS, Math.floor(SAMPLE_EVENTS / SAMPLED_CELLS / eventsPerFight));
  if (to < SPREAD_FIGHTS / 10) return FIRST_LOOK;
  const detail = sim.cellDetail(metric.series);
  const tally = sim.fightRange({ ...matchup, seed: request.seed, detail, from: 0, to });
  let iterations = FIRST_LOOK;
  const isEnough = (): boolean =>
    sim.isPrecise(tally, metric, shareOf(request.precision!) * Math.sqrt(iterations / to));
  while (!tally.failure && iterations < LIMITS.iterations && !isEnough()) {
    iterations = nextLook(iterations, LIMITS.iterations);
  }
  return iterations;
}

/** Scales up from pilot fights of cells that are spread over the grid. Refuses a sweep past the event limit. */
export function estimateWork(grid: Grid, request: SweepRequest): { fights: number; events: number } {
  let [sampled, fights, events, spent] = [0, 0, 0, 0];
  for (; sampled < Math.min(SAMPLED_CELLS, grid.size) && spent < SAMPLE_EVENTS; sampled++) {
    const index =
      grid.size > SAMPLED_CELLS ? Math.floor(((sampled * GOLDEN_RATIO) % 1) * grid.size) : sampled;
    const { matchup } = grid.cellAt(index);
    if (matchup instanceof Refusal) continue;
    const eventsPerFight = orRefusal(() => sim.pilotEvents(matchup, request.seed, 1));
    spent += eventsPerFight instanceof Refusal ? LIMITS.instantEvents : eventsPerFight;
    if (eventsPerFight instanceof Refusal) continue;
    const iterations = likelyIterations(matchup, request, eventsPerFight);
    fights += iterations;
    events += iterations * eventsPerFight;
  }
  const scale = (grid.size / sampled) * (request.top === undefined ? costFactor(request) : 1);
  refuseTooManyEvents(events * scale);
  return { fights: Math.round(fights * scale), events: Math.round(events * scale) };
}

/** A dry run. It makes every refusal that the sweep itself would make before starting. */
export function estimateSweep(request: SweepRequest, packs: StudyPacks, threads: number): SweepEstimate {
  const grid = new Grid(request, new PackSet(packs));
  const { fights, events } = estimateWork(grid, request);
  const expectedSeconds = sim.expectedSeconds(fights, events, grid.size) / threads;
  return { cells: grid.size, fights, events, expectedSeconds };
}
