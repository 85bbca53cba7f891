import { count, type Bench, type Figure } from '../benchmark';
import { measureCeiling } from '../hard-wired-duel';
import { PEER_KITS } from '../peer';
import { AREA, DUEL, fight, PROJECTILE, RAID, starter, type Simulated, type Workload } from '../workloads';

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

/** On one thread. A short run is taken from a long one, to leave out start-up. */
async function speedOf(workload: Workload, iterations: number): Promise<Simulated & { rate: number }> {
  const warmUp = Math.ceil(iterations / 4);
  const short = await fight(workload, warmUp, '--threads', 1);
  const long = await fight(workload, warmUp + iterations, '--threads', 1);
  return { ...long, rate: iterations / (long.cpuSeconds - short.cpuSeconds) };
}

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const ceiling = measureCeiling();
  yield {
    what: 'the ceiling: damage events a CPU-second',
    value: ceiling.eventsPerCpuSecond,
    unit: 'count',
    from: `${ceiling.dps.toFixed(1)} DPS, from ${count(ceiling.eventsPerFight)} hits, misses and ticks a fight`,
  };
  for (const { name, workload, iterations, atLeast } of PACKS) {
    const { rate, answer } = await speedOf(workload, scaled(iterations));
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
    const { rate } = await speedOf(workload, scaled(10 * peerRate));
    yield {
      what: `${workload.build}: fights a CPU-second, over wowsims`,
      value: rate / peerRate,
      unit: 'times',
      atLeast: 3,
      from: `${count(rate)} and ${count(peerRate)}`,
    };
  }
}
