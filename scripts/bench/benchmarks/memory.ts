import { availableParallelism } from 'node:os';
import { count, megabytes, type Bench, type Figure } from '../benchmark';
import { DUEL, fight } from '../workloads';

/** Each thread takes memory of its own. Only in the first case does the longer run call in more than the shorter. */
const CASES = [
  { threads: availableParallelism(), name: 'the default threads', iterations: 20_000 },
  { threads: 1, name: 'one thread', iterations: 20_000 },
  { threads: 2, name: 'two threads', iterations: 70_000 },
];

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  for (const { threads, name, iterations } of CASES) {
    const short = await fight(DUEL, scaled(iterations), '--threads', threads);
    const long = await fight(DUEL, 10 * scaled(iterations), '--threads', threads);
    yield {
      what: `peak memory at ten times the iterations, on ${name}`,
      value: long.peakMegabytes / short.peakMegabytes,
      unit: 'times',
      atMost: 1.2,
      from: [long, short]
        .map((run) => `${megabytes(run.peakMegabytes)} for ${count(run.answer.iterations)} duels`)
        .join(', '),
    };
  }
}
