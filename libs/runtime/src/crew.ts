import { JobCutter, PiecePile, runJob, type Job, type Order, type Piece } from '@quintain/simulation';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FightPool } from './fight-pool';
import { Pacer, SHORT_JOB_SECONDS } from './pacer';
import { startStopwatch } from './stopwatch';
import { tuneForFights } from './v8-tuning';

const LONG_JOB_SECONDS = 1;
const JOBS_IN_HAND = 2;

/** Fights a command's orders on its own thread, and calls in more threads once the clock says that they pay. */
export class Crew {
  private helpers: FightPool | undefined;
  private readonly pacer = new Pacer();

  constructor(private readonly threads: number) {
    tuneForFights();
  }

  /** `wavesLeft` counts this one. `onProgress` gets the share of these orders that is done. */
  async run(
    orders: readonly Order[],
    wavesLeft: number,
    onProgress: (share: number) => void,
  ): Promise<Piece[]> {
    this.pacer.startWave();
    const cutter = new JobCutter(orders);
    const whole = cutter.secondsLeft;
    const pile = new PiecePile();
    const dealt = new Set<Promise<void>>();
    const faults: unknown[] = [];
    let done = 0;
    const collect = (job: Job, fought: readonly Piece[]): void => {
      for (const piece of fought) pile.add(piece);
      done += job.expectedSeconds;
      onProgress(Math.min(1, done / whole));
    };

    while (!cutter.isDone || dealt.size > 0) {
      if (cutter.isDone) await Promise.race(dealt);
      else {
        const own = cutter.cut(SHORT_JOB_SECONDS / this.pacer.pace);
        if (!cutter.isDone) this.hireIfWorthIt(cutter.secondsLeft + whole * (wavesLeft - 1));
        while (this.hasRoom(dealt.size, cutter, own)) {
          const job = cutter.cut(this.helperSeconds(cutter));
          const answered: Promise<void> = this.helpers!.run(job)
            .then((output) => collect(job, output.pieces))
            .catch((error: unknown) => void faults.push(error))
            .finally(() => dealt.delete(answered));
          dealt.add(answered);
        }
        collect(own, this.fight(own));
        await nextTurn();
      }
      if (faults.length > 0) throw faults[0];
    }
    return pile.pieces;
  }

  async close(): Promise<void> {
    await this.helpers?.close();
  }

  private fight(job: Job): Piece[] {
    const elapsed = startStopwatch();
    const pieces = runJob(job);
    const { wallSeconds: seconds, cpuSeconds } = elapsed();
    this.pacer.note({ expectedSeconds: job.expectedSeconds, seconds, cpuSeconds });
    return pieces;
  }

  private hireIfWorthIt(expectedSeconds: number): void {
    if (this.helpers || this.threads === 1 || !this.pacer.isWorthThreads(expectedSeconds)) return;
    this.helpers = new FightPool(this.threads - 1, JOBS_IN_HAND);
  }

  /** A helper holds a spare job, so as not to wait on this thread, until the end is near. */
  private hasRoom(dealt: number, cutter: JobCutter, own: Job): boolean {
    if (!this.helpers || cutter.isDone) return false;
    const plenty = cutter.secondsLeft > own.expectedSeconds * this.threads;
    return dealt < this.helpers.threads * (plenty ? JOBS_IN_HAND : 1);
  }

  /** Jobs shrink toward the end of a wave, so that threads finish together. */
  private helperSeconds({ secondsLeft }: JobCutter): number {
    const share = (secondsLeft * this.pacer.pace) / (2 * JOBS_IN_HAND * this.threads);
    return Math.min(LONG_JOB_SECONDS, Math.max(SHORT_JOB_SECONDS, share)) / this.pacer.pace;
  }
}
