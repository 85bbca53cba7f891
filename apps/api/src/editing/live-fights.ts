import { HttpException, HttpStatus, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { PREVIEW_LIMITS, type Cell, type ResultOf, type WorkKind } from '@quintain/contracts';
import { Settings } from '@quintain/platform';
import { FightPool, runStudy } from '@quintain/runtime';
import { memoryCache } from '@quintain/simulation';
import { WorkStore, type Allowance } from '@quintain/store';
import type { StudyInput } from '@quintain/studies';

/** Short, so that a stale job is soon out of the way. */
const JOB_SECONDS = 0.1;

/** Runs small studies for somebody who is watching. It bypasses the queue and stores nothing. */
@Injectable()
export class LiveFights implements OnModuleDestroy {
  /** Keeps the unedited side, which is the same at every move of a slider. */
  private readonly cache = memoryCache();
  private readonly running = new Set<AbortController>();
  private started: FightPool | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly works: WorkStore,
  ) {}

  private get pool(): FightPool {
    return (this.started ??= new FightPool(this.settings.threads));
  }

  async onModuleDestroy(): Promise<void> {
    for (const preview of this.running) preview.abort();
    await this.started?.close();
  }

  /** Counts a request toward the limits until it hangs up. The signal then says that its fights are stale. */
  async admit(hangUp: AbortSignal, allowance: Allowance | undefined): Promise<AbortSignal> {
    if (this.running.size >= PREVIEW_LIMITS.atOnce) {
      const message = `${PREVIEW_LIMITS.atOnce} previews are running, which is the limit. Try again shortly.`;
      throw new HttpException(message, HttpStatus.TOO_MANY_REQUESTS);
    }
    hangUp.throwIfAborted();
    const preview = new AbortController();
    this.running.add(preview);
    hangUp.addEventListener('abort', () => preview.abort(hangUp.reason));
    preview.signal.addEventListener('abort', () => this.running.delete(preview));
    if (allowance) await this.works.countUnstored(allowance, preview.signal);
    return preview.signal;
  }

  async run<Kind extends WorkKind>(
    { kind, request, packs }: StudyInput<Kind>,
    stale: AbortSignal,
  ): Promise<{ result: ResultOf<Kind>; cells: Cell[] }> {
    const cells: Cell[] = [];
    const sizes = { threads: this.settings.threads, jobSeconds: JOB_SECONDS };
    const result = await runStudy(kind, request, packs, {
      executor: this.pool.executor(sizes, { owner: stale, signal: stale }),
      cache: this.cache,
      onRows: (rows) => cells.push(...rows),
    });
    return { result, cells };
  }
}
