import type { SimulationResult, StoredWork } from '@quintain/contracts';
import { count, seconds, type Bench, type Figure } from '../benchmark';
import { DUEL_REQUEST, Fleet, quantile } from '../fleet';

const CLIENTS = 50;
const ITERATIONS = 200;
const MOST_SUBMISSIONS = 50_000;

/** Each client submits a simulation, reads lists, follows it to its end, checks its result, and starts again. */
export async function* measure({ scaled }: Bench): AsyncIterable<Figure> {
  const duration = scaled(60);
  const latencies: number[] = [];
  let [errors, submitted, answered] = [0, 0, 0];

  async function read(fleet: Fleet, path: string, body?: object): Promise<string | undefined> {
    const started = performance.now();
    const response = await fleet.request(path, body).catch(() => undefined);
    latencies.push((performance.now() - started) / 1000);
    const text = await response?.text();
    if (response?.ok) return text;
    errors++;
    return undefined;
  }

  async function visit(fleet: Fleet, seed: number): Promise<void> {
    const accepted = await read(fleet, '/v1/simulations', { ...DUEL_REQUEST, iterations: ITERATIONS, seed });
    if (accepted === undefined) return;
    const path = `/v1/simulations/${(JSON.parse(accepted) as StoredWork).id}`;
    await read(fleet, '/v1/simulations?limit=10');
    await read(fleet, '/v1/content/main');
    await read(fleet, `${path}/events`);
    const { result } = JSON.parse((await read(fleet, path)) ?? '{}') as StoredWork<SimulationResult>;
    if (result?.seed === seed && result.iterations === ITERATIONS) answered++;
  }

  const stored = await Fleet.with(async (fleet) => {
    await fleet.addWorker(2);
    const end = performance.now() + 1000 * duration;
    const client = async (): Promise<void> => {
      while (performance.now() < end && submitted < MOST_SUBMISSIONS) await visit(fleet, ++submitted);
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    return (await fleet.sql('SELECT FROM simulation_results')).length;
  });

  const [median, slow] = [0.5, 0.99].map((share) => seconds(quantile(latencies, share)));
  yield {
    what: `errors seen by ${CLIENTS} clients in ${duration} s`,
    value: errors,
    unit: 'count',
    atMost: 0,
    from: `${count(latencies.length)} requests; median ${median}, 99th percentile ${slow}`,
  };
  yield {
    what: 'simulations lost or doubled',
    value: Math.max(submitted - answered, Math.abs(submitted - stored)),
    unit: 'count',
    atMost: 0,
    from: `${count(submitted)} submitted, ${count(answered)} read back, ${count(stored)} stored`,
  };
}
