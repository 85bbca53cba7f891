import { cpSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL_REQUEST, Fleet, secondsTaken } from '../fleet';
import { BIN } from '../processes';

const AT_ONCE = 10;

/** The real worker, but for a fight thread that remembers its answers. The product has no such switch. */
function buildRememberingWorker(folder: string): string {
  for (const path of ['dist', 'package.json', 'prisma'])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const thread = join(folder, 'dist', 'fight.thread.js');
  renameSync(thread, join(folder, 'dist', 'real-fight.thread.js'));
  cpSync(new URL('../remembering-thread.mjs', import.meta.url), thread);
  mkdirSync(join(folder, 'answers'));
  return join(folder, BIN);
}

/**
 * Fights one simulation, and then asks for it many times more. Those skip the fighting and nothing else: each
 * job is queued, read, stored with its real answer and merged.
 */
export async function* measure({ scaled, folder }: Bench): AsyncIterable<Figure> {
  const request = { ...DUEL_REQUEST, iterations: scaled(300_000) };
  const repeats = AT_ONCE * scaled(10);
  const copy = folder();
  const jobsFought = (): number => readdirSync(join(copy, 'answers')).length;

  const { taken, fightsPerCore, jobs } = await Fleet.with(async (fleet) => {
    await fleet.addWorker(2, buildRememberingWorker(copy));
    const { timing } = (await fleet.complete('/v1/simulations', request)).result;
    const jobs = jobsFought();
    const client = async (): Promise<void> => {
      for (let done = 0; done < repeats / AT_ONCE; done++) await fleet.complete('/v1/simulations', request);
    };
    const taken = await secondsTaken(() => Promise.all(Array.from({ length: AT_ONCE }, client)));
    if (jobsFought() !== jobs) throw new Error('A repeat had other jobs than the first run, so it fought.');
    return { taken, jobs, fightsPerCore: request.iterations / timing.cpuSeconds };
  });

  const fed = (repeats * request.iterations) / taken;
  yield {
    what: 'fights a second that one Redis and one Postgres feed',
    value: fed,
    unit: 'count',
    from: `${count(repeats * jobs)} jobs that skip the fighting in ${seconds(taken)}`,
  };
  yield {
    what: 'worker cores that this would keep busy (a projection)',
    value: fed / fightsPerCore,
    unit: 'count',
    from: `one core fights ${count(fightsPerCore)} duels a second`,
  };
}
