import { count, seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';
import { DUEL, duelSweep, longDuel, sweepDuel, type Swept } from '../workloads';

const ITERATIONS = 1_000;
const UNREACHING_EDIT = 'supports.spare.modifiers.0.more=11%';

export async function* measure({ scaled, file, folder }: Bench): AsyncIterable<Figure> {
  const long = await longDuel(scaled);
  const longRate = long.answer.iterations / long.wallSeconds;
  const efficiency = (where: string, { answer, wallSeconds }: Swept, atLeast: number): Figure => {
    const rate = (answer.counts.done * ITERATIONS) / wallSeconds;
    return {
      what: `fights a second of a sweep ${where}, over one simulation`,
      value: rate / longRate,
      unit: 'share',
      atLeast,
      from: `${count(answer.counts.done)} cells of ${count(ITERATIONS)} duels: ${count(rate)} and ${count(longRate)}`,
    };
  };

  const sweep = file(duelSweep(DUEL, scaled(1_000), ITERATIONS));
  const cache = folder();
  const first = await sweepDuel(sweep, '--cache', cache);
  yield efficiency('in the command', first, 0.85);

  const again = await sweepDuel(sweep, '--cache', cache, '--set', UNREACHING_EDIT);
  yield {
    what: 'time of the same sweep after an edit that reaches no cell',
    value: again.wallSeconds / first.wallSeconds,
    unit: 'share',
    atMost: 0.05,
    from: `${seconds(again.wallSeconds)} and ${seconds(first.wallSeconds)}; ${count(again.answer.timing.reusedCells)} cells reused`,
  };

  const { value: remote } = await withService(folder(), (url) => sweepDuel(sweep, '--server', url));
  yield efficiency('through HTTP', remote, 0.7);
}
