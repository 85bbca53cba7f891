import type { WorkKind } from '@quintain/contracts';
import { rehearseShares, secondsOfRange, type Job } from '@quintain/simulation';
import { stepStudy, type Step, type StepInput } from '@quintain/studies';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Executor } from './executor';
import { POOL_TASKS, type JobOutput, type PoolTasks } from './pool-tasks';
import { startStopwatch } from './stopwatch';
import { FIGHT_THREAD_LIMITS, TaskPool } from './task-pool';
import { tuneOptimizer, type Tuning } from './v8-tuning';

/** A thread takes about a second to load and warm up, so it pays only if more than this is left to do. */
const WORTH_THREADS_SECONDS = 2.5;
/** Before this much fighting, the pace is that of cold code, and foretells nothing. */
const WARM_SECONDS = 1.5;
/** A helper holds a spare job, so that it does not wait while this thread fights. */
const JOBS_IN_HAND = 2;

/**
 * Full tuning takes this long to repay where provenance gives the optimizer the compiler to work on too, and a run to a
 * precision is mostly over sooner.
 */
const WORTH_TUNING_SECONDS = 4;

function hasProvenance({ request }: StepInput): boolean {
  return 'provenance' in request && request.provenance === true;
}

function tuningFor(input: StepInput, { ranges, progress, progressAfter }: Step): Tuning {
  const { request } = input;
  const mayBeShort =
    hasProvenance(input) ||
    ('provenance' in request && 'precision' in request && request.precision !== undefined);
  const waveSeconds = ranges.reduce((sum, range) => sum + secondsOfRange(range), 0);
  return mayBeShort && waveSeconds <= WORTH_TUNING_SECONDS * (progressAfter - progress) ? 'light' : 'full';
}

interface Waiting {
  readonly job: Job;
  readonly settle: (output: Promise<JobOutput>) => void;
}

/** Runs one study on the calling thread, and starts helper threads once the work proves long. */
export class LocalExecutor implements Executor {
  /** Between two jobs, this thread feeds the helpers and draws progress. */
  readonly jobSeconds = 0.1;
  private readonly waiting: Waiting[] = [];
  private isFighting = false;
  private tuning: Tuning = 'light';
  private helpers: TaskPool<PoolTasks> | undefined;
  private jobsAtHelpers = 0;
  private secondsFought = 0;
  private secondsOfEarlierWaves = 0;
  /** Real seconds for each expected one, in the latest job. */
  private pace = 1;

  constructor(readonly threads: number) {
    tuneOptimizer('first');
  }

  async step<Kind extends WorkKind>(input: StepInput<Kind>): Promise<Step<Kind>> {
    this.secondsOfEarlierWaves = this.secondsFought;
    const step = stepStudy(input);
    this.tuning = tuningFor(input, step);
    const [first] = step.ranges;
    if (input.state === null && first?.detail.kind === 'full' && hasProvenance(input)) rehearseShares(first);
    return step;
  }

  fight(job: Job): Promise<JobOutput> {
    // No sooner, since a cache may hold all that a step asks for.
    tuneOptimizer(this.tuning);
    if (!this.isFighting) void this.fightAll();
    return new Promise((settle) => this.waiting.push({ job, settle }));
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    await this.helpers?.close();
  }

  private async fightAll(): Promise<void> {
    this.isFighting = true;
    for (await nextTurn(); this.waiting.length > 0; await nextTurn()) {
      const { job, settle } = this.waiting.shift()!;
      if (!this.helpers && this.isWorthThreads()) this.startHelpers();
      this.feedHelpers();
      settle(this.fightHere(job));
    }
    this.isFighting = false;
  }

  private async fightHere(job: Job): Promise<JobOutput> {
    const elapsed = startStopwatch();
    const output = POOL_TASKS.run(job);
    // Time that went to other programs is no reason for more threads.
    const seconds = Math.min(output.cpuSeconds, elapsed().cpuSeconds);
    this.secondsFought += seconds;
    this.pace = seconds / job.expectedSeconds;
    return output;
  }

  private isWorthThreads(): boolean {
    if (this.threads === 1 || this.waiting.length === 0) return false;
    const pace = this.secondsFought < WARM_SECONDS ? 1 : this.pace;
    const secondsLeft = pace * this.waiting.reduce((sum, { job }) => sum + job.expectedSeconds, 0);
    // A study that has come far in small waves most likely has as far to go.
    return Math.max(secondsLeft, this.secondsOfEarlierWaves) > WORTH_THREADS_SECONDS;
  }

  private startHelpers(): void {
    this.helpers = new TaskPool('fight', {
      minThreads: this.threads - 1,
      maxThreads: this.threads - 1,
      concurrentTasksPerWorker: JOBS_IN_HAND,
      resourceLimits: FIGHT_THREAD_LIMITS,
    });
  }

  private feedHelpers(): void {
    while (this.helpers && this.waiting.length > 0) {
      // Near the end, a spare job in one thread's hand would leave another idle.
      const inHand = this.waiting.length >= this.threads ? JOBS_IN_HAND : 1;
      if (this.jobsAtHelpers >= inHand * (this.threads - 1)) return;
      const { job, settle } = this.waiting.shift()!;
      this.jobsAtHelpers++;
      settle(this.helpers.call('run', [job]).finally(() => this.jobsAtHelpers--));
    }
  }
}
