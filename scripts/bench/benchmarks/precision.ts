import { count, seconds, type Figure } from '../benchmark';
import { PEER_KITS } from '../peer';
import { simulate } from '../workloads';

const PRECISION = 0.0002;

/** Ours is the whole command's time, start-up included. The peer's is that of its fights alone. */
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
  }
}
