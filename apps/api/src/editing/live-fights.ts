import { HttpException, HttpStatus, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { PREVIEW_LIMITS, type Cell, type ResultOf, type WorkKind } from '@quintain/contracts';
import { Settings } from '@quintain/platform';
import { FightPool } from '@quintain/runtime';
import { batchOrders, memoryCache, type Job, type Piece } from '@quintain/simulation';
import { WorkStore, type Allowance } from '@quintain/store';
import { driveStudy, type Step, type StudyInput } from '@quintain/studies';
import { PackThreads } from '../packs/pack-threads';

/** Jobs are cut as if for this many times the threads, so that a stale one is soon out of the way. */
const JOB_FINENESS = 8;
/** Ending a thread loses its compiled code, so a stale job first gets this long to finish. */
const GRACE_MILLISECONDS = 500;

export interface Signals {
  /** Start nothing more. */
  readonly stale: AbortSignal;
  /** End what is running. */
  readonly overdue: AbortSignal;
}

/** Runs small studies for somebody who is watching. It bypasses the queue and stores nothing. */
@Injectable()
export class LiveFights implements OnModuleDestroy {
  /** Keeps the unedited side, which is the same at every move of a slider. */
  private readonly cache = memoryCache();
  private readonly running = new Set<AbortController>();
  private started: FightPool | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly threads: PackThreads,
    private readonly works: WorkStore,
  ) {}

  private get pool(): FightPool {
    return (this.started ??= new FightPool(this.settings.threads));
  }

  async onModuleDestroy(): Promise<void> {
    for (const preview of this.running) preview.abort();
    await this.started?.close();
  }

  /** Counts a request toward the limits until it hangs up. */
  async admit(hangUp: AbortSignal, allowance: Allowance | undefined): Promise<Signals> {
    if (this.running.size >= PREVIEW_LIMITS.atOnce) {
      const message = `${PREVIEW_LIMITS.atOnce} previews are running, which is the limit. Try again shortly.`;
      throw new HttpException(message, HttpStatus.TOO_MANY_REQUESTS);
    }
    hangUp.throwIfAborted();
    const [preview, overdue] = [new AbortController(), new AbortController()];
    this.running.add(preview);
    hangUp.addEventListener('abort', () => preview.abort(hangUp.reason));
    preview.signal.addEventListener('abort', () => {
      this.running.delete(preview);
      setTimeout(() => overdue.abort(), GRACE_MILLISECONDS).unref();
    });
    if (allowance) await this.works.countUnstored(allowance, preview.signal);
    return { stale: preview.signal, overdue: overdue.signal };
  }

  async run<Kind extends WorkKind>(
    study: StudyInput<Kind>,
    signals: Signals,
  ): Promise<{ result: ResultOf<Kind>; cells: Cell[] }> {
    const cells: Cell[] = [];
    const result = await driveStudy(study, {
      cache: this.cache,
      // The threads for drafts have parsed these packs already, or soon will.
      step: async (input) => {
        const step = (await this.threads.runDraft('stepStudy', [input], signals.stale)) as Step<Kind>;
        cells.push(...step.rows);
        return step;
      },
      fight: (orders) => this.runJobs(batchOrders(orders, this.pool.threads * JOB_FINENESS), signals),
    });
    return { result, cells };
  }

  private async runJobs(jobs: readonly Job[], { stale, overdue }: Signals): Promise<Piece[]> {
    const pieces: Piece[] = [];
    const waiting = jobs.values();
    const work = async (): Promise<void> => {
      for (const job of waiting) {
        stale.throwIfAborted();
        pieces.push(...(await this.pool.run(job, overdue)).pieces);
      }
    };
    await Promise.all(Array.from({ length: this.pool.threads }, work));
    return pieces;
  }
}
