import type { Job, Piece } from '@quintain/simulation';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FightPool } from './fight-pool';

/** Threads take about this long to start and warm up, so less work than this is done sooner without them. */
const POOL_WORTH_SECONDS = 0.6;

/** Runs a command's jobs: on its own thread while they are few, and on a pool once that pays. */
export class Crew {
  private pool: FightPool | undefined;
  private secondsSoFar = 0;

  constructor(
    private readonly threads: number,
    private readonly runHere: (job: Job) => Piece[],
  ) {}

  async run(jobs: readonly Job[], onDone: (job: Job) => void, signal?: AbortSignal): Promise<Piece[]> {
    this.secondsSoFar += jobs.reduce((sum, job) => sum + job.expectedSeconds, 0);
    if (this.threads > 1 && jobs.length > 1 && this.secondsSoFar > POOL_WORTH_SECONDS) {
      this.pool ??= new FightPool(this.threads);
    }
    const { pool } = this;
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
