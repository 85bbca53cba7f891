import { JobCutter, runJob, type Job, type Order, type Piece } from '@quintain/simulation';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FightPool } from './fight-pool';
import { tuneForFights } from './v8-tuning';

/** A new thread takes about half a second of CPU to load and warm up, so it pays only for more work than this. */
const WORTH_A_THREAD_SECONDS = 0.7;
/** Until this thread has fought so long, the optimizer is at work, and its pace says little. */
const WARM_UP_SECONDS = 0.25;
/** Work that has not been timed must look this many times larger before it gets threads. */
const GUESS_MARGIN = 5;
/** Between its own jobs, this thread deals out others and draws progress. */
const SHORT_JOB_SECONDS = 0.03;
const LONG_JOB_SECONDS = 1;
const JOBS_IN_HAND = 2;

/** Fights a command's orders on its own thread, and calls in more threads once the clock says that they pay. */
export class Crew {
  private helpers: FightPool | undefined;
  private secondsFought = 0;
  /** Real seconds for each expected one, in this thread's latest jobs. */
  private pace = 1;

  constructor(private readonly threads: number) {
    tuneForFights();
  }

  /** `wavesLeft` counts this one. `onProgress` gets the share of these orders that is done. */
  async run(
    orders: readonly Order[],
    wavesLeft: number,
    onProgress: (share: number) => void,
  ): Promise<Piece[]> {
    const cutter = new JobCutter(orders);
    const whole = cutter.secondsLeft;
    const pieces: Piece[] = [];
    const dealt = new Set<Promise<void>>();
    const faults: unknown[] = [];
    let done = 0;
    const collect = (job: Job, fought: readonly Piece[]): void => {
      pieces.push(...fought);
      done += job.expectedSeconds;
      onProgress(Math.min(1, done / whole));
    };

    while (!cutter.isDone || dealt.size > 0) {
      if (cutter.isDone) await Promise.race(dealt);
      else {
        const own = cutter.cut(SHORT_JOB_SECONDS / this.pace);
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
    return pieces;
  }

  async close(): Promise<void> {
    await this.helpers?.close();
  }

  private fight(job: Job): Piece[] {
    const started = performance.now();
    const pieces = runJob(job);
    const seconds = (performance.now() - started) / 1000;
    // A scrap of a job tells less than a whole one.
    const weight = Math.min(1, seconds / SHORT_JOB_SECONDS) / 2;
    this.pace += weight * (seconds / job.expectedSeconds - this.pace);
    this.secondsFought += seconds;
    return pieces;
  }

  private hireIfWorthIt(expectedSeconds: number): void {
    if (this.helpers || this.threads === 1) return;
    // A study that has come far in small waves most likely has as far to go.
    const ahead =
      this.secondsFought >= WARM_UP_SECONDS
        ? Math.max(expectedSeconds * this.pace, this.secondsFought / GUESS_MARGIN)
        : expectedSeconds / GUESS_MARGIN;
    if (ahead > WORTH_A_THREAD_SECONDS) this.helpers = new FightPool(this.threads - 1, JOBS_IN_HAND);
  }

  /** A helper holds a spare job, so as not to wait on this thread, until the end is near. */
  private hasRoom(dealt: number, cutter: JobCutter, own: Job): boolean {
    if (!this.helpers || cutter.isDone) return false;
    const plenty = cutter.secondsLeft > own.expectedSeconds * this.threads;
    return dealt < this.helpers.threads * (plenty ? JOBS_IN_HAND : 1);
  }

  /** Jobs shrink toward the end of a wave, so that threads finish together. */
  private helperSeconds({ secondsLeft }: JobCutter): number {
    const share = (secondsLeft * this.pace) / (2 * JOBS_IN_HAND * this.threads);
    return Math.min(LONG_JOB_SECONDS, Math.max(SHORT_JOB_SECONDS, share)) / this.pace;
  }
}
