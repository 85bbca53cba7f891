import { orRefusal, Refusal } from '@quintain/model';
import { withArena, type Arena } from './arenas';
import { fightBlocks } from './fight-blocks';
import { fightOverlap } from './fight-overlap';
import { fightShares } from './fight-shares';
import type { Job } from './jobs';
import type { Slice } from './orders';
import { failedTally, foldBlocks, type Piece, type Tally } from './tally';

function fightSlice(slice: Slice, arena: Arena): Tally {
  const { detail } = slice;
  if (detail.kind === 'shares') return fightShares(arena, detail, slice);
  if (detail.kind !== 'overlap') return fightBlocks(arena.fight, slice);
  return withArena(detail.other, (other) => fightOverlap([arena.fight, other.fight], detail, slice));
}

/** A fight that is refused gives a failed tally. */
export function runSlice(slice: Slice): Tally {
  const { from, to } = slice;
  const tally = orRefusal(() =>
    withArena(slice, (arena) => fightSlice(slice, arena), { totals: slice.detail.kind === 'full' }),
  );
  if (tally instanceof Refusal) return failedTally(from, to, tally.diagnostics);
  return from === 0 ? foldBlocks(tally) : tally;
}

export function runJob(job: Job): Piece[] {
  return job.slices.map((slice) => ({ order: slice.order, tally: runSlice(slice), reused: false }));
}
