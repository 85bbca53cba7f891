import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL, fight, RAID, type Workload } from '../workloads';

/** On one thread. Start-up is the same for two, so a short run would measure little else. */
const LONG_SECONDS = 20;
/** From too little work for a second thread, through the sizes at which it is called in. */
const SMALL_SECONDS = [0.01, 0.15, 0.5, 1, 2];
/** The raid takes several times as long to warm up. These take it from about one second to five. */
const SMALL_RAIDS = [1_500, 3_000, 6_000, 8_000];
const REPEATS = 4;
/** Two runs of the same command differ by about this much. */
const NOISE = 1.05;

async function duelsPerSecond(): Promise<number> {
  const [short, long] = [await fight(DUEL, 5_000, '--threads', 1), await fight(DUEL, 25_000, '--threads', 1)];
  return (long.answer.iterations - short.answer.iterations) / (long.wallSeconds - short.wallSeconds);
}

async function smallSimulation(work: Workload, name: string, iterations: number): Promise<Figure> {
  let [one, all] = [Infinity, Infinity];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    one = Math.min(one, (await fight(work, iterations, '--threads', 1)).wallSeconds);
    all = Math.min(all, (await fight(work, iterations)).wallSeconds);
  }
  return {
    what: `time of ${count(iterations)} ${name} on the default threads, over one`,
    value: all / one,
    unit: 'times',
    atMost: NOISE,
    from: `the best of ${REPEATS} runs each: ${seconds(all)} and ${seconds(one)}`,
  };
}

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const rate = await duelsPerSecond();
  const duelsIn = (time: number): number => Number((time * rate).toPrecision(2));
  const iterations = scaled(duelsIn(LONG_SECONDS));
  const one = await fight(DUEL, iterations, '--threads', 1);
  const two = await fight(DUEL, iterations, '--threads', 2);
  yield {
    what: 'speed on two threads, over one',
    value: one.wallSeconds / two.wallSeconds,
    unit: 'times',
    atLeast: 1.8,
    from: `${count(iterations)} duels in ${seconds(two.wallSeconds)} and ${seconds(one.wallSeconds)}; CPU time ${seconds(two.cpuSeconds)} and ${seconds(one.cpuSeconds)}`,
  };
  for (const time of SMALL_SECONDS) yield smallSimulation(DUEL, 'duels', scaled(duelsIn(time)));
  for (const raids of SMALL_RAIDS) yield smallSimulation(RAID, 'raids', scaled(raids));
}
