import type { TallyCache } from './cache';
import { BLOCK_SIZE, fightsPerIteration, type Order, type Slice } from './orders';
import type { Tally } from './tally';

/** Work for one thread. It is plain JSON, and running it twice does no harm. */
export interface Job {
  readonly slices: readonly Slice[];
  readonly expectedSeconds: number;
}

/** Part of the answer to an order. */
export interface Piece {
  readonly order: number;
  readonly tally: Tally;
  readonly reused: boolean;
}

/** Rough costs on one core of a laptop. They size jobs and forecast a sweep's time. */
const SECONDS_PER_EVENT = 80e-9;
const SECONDS_PER_FIGHT = 0.5e-6;
const SECONDS_PER_COMPILE = 1e-3;
const SECONDS_PER_REBUILD = 0.1e-3;

/** Long enough to hide the queue's overhead, short enough that other work does not wait. */
const JOB_SECONDS = 0.5;
const TAIL_JOB_SECONDS = 0.05;

export function expectedSeconds(fights: number, events: number, scenarios: number): number {
  return events * SECONDS_PER_EVENT + fights * SECONDS_PER_FIGHT + scenarios * SECONDS_PER_COMPILE;
}

function secondsOf({ detail, eventsPerFight }: Order, iterations: number): number {
  const fights = iterations * fightsPerIteration(detail);
  const rebuilds = (fightsPerIteration(detail) - 1) * Math.ceil(iterations / BLOCK_SIZE);
  return expectedSeconds(fights, fights * eventsPerFight, 1) + rebuilds * SECONDS_PER_REBUILD;
}

function sliceOf({ order, scenario, scenarioKey, seed, detail }: Order, from: number, to: number): Slice {
  return { order, scenario, scenarioKey, seed, detail, from, to };
}

/** Splits long orders and batches short ones. Jobs shrink toward the end, so that threads finish together. */
export function batchOrders(orders: readonly Order[], threads: number): Job[] {
  let secondsLeft = orders.reduce((sum, order) => sum + secondsOf(order, order.to - order.from), 0);
  const jobs: { slices: Slice[]; expectedSeconds: number }[] = [];
  let room = 0;
  for (const order of orders) {
    for (let from = order.from; from < order.to;) {
      const target = Math.min(JOB_SECONDS, Math.max(TAIL_JOB_SECONDS, secondsLeft / (2 * threads)));
      const whole = secondsOf(order, order.to - from);
      if (whole > room) {
        jobs.push({ slices: [], expectedSeconds: 0 });
        room = target;
      }
      const blocks = Math.max(1, Math.floor(((order.to - from) * room) / whole / BLOCK_SIZE));
      const to = whole <= room ? order.to : Math.min(order.to, from + blocks * BLOCK_SIZE);
      const seconds = secondsOf(order, to - from);
      const job = jobs.at(-1)!;
      job.slices.push(sliceOf(order, from, to));
      job.expectedSeconds += seconds;
      room = to < order.to ? 0 : room - seconds;
      secondsLeft -= seconds;
      from = to;
    }
  }
  return jobs;
}

/** The pieces that the cache already holds, and jobs for the rest. */
export async function planJobs(
  orders: readonly Order[],
  cache: TallyCache | undefined,
  threads: number,
): Promise<{ jobs: Job[]; pieces: Piece[] }> {
  const keys = orders.flatMap(({ reuseKeys }) => reuseKeys);
  const stored = keys.length > 0 ? await cache?.get(keys) : undefined;
  const pieces: Piece[] = [];
  const rest = orders.flatMap((order) => {
    const tally = order.reuseKeys.map((key) => stored?.get(key)).find((found) => found !== undefined);
    if (!tally) return [order];
    pieces.push({ order: order.order, tally, reused: true });
    return tally.to < order.to ? [{ ...order, from: tally.to }] : [];
  });
  return { jobs: batchOrders(rest, threads), pieces };
}
