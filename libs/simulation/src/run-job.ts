import { orRefusal, Refusal } from '@quintain/model';
import { withArena, type Arena } from './arenas';
import { fightBlocks } from './fight-blocks';
import { fightOverlap } from './fight-overlap';
import { fightShares } from './fight-shares';
import type { Job } from './jobs';
import type { FightRange } from './ranges';
import { failedTally, foldBlocks, type RangeTally, type Tally } from './tally';

function fightByDetail(range: FightRange, arena: Arena): Tally {
  const { detail } = range;
  if (detail.kind === 'shares') return fightShares(arena, detail, range);
  if (detail.kind !== 'overlap') return fightBlocks(arena.fight, range);
  return withArena(detail.other, (other) => fightOverlap([arena.fight, other.fight], detail, range));
}

/** A fight that is refused gives a failed tally. */
export function fightRange(range: FightRange): Tally {
  const { from, to } = range;
  const tally = orRefusal(() =>
    withArena(range, (arena) => fightByDetail(range, arena), { totals: range.detail.kind === 'full' }),
  );
  if (tally instanceof Refusal) return failedTally(from, to, tally.diagnostics);
  return from === 0 ? foldBlocks(tally) : tally;
}

export function runJob(job: Job): RangeTally[] {
  return job.ranges.map((range) => ({ ask: range.ask, tally: fightRange(range), reused: false }));
}
