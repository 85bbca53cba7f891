import { orRefusal, Refusal } from '@quintain/model';
import { withFight, type CompiledFight } from './compiled-fight';
import { fightBlocks } from './fight-blocks';
import { fightOverlap } from './fight-overlap';
import { fightShares } from './fight-shares';
import { fightWatch } from './fight-watch';
import type { Job } from './jobs';
import type { FightRange } from './ranges';
import { failedTally, foldBlocks, type RangeTally, type Tally } from './tally';

function fightByDetail(range: FightRange, compiled: CompiledFight): Tally {
  const { detail } = range;
  if (detail.kind === 'shares') return fightShares(compiled, detail, range);
  if (detail.kind === 'watch') return fightWatch(compiled.fight, detail.watch, range);
  if (detail.kind !== 'overlap') return fightBlocks(compiled.fight, range);
  return withFight(detail.other, (other) => fightOverlap([compiled.fight, other.fight], detail, range));
}

/** A fight that is refused gives a failed tally. */
export function fightRange(range: FightRange): Tally {
  const { from, to } = range;
  const tally = orRefusal(() =>
    withFight(range, (compiled) => fightByDetail(range, compiled), {
      totals: ['full', 'watch'].includes(range.detail.kind),
    }),
  );
  if (tally instanceof Refusal) return failedTally(from, to, tally.diagnostics);
  return from === 0 ? foldBlocks(tally) : tally;
}

export function runJob(job: Job): RangeTally[] {
  return job.ranges.map((range) => ({ ask: range.ask, tally: fightRange(range), reused: false }));
}
