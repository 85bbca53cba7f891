import { count, seconds, type Figure } from '../benchmark';
import { PEER_KITS } from '../peer';
import { simulate, warmCost, type Workload } from '../workloads';

const PRECISION = 0.0002;

/** Where a run stops depends on its luck. */
const SEEDS = 5;

async function meanRunOf(workload: Workload): Promise<{ cpuSeconds: number; iterations: number }> {
  const options = ['--precision', `${100 * PRECISION}%`, '--no-provenance', '--threads', 1];
  let [cpuSeconds, iterations] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = await simulate(workload, ...options, '--seed', seed);
    cpuSeconds += run.cpuSeconds;
    iterations += run.answer.iterations;
  }
  return { cpuSeconds: cpuSeconds / SEEDS, iterations: Math.round(iterations / SEEDS) };
}

/** The peer's time is that of its fights alone. Ours is first the whole command's, and then that of as many warm fights. */
export async function* measure(): AsyncIterable<Figure> {
  for (const { workload, dps, stdev, rate } of PEER_KITS) {
    const { cpuSeconds, iterations } = await meanRunOf(workload);
    const peerFights = ((1.96 * stdev) / (PRECISION * dps)) ** 2;
    yield {
      what: `${workload.build}: sooner than wowsims to an interval of ${100 * PRECISION}% of DPS`,
      value: peerFights / rate / cpuSeconds,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(cpuSeconds)} for ${count(iterations)} fights, and ${seconds(peerFights / rate)} for ${count(peerFights)}`,
    };
    const { secondsPerFight } = await warmCost(workload, 3 * iterations, {
      warmUp: iterations,
    });
    const warm = secondsPerFight * iterations;
    yield {
      what: `${workload.build}: the same, by the fights alone`,
      value: peerFights / rate / warm,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(warm)}`,
    };
  }
}
