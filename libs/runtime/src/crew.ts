import type { Job, Piece } from '@quintain/simulation';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FightPool } from './fight-pool';
import { tuneForFights } from './v8-tuning';

/** Threads take about this long to start and warm up, so less work than this is done sooner without them. */
const POOL_WORTH_SECONDS = 1;
/** A study that has come this far in small waves most likely has many more. */
const LONG_STUDY_SECONDS = 4;

export function secondsOfJobs(jobs: readonly Job[]): number {
  return jobs.reduce((sum, job) => sum + job.expectedSeconds, 0);
}

/** Runs a command's jobs: on its own thread while they are few, and on a pool once that pays. */
export class Crew {
  private pool: FightPool | undefined;
  private secondsSoFar = 0;

  constructor(
    private readonly threads: number,
    private readonly runHere: (job: Job) => Piece[],
  ) {}

  /** `wavesLeft` counts this one. */
  async run(
    jobs: readonly Job[],
    wavesLeft: number,
    onDone: (job: Job) => void,
    signal?: AbortSignal,
  ): Promise<Piece[]> {
    const seconds = secondsOfJobs(jobs);
    const poolPays = seconds * wavesLeft > POOL_WORTH_SECONDS || this.secondsSoFar > LONG_STUDY_SECONDS;
    if (poolPays && this.threads > 1 && jobs.length > 1) this.pool ??= new FightPool(this.threads);
    this.secondsSoFar += seconds;
    const { pool } = this;
    if (!pool) tuneForFights();
    const pieces: Piece[] = [];
    const waiting = jobs.values();
    const work = async (): Promise<void> => {
      for (const job of waiting) {
        // Lets a progress bar draw and an interrupt be heard.
        if (!pool) await nextTurn();
        signal?.throwIfAborted();
        pieces.push(...(pool ? (await pool.run(job, signal)).pieces : this.runHere(job)));
        onDone(job);
      }
    };
    await Promise.all(Array.from({ length: pool?.threads ?? 1 }, work));
    return pieces;
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }
}
