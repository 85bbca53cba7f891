import { count, seconds, type Bench, type Figure } from '../benchmark';
import { duelSweep, SHORT_DUEL, sweepDuel } from '../workloads';

const ITERATIONS = 16_000;

/** The figure is a count, so short duels do. They are noisier, which makes the race no easier. */
export async function* measure({ scaled, file }: Bench): AsyncIterable<Figure> {
  const sweep = file(duelSweep(SHORT_DUEL, scaled(1_000), ITERATIONS));
  const { answer, wallSeconds } = await sweepDuel(sweep, '--top', '10', '--no-cache');
  yield {
    what: `fights of a race for the top 10, over the full grid's`,
    value: answer.timing.fights / (answer.counts.cells * ITERATIONS),
    unit: 'share',
    atMost: 0.2,
    from: `${count(answer.timing.fights)} fights for ${count(answer.counts.cells)} cells, in ${seconds(wallSeconds)}`,
  };
}
