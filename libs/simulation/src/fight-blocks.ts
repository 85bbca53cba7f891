import type { Fight } from '@quintain/combat';
import { lanesOf, momentsOf, SketchBuilder } from '@quintain/statistics';
import { BLOCK_SIZE, blockRanges, SERIES, type Series, type Slice } from './orders';
import type { Sums, Tally } from './tally';

/** One series of the block in hand. */
class Column {
  readonly values = new Float64Array(BLOCK_SIZE);
  readonly iterations = new Int32Array(BLOCK_SIZE);
  count = 0;

  push(value: number, iteration: number): void {
    this.values[this.count] = value;
    this.iterations[this.count++] = iteration;
  }
}

const columns: Readonly<Record<Series, Column>> = {
  dps: new Column(),
  duration: new Column(),
  timeToKill: new Column(),
  damageTaken: new Column(),
  winRate: new Column(),
};

/** Fills the columns, and returns how many fights were lost. */
function fightBlock(fight: Fight, seed: number, from: number, to: number): number {
  for (const series of SERIES) columns[series].count = 0;
  let lost = 0;
  for (let iteration = from; iteration < to; iteration++) {
    const { outcome, seconds, dps, damageTaken } = fight.run(seed, iteration);
    columns.dps.push(dps, iteration);
    columns.duration.push(seconds, iteration);
    columns.damageTaken.push(damageTaken, iteration);
    columns.winRate.push(outcome === 'won' ? 1 : 0, iteration);
    if (outcome === 'won') columns.timeToKill.push(seconds, iteration);
    else if (outcome === 'lost') lost++;
  }
  return lost;
}

/** Fights a slice once, with nothing masked, on a fight that has no sums yet. Its blocks are left apart. */
export function fightBlocks(fight: Fight, { seed, detail, from, to }: Slice): Tally {
  const kept = detail.kind === 'cell' ? detail.series : SERIES;
  const builders = kept.map(() => new SketchBuilder());
  let [won, lost] = [0, 0];

  const blocks = blockRanges(from, to).map(([start, end]): Sums => {
    lost += fightBlock(fight, seed, start, end);
    won += columns.timeToKill.count;
    const totals = fight.takeTotals();
    const { skills, resources } = totals;
    const sums: Sums = {
      moments: { duration: momentsOf(columns.duration.values, columns.duration.count) },
      lanes: {},
      ...(detail.kind === 'full' ? { totals } : { usage: { skills, resources } }),
    };
    kept.forEach((series, index) => {
      const { values, iterations, count } = columns[series];
      sums.moments[series] = momentsOf(values, count);
      if (detail.kind === 'cell') sums.lanes[series] = lanesOf(values, iterations, count);
      if (series === 'winRate') return;
      for (let i = 0; i < count; i++) builders[index]!.add(values[i]!, iterations[i]!);
    });
    return sums;
  });
  const sketches = Object.fromEntries(kept.map((series, index) => [series, builders[index]!.build()]));
  return { from, to, won, lost, sketches, blocks };
}
