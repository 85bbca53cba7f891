import { count, type Bench, type Figure } from '../benchmark';
import { AREA, DUEL, fight, PROJECTILE, RAID } from '../workloads';

/** Iterations that take each pack a few seconds. */
const PACKS = [
  { name: 'duel', workload: DUEL, iterations: 60_000 },
  { name: 'opener', workload: { ...DUEL, encounter: 'opener' }, iterations: 1_000_000 },
  { name: 'area', workload: AREA, iterations: 20_000 },
  { name: 'projectile', workload: PROJECTILE, iterations: 20_000 },
  { name: 'raid', workload: RAID, iterations: 10_000 },
];

/** The resolver's speed on one thread. A short run is taken from a long one, to leave out start-up. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  for (const { name, workload, iterations } of PACKS) {
    const warmUp = iterations / 20;
    const short = await fight(workload, warmUp, '--threads', 1);
    const long = await fight(workload, warmUp + scaled(iterations), '--threads', 1);
    const rate = scaled(iterations) / (long.cpuSeconds - short.cpuSeconds);
    const { hits, misses, ticks } = long.answer.counts;
    const events = hits + misses + ticks;
    yield {
      what: `${name}: fights a CPU-second`,
      value: rate,
      unit: 'count',
      from: `${count(events)} hits, misses and ticks a fight: ${count(rate * events)} a CPU-second`,
    };
  }
}
