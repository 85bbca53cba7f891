import type { Fight } from '@quintain/combat';
import { isDefeat, SERIES } from '@quintain/model';
import { momentsOf } from '@quintain/statistics';
import { LuckLog } from './luck-log';
import { BLOCK_SIZE, blockRanges, type FightRange } from './ranges';
import { SeriesLog } from './series-log';
import type { Sums, Tally } from './tally';

/** Fights a range once, with nothing masked, on a fight that has no sums yet. Its blocks are left apart. */
export function fightBlocks(fight: Fight, { scenario, seed, detail, from, to }: FightRange): Tally {
  const isCell = detail.kind === 'cell';
  const logs = (isCell ? detail.series : SERIES).map((series) => new SeriesLog(series, isCell));
  const luckLog = new LuckLog(fight, scenario.encounter.duration);
  const durations = new Float64Array(BLOCK_SIZE);
  let [won, lost, drawn] = [0, 0, 0];

  // A function of its own, so that the optimizer does not spend time on what closes a block.
  const fightOnce = (iteration: number, place: number): void => {
    const summary = fight.run(seed, iteration);
    for (const log of logs) log.add(summary, iteration);
    luckLog.add(summary);
    durations[place] = summary.seconds;
    if (summary.outcome === 'won') won++;
    else if (isDefeat(summary.outcome)) lost++;
    if (summary.outcome === 'drawn') drawn++;
  };

  const blocks = blockRanges(from, to).map(([start, end]): Sums => {
    for (let iteration = start; iteration < end; iteration++) fightOnce(iteration, iteration - start);
    const { luck, isRisky } = luckLog.closeBlock();
    const sums: Sums = {
      // Warnings need this even where the series is not kept.
      tracks: { duration: { moments: momentsOf(durations, end - start) } },
      riskyFights: isRisky ? end - start : 0,
      ...(isCell ? { usage: fight.takeUsage() } : { totals: fight.takeTotals() }),
    };
    for (const log of logs) log.closeBlock(sums, luck);
    return sums;
  });
  const sketches = Object.fromEntries(logs.flatMap((log) => Object.entries(log.sketches())));
  return { from, to, won, lost, drawn, sketches, blocks };
}
