import { count, seconds, type Bench, type Figure } from '../benchmark';
import { trialsIn } from '../processes';
import { AREA, DUEL, fight, PROJECTILE, RAID, SHORT_DUEL, type Workload } from '../workloads';

const PACKS = [
  { name: 'duel', workload: DUEL, atLeast: 20 },
  { name: 'short duel', workload: SHORT_DUEL, atLeast: 20 },
  { name: 'raid', workload: RAID },
  { name: 'area', workload: AREA },
  { name: 'projectile', workload: PROJECTILE },
];

const TIMED_RUNS = 5;

/** The best of several runs of each, taken in turns so that a busy spell slows both. */
async function timeCost(
  name: string,
  { content, build, encounter }: Workload,
  fights: number,
): Promise<Figure> {
  const best = { sharp: Infinity, plain: Infinity };
  for (let run = 0; run < TIMED_RUNS; run++) {
    for (const way of ['sharp', 'plain'] as const) {
      const args = [way, content, build, encounter, String(fights)];
      best[way] = Math.min(best[way], await trialsIn<number>('luck-cost.ts', args));
    }
  }
  return {
    what: `${name}: time a fight, over that with its luck left in`,
    value: best.sharp / best.plain,
    unit: 'times',
    atMost: 1.1,
    from: `CPU time of ${seconds(best.sharp)} and ${seconds(best.plain)} for ${count(fights)} fights, the best of ${TIMED_RUNS}`,
  };
}

/** The gains are seeded, so they are the same on any machine. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const fights = scaled(20_000);
  for (const { name, workload, atLeast } of PACKS) {
    const { stdev, ci95 } = (await fight(workload, fights)).answer.dps;
    const plain = (1.96 * stdev) / Math.sqrt(fights);
    yield {
      what: `${name}: fewer fights for the same interval of DPS`,
      value: (plain / ci95) ** 2,
      unit: 'times',
      atLeast,
      from: `± ${ci95.toPrecision(3)} in place of ± ${plain.toPrecision(3)}, from ${count(fights)} fights`,
    };
  }
  yield timeCost('duel', DUEL, fights);
}
