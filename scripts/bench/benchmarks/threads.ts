import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL, fight } from '../workloads';

export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const iterations = scaled(100_000);
  const one = await fight(DUEL, iterations, '--threads', 1);
  const two = await fight(DUEL, iterations, '--threads', 2);
  yield {
    what: 'speed on two threads, over one',
    value: one.wallSeconds / two.wallSeconds,
    unit: 'times',
    from: `${count(iterations)} duels in ${seconds(two.wallSeconds)} and ${seconds(one.wallSeconds)}`,
  };
}
