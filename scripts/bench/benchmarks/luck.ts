import { count, type Bench, type Figure } from '../benchmark';
import { AREA, DUEL, fight, PROJECTILE, RAID, SHORT_DUEL } from '../workloads';

const PACKS = [
  { name: 'duel', workload: DUEL, atLeast: 20 },
  { name: 'short duel', workload: SHORT_DUEL, atLeast: 20 },
  { name: 'raid', workload: RAID },
  { name: 'area', workload: AREA },
  { name: 'projectile', workload: PROJECTILE },
];

/** Seeded, so the figures are the same on any machine. */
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
}
