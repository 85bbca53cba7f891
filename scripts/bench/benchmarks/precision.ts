import { count, seconds, type Figure } from '../benchmark';
import { PEER_KITS } from '../peer';
import { fight, simulate } from '../workloads';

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
    const short = await fight(workload, answer.iterations, '--threads', 1);
    const long = await fight(workload, 4 * answer.iterations, '--threads', 1);
    const warm = (long.cpuSeconds - short.cpuSeconds) / 3;
    yield {
      what: `${workload.build}: the same, by the fights alone`,
      value: peerFights / rate / warm,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(warm)}`,
    };
  }
}
