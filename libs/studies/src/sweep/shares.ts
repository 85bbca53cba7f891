import type { Cell } from '@quintain/contracts';
import { planShares, provenanceOf, type SharesRun, type Tally } from '@quintain/simulation';
import { WINDOW } from '../rounds';
import { shareName, type Matchup } from '../shelf';
import type { Ask } from '../study';
import type { Grid } from './grid';

/** Cells that lack only their provenance. The fights of the first `asked` have been asked for. */
export interface SharesQueue {
  readonly cells: Cell[];
  asked: number;
}

function planOf(cell: Cell, grid: Grid, seed: number): [Matchup, SharesRun[]] {
  const matchup = grid.cellAt(cell.index).matchup as Matchup;
  return [matchup, planShares(matchup.scenario, seed, cell.iterations)];
}

export function askShares(queue: SharesQueue, grid: Grid, seed: number): Ask[] {
  const asks: Ask[] = [];
  while (queue.asked < queue.cells.length && asks.length < WINDOW) {
    const [{ scenario, scenarioKey }, runs] = planOf(queue.cells[queue.asked++]!, grid, seed);
    asks.push(...runs.map((run) => ({ scenario, scenarioKey, seed, ...run })));
  }
  return asks;
}

/** Takes the answered cells off the queue. One whose masked fights were refused keeps its other figures. */
export function takeShares(queue: SharesQueue, answers: readonly Tally[], grid: Grid, seed: number): Cell[] {
  const cells = queue.cells.splice(0, queue.asked);
  queue.asked = 0;
  let place = 0;
  return cells.map((cell) => {
    const [matchup, runs] = planOf(cell, grid, seed);
    const tallies = answers.slice(place, (place += runs.length));
    const failure = tallies.find((tally) => tally.failure)?.failure;
    if (failure) return { ...cell, diagnostics: [...cell.diagnostics, ...failure] };
    const fought = { iterations: cell.iterations, dps: cell.dps! };
    const provenance = provenanceOf(matchup.scenario, runs, tallies, fought, (source) =>
      shareName(matchup, source),
    );
    return { ...cell, provenance };
  });
}
