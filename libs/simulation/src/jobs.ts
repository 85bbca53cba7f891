import { reuseStored, type TallyCache } from './cache';
import { secondsOfOrder } from './expected-time';
import { BLOCK_SIZE, type NumberedSlice, type Order } from './orders';
import type { Piece } from './tally';

/** Work for one thread. It is plain JSON, and running it twice does no harm. */
export interface Job {
  readonly slices: readonly NumberedSlice[];
  readonly expectedSeconds: number;
}

export interface JobSizes {
  /** How many threads will share a wave's jobs. */
  readonly threads: number;
  /** What a job is expected to take at most, unless one block takes longer. */
  readonly jobSeconds: number;
}

const TAIL_JOB_SECONDS = 0.05;

/** Deals orders out as jobs: it splits long ones at whole blocks, and batches short ones. */
class JobCutter {
  /** As expected, for what has not been cut yet. */
  secondsLeft: number;
  private index = 0;
  private cutTo = 0;

  constructor(private readonly orders: readonly Order[]) {
    this.secondsLeft = orders.reduce((sum, order) => sum + secondsOfOrder(order), 0);
  }

  get isDone(): boolean {
    return this.index === this.orders.length;
  }

  /** A job that is expected to take at most this long, unless one block takes longer. */
  cut(seconds: number): Job {
    const slices: NumberedSlice[] = [];
    let expectedSeconds = 0;
    while (!this.isDone) {
      const whole = this.orders[this.index]!;
      const from = Math.max(whole.from, this.cutTo);
      const rest = secondsOfOrder(whole, from);
      const fits = expectedSeconds + rest <= seconds;
      if (!fits && slices.length > 0) break;
      const blocks = Math.max(1, Math.floor(((whole.to - from) * seconds) / rest / BLOCK_SIZE));
      const to = fits ? whole.to : Math.min(whole.to, from + blocks * BLOCK_SIZE);
      const { order, scenario, scenarioKey, seed, detail } = whole;
      slices.push({ order, scenario, scenarioKey, seed, detail, from, to });
      expectedSeconds += secondsOfOrder(whole, from, to);
      this.secondsLeft -= rest - (to < whole.to ? secondsOfOrder(whole, to) : 0);
      this.cutTo = to < whole.to ? to : 0;
      if (to < whole.to) break;
      this.index++;
    }
    return { slices, expectedSeconds };
  }
}

/** Jobs shrink toward the end, so that threads finish together. */
export function cutJobs(orders: readonly Order[], { threads, jobSeconds }: JobSizes): Job[] {
  const cutter = new JobCutter(orders);
  const jobs: Job[] = [];
  while (!cutter.isDone) {
    const share = cutter.secondsLeft / (2 * threads);
    jobs.push(cutter.cut(Math.min(jobSeconds, Math.max(TAIL_JOB_SECONDS, share))));
  }
  return jobs;
}

/** The pieces that the cache already holds, and jobs for the rest. */
export async function planJobs(
  orders: readonly Order[],
  cache: TallyCache | undefined,
  sizes: JobSizes,
): Promise<{ jobs: Job[]; pieces: Piece[] }> {
  const { pieces, unmet } = await reuseStored(orders, cache);
  return { jobs: cutJobs(unmet, sizes), pieces };
}
