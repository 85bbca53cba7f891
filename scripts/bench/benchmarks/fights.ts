import { count, type Bench, type Figure } from '../benchmark';
import { measureCeiling } from '../hard-wired-duel';
import { PEER_KITS } from '../peer';
import { AREA, DUEL, PROJECTILE, RAID, starter, warmCost } from '../workloads';

/** Iterations that take each pack a few seconds, and the share of the ceiling that it should reach. */
const PACKS = [
  { name: 'duel', workload: DUEL, iterations: 60_000, atLeast: 0.3 },
  { name: 'area', workload: AREA, iterations: 20_000, atLeast: 0.5 },
  { name: 'projectile', workload: PROJECTILE, iterations: 20_000, atLeast: 0.14 },
  { name: 'raid', workload: RAID, iterations: 8_000 },
  {
    name: 'sunken_chapel',
    workload: starter('stormcaller', 'sunken_chapel'),
    iterations: 100_000,
    atLeast: 0.08,
  },
  {
    name: 'barrow_gauntlet',
    workload: starter('pyromancer', 'barrow_gauntlet'),
    iterations: 100_000,
    atLeast: 0.14,
  },
];

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const ceiling = measureCeiling();
  yield {
    what: 'the ceiling: damage events a CPU-second',
    value: ceiling.eventsPerCpuSecond,
    unit: 'count',
    from: `${ceiling.dps.toFixed(1)} DPS, from ${count(ceiling.eventsPerFight)} hits, misses and ticks a fight`,
  };
  for (const { name, workload, iterations, atLeast } of PACKS) {
    const { secondsPerFight, answer } = await warmCost(workload, scaled(iterations));
    const rate = 1 / secondsPerFight;
    const events = answer.counts.hits + answer.counts.misses + answer.counts.ticks;
    yield {
      what: `${name}: share of the ceiling`,
      value: (rate * events) / ceiling.eventsPerCpuSecond,
      unit: 'share',
      atLeast,
      from: `${answer.dps.mean.toFixed(1)} DPS, ${count(rate)} fights and ${count(rate * events)} damage events a CPU-second`,
    };
  }
  for (const { workload, rate: peerRate } of PEER_KITS) {
    const rate = 1 / (await warmCost(workload, scaled(10 * peerRate))).secondsPerFight;
    yield {
      what: `${workload.build}: fights a CPU-second, over wowsims`,
      value: rate / peerRate,
      unit: 'times',
      atLeast: 3,
      from: `${count(rate)} and ${count(peerRate)}`,
    };
  }
}
