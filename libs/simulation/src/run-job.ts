import { Refusal } from '@quintain/model';
import { withArena } from './arenas';
import { fightBlocks } from './fight-blocks';
import { fightShares } from './fight-shares';
import type { Job } from './jobs';
import type { Slice } from './orders';
import { failedTally, mergeSums, type Piece, type Tally } from './tally';

/** A fight that is refused gives a failed tally. */
export function runSlice(slice: Slice): Tally {
  const { detail, from, to } = slice;
  try {
    const tally = withArena(slice, (arena) =>
      detail.kind === 'shares' ? fightShares(arena, detail, slice) : fightBlocks(arena.fight, slice),
    );
    return from === 0 ? { ...tally, blocks: [tally.blocks.reduce(mergeSums)] } : tally;
  } catch (error) {
    if (error instanceof Refusal) return failedTally(from, to, error.diagnostics);
    throw error;
  }
}

export function runJob(job: Job): Piece[] {
  return job.slices.map((slice) => ({ order: slice.order, tally: runSlice(slice), reused: false }));
}
