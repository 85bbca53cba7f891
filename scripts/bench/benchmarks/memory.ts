import { count, megabytes, type Bench, type Figure } from '../benchmark';
import { DUEL, fight, longDuel } from '../workloads';

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const long = await longDuel(scaled);
  const short = await fight(DUEL, Math.ceil(long.answer.iterations / 10));
  yield {
    what: 'peak memory at ten times the iterations',
    value: long.peakMegabytes / short.peakMegabytes,
    unit: 'times',
    atMost: 1.2,
    from: [long, short]
      .map((run) => `${megabytes(run.peakMegabytes)} for ${count(run.answer.iterations)} duels`)
      .join(', '),
  };
}
