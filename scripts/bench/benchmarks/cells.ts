import { count, megabytes, seconds, type Bench, type Figure } from '../benchmark';
import { withService } from '../processes';
import { duelSweep, SHORT_DUEL, sweepDuel } from '../workloads';

/** Few fights, so that what each cell costs beside them shows. */
const ITERATIONS = 100;

/** Each size gets a new service. Its one process holds the API, the worker and the embedded database. */
export async function* measure({ scaled, file, folder }: Bench): AsyncIterable<Figure> {
  const run = async (cells: number): Promise<{ time: number; memory: number }> => {
    const sweep = file(duelSweep(SHORT_DUEL, cells, ITERATIONS));
    const { value, service } = await withService(folder(), (url) => sweepDuel(sweep, '--server', url));
    return { time: value.wallSeconds, memory: service.peakMegabytes };
  };
  const cells = 10 * scaled(100);
  const small = await run(cells);
  const large = await run(10 * cells);
  const sizes = `for ${count(10 * cells)} and ${count(cells)} cells`;
  yield {
    what: 'time of ten times the cells, through HTTP',
    value: large.time / small.time,
    unit: 'times',
    atMost: 11,
    from: `${seconds(large.time)} and ${seconds(small.time)} ${sizes}`,
  };
  yield {
    what: "the service's peak memory at ten times the cells",
    value: large.memory / small.memory,
    unit: 'times',
    atMost: 1.2,
    from: `${megabytes(large.memory)} and ${megabytes(small.memory)} ${sizes}`,
  };
}
