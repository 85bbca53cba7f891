import { count, seconds, type Figure } from '../benchmark';
import { simulate } from '../workloads';

const PRECISION = 0.0002;

/** What wowsims/classic gives for the same fights, and how many of them it plays in a CPU-second on one thread. */
const PEER = {
  warrior: { dps: 307.66, stdev: 23.84, rate: 2618 },
  mage: { dps: 456.89, stdev: 34.98, rate: 8699 },
  warlock: { dps: 367.25, stdev: 22.73, rate: 6007 },
};

/** Ours is the whole command's time, start-up included. The peer's is that of its fights alone. */
export async function* measure(): AsyncIterable<Figure> {
  for (const [kit, { dps, stdev, rate }] of Object.entries(PEER)) {
    const { answer, cpuSeconds } = await simulate(
      { content: `examples/kits/${kit}.yaml`, build: kit, encounter: 'boss' },
      '--precision',
      `${100 * PRECISION}%`,
      '--no-provenance',
      '--threads',
      1,
    );
    const peerFights = ((1.96 * stdev) / (PRECISION * dps)) ** 2;
    yield {
      what: `${kit}: sooner than wowsims to an interval of ${100 * PRECISION}% of DPS`,
      value: peerFights / rate / cpuSeconds,
      unit: 'times',
      atLeast: 100,
      from: `CPU time of ${seconds(cpuSeconds)} for ${count(answer.iterations)} fights, and ${seconds(peerFights / rate)} for ${count(peerFights)}`,
    };
  }
}
