import { orRefusal, Refusal } from '@quintain/model';
import { withArena } from './arenas';
import { fightBlocks } from './fight-blocks';
import { fightShares } from './fight-shares';
import type { Job } from './jobs';
import type { Slice } from './orders';
import { failedTally, mergeSums, type Piece, type Tally } from './tally';

/** A fight that is refused gives a failed tally. */
export function runSlice(slice: Slice): Tally {
  const { detail, from, to } = slice;
  const tally = orRefusal(() =>
    withArena(slice, (arena) =>
      detail.kind === 'shares' ? fightShares(arena, detail, slice) : fightBlocks(arena.fight, slice),
    ),
  );
  if (tally instanceof Refusal) return failedTally(from, to, tally.diagnostics);
  return from === 0 ? { ...tally, blocks: [tally.blocks.reduce(mergeSums)] } : tally;
}

export function runJob(job: Job): Piece[] {
  return job.slices.map((slice) => ({ order: slice.order, tally: runSlice(slice), reused: false }));
}
