import { count, seconds, type Figure } from '../benchmark';
import { PEER_KITS } from '../peer';
import { simulate, warmCost } from '../workloads';

const PRECISION = 0.0002;

/** The peer's time is that of its fights alone. Ours is first the whole command's, and then that of as many warm fights. */
export async function* measure(): AsyncIterable<Figure> {
  for (const { workload, dps, stdev, rate } of PEER_KITS) {
    const { answer, cpuSeconds } = await simulate(
      workload,
      '--precision',
      `${100 * PRECISION}%`,
      '--no-provenance',
      '--threads',
      1,
    );
    const peerFights = ((1.96 * stdev) / (PRECISION * dps)) ** 2;
    yield {
      what: `${workload.build}: sooner than wowsims to an interval of ${100 * PRECISION}% of DPS`,
      value: peerFights / rate / cpuSeconds,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(cpuSeconds)} for ${count(answer.iterations)} fights, and ${seconds(peerFights / rate)} for ${count(peerFights)}`,
    };
    const { secondsPerFight } = await warmCost(workload, 3 * answer.iterations, {
      warmUp: answer.iterations,
    });
    const warm = secondsPerFight * answer.iterations;
    yield {
      what: `${workload.build}: the same, by the fights alone`,
      value: peerFights / rate / warm,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(warm)}`,
    };
  }
}
