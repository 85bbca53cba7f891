import { count, seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';
import { DUEL, fight, longDuel } from '../workloads';

/** Both sides are timed from the command's start to its printed result, and both use all cores. */
export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const local = await longDuel(scaled);
  const { iterations } = local.answer;
  const { value: remote } = await withService(folder(), (url) => fight(DUEL, iterations, '--server', url));
  yield {
    what: 'time of a simulation through HTTP, over the command',
    value: remote.wallSeconds / local.wallSeconds,
    unit: 'times',
    atMost: 1.25,
    from: `${count(iterations)} duels in ${seconds(remote.wallSeconds)} and ${seconds(local.wallSeconds)}`,
  };
}
