import type { Fight } from '@quintain/combat';
import { isDefeat, SERIES } from '@quintain/model';
import { momentsOf } from '@quintain/statistics';
import { LuckLog } from './luck-log';
import { BLOCK_SIZE, blockRanges, type FightRange } from './ranges';
import { SeriesLog } from './series-log';
import type { Sums, Tally } from './tally';
import { landingsOf } from './totals';

/** Fights a range once, with nothing masked, on a fight that has no sums yet. Its blocks are left apart. */
export function fightBlocks(fight: Fight, { scenario, seed, detail, from, to }: FightRange): Tally {
  const isCell = detail.kind === 'cell';
  const logs = (isCell ? detail.series : SERIES).map((series) => new SeriesLog(series, isCell));
  const luckLog = new LuckLog(fight, scenario.encounter.duration);
  const durations = new Float64Array(BLOCK_SIZE);
  let [won, lost, drawn] = [0, 0, 0];

  const fightOnce = (iteration: number, place: number): void => {
    const summary = fight.run(seed, iteration);
    for (const log of logs) log.add(summary, iteration);
    luckLog.add(summary);
    durations[place] = summary.seconds;
    if (summary.outcome === 'won') won++;
    else if (isDefeat(summary.outcome)) lost++;
    if (summary.outcome === 'drawn') drawn++;
  };

  // A function of its own, or its loop would have the optimizer spend time on all that closes a block.
  const fightBlock = (start: number, end: number): void => {
    for (let iteration = start; iteration < end; iteration++) fightOnce(iteration, iteration - start);
  };

  const blocks = blockRanges(from, to).map(([start, end]): Sums => {
    fightBlock(start, end);
    const { luck, isRisky, unseen } = luckLog.closeBlock();
    const { mayRunDry } = fight;
    const kept = isCell ? { usage: fight.takeUsage() } : { totals: fight.takeTotals() };
    // It may be a finisher that waits for a rare streak.
    const hasIdleSkill = landingsOf(kept.usage ?? kept.totals).some(({ landings }) => landings === 0);
    const sums: Sums = {
      // Warnings need this even where the series is not kept.
      tracks: { duration: { moments: momentsOf(durations, end - start) } },
      riskyFights: isRisky || mayRunDry || hasIdleSkill ? end - start : 0,
      ...(unseen && { unseen }),
      ...kept,
    };
    for (const log of logs) log.closeBlock(sums, luck);
    return sums;
  });
  const sketches = Object.fromEntries(logs.flatMap((log) => Object.entries(log.sketches())));
  return { from, to, won, lost, drawn, sketches, blocks };
}
