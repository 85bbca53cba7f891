import { count, megabytes, type Bench, type Figure } from '../benchmark';
import { DUEL, fight } from '../workloads';

/** Each thread takes memory of its own, so the shorter run is long enough to call in as many as the longer. */
const CASES = [
  { threads: 1, iterations: 20_000 },
  { threads: 2, iterations: 70_000 },
];

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  for (const { threads, iterations } of CASES) {
    const short = await fight(DUEL, scaled(iterations), '--threads', threads);
    const long = await fight(DUEL, 10 * scaled(iterations), '--threads', threads);
    yield {
      what: `peak memory at ten times the iterations, with --threads ${threads}`,
      value: long.peakMegabytes / short.peakMegabytes,
      unit: 'times',
      atMost: 1.2,
      from: [long, short]
        .map((run) => `${megabytes(run.peakMegabytes)} for ${count(run.answer.iterations)} duels`)
        .join(', '),
    };
  }
}
