import { reuseStored, type TallyCache } from './cache';
import { secondsOfRange } from './expected-time';
import { BLOCK_SIZE, type AskedRange } from './ranges';
import type { RangeTally } from './tally';

/** Work for one thread. It is plain JSON, and running it twice does no harm. */
export interface Job {
  readonly ranges: readonly AskedRange[];
  readonly expectedSeconds: number;
}

export interface JobSizes {
  /** How many threads will share a wave's jobs. */
  readonly threads: number;
  /** What a job is expected to take at most, unless one block takes longer. */
  readonly jobSeconds: number;
}

const TAIL_JOB_SECONDS = 0.05;

/** Deals ranges out as jobs: it splits long ones at whole blocks, and batches short ones. */
class JobCutter {
  /** As expected, for what has not been cut yet. */
  secondsLeft: number;
  private index = 0;
  private cutTo = 0;

  constructor(private readonly ranges: readonly AskedRange[]) {
    this.secondsLeft = ranges.reduce((sum, range) => sum + secondsOfRange(range), 0);
  }

  get isDone(): boolean {
    return this.index === this.ranges.length;
  }

  /** A job that is expected to take at most this long, unless one block takes longer. */
  cut(seconds: number): Job {
    const cut: AskedRange[] = [];
    let expectedSeconds = 0;
    while (!this.isDone) {
      const whole = this.ranges[this.index]!;
      const from = Math.max(whole.from, this.cutTo);
      const rest = secondsOfRange(whole, from);
      const fits = expectedSeconds + rest <= seconds;
      if (!fits && cut.length > 0) break;
      const blocks = Math.max(1, Math.floor(((whole.to - from) * seconds) / rest / BLOCK_SIZE));
      const to = fits ? whole.to : Math.min(whole.to, from + blocks * BLOCK_SIZE);
      cut.push({ ...whole, from, to });
      expectedSeconds += secondsOfRange(whole, from, to);
      this.secondsLeft -= rest - (to < whole.to ? secondsOfRange(whole, to) : 0);
      this.cutTo = to < whole.to ? to : 0;
      if (to < whole.to) break;
      this.index++;
    }
    return { ranges: cut, expectedSeconds };
  }
}

/** Jobs shrink toward the end, so that threads finish together. */
export function cutJobs(ranges: readonly AskedRange[], { threads, jobSeconds }: JobSizes): Job[] {
  const cutter = new JobCutter(ranges);
  const jobs: Job[] = [];
  while (!cutter.isDone) {
    const share = cutter.secondsLeft / (2 * threads);
    jobs.push(cutter.cut(Math.min(jobSeconds, Math.max(TAIL_JOB_SECONDS, share))));
  }
  return jobs;
}

/** The tallies that the cache already holds, and jobs for the rest. */
export async function planJobs(
  ranges: readonly AskedRange[],
  cache: TallyCache | undefined,
  sizes: JobSizes,
): Promise<{ jobs: Job[]; rangeTallies: RangeTally[] }> {
  const { rangeTallies, unmet } = await reuseStored(ranges, cache);
  return { jobs: cutJobs(unmet, sizes), rangeTallies };
}
