import type { Cell, SweepRequest } from '@quintain/contracts';
import type { Tally } from '@quintain/simulation';
import type { Matchup } from '../matchup';
import { WINDOW } from '../rounds';
import { sharesAsks, sharesOf } from '../shares';
import type { Ask } from '../study';
import type { Grid } from './grid';

/** Cells that lack only their provenance. The fights of the first `asked` have been asked for. */
export interface SharesQueue {
  readonly cells: Cell[];
  asked: number;
}

function matchupOf(cell: Cell, grid: Grid): Matchup {
  return grid.cellAt(cell.index).matchup as Matchup;
}

export function askShares(queue: SharesQueue, grid: Grid, request: SweepRequest): Ask[] {
  const asks: Ask[] = [];
  while (queue.asked < queue.cells.length && asks.length < WINDOW) {
    const cell = queue.cells[queue.asked++]!;
    asks.push(...sharesAsks(matchupOf(cell, grid), request, cell.iterations));
  }
  return asks;
}

/** Takes the answered cells off the queue. One whose masked fights were refused keeps its other figures. */
export function takeShares(
  queue: SharesQueue,
  answers: readonly Tally[],
  grid: Grid,
  request: SweepRequest,
): Cell[] {
  const cells = queue.cells.splice(0, queue.asked);
  queue.asked = 0;
  let place = 0;
  return cells.map((cell) => {
    const matchup = matchupOf(cell, grid);
    const tallies = answers.slice(place, (place += sharesAsks(matchup, request, cell.iterations).length));
    const failure = tallies.find((tally) => tally.failure)?.failure;
    if (failure) return { ...cell, diagnostics: [...cell.diagnostics, ...failure] };
    const fought = { iterations: cell.iterations, dps: cell.dps!, score: cell.score! };
    return { ...cell, ...sharesOf(matchup, request, fought, tallies) };
  });
}
