import { HttpException, HttpStatus, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { compareRequestSchema, PREVIEW_LIMITS } from '@quintain/contracts';
import type { Change, CompareRequest, PreviewEvent, PreviewPair, PreviewRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { Settings } from '@quintain/platform';
import { FightPool } from '@quintain/runtime';
import { batchOrders, memoryCache, type Job, type Piece } from '@quintain/simulation';
import { WorkStore, type Allowance, type StoredPack } from '@quintain/store';
import { driveStudy, type Step, type StudyPacks } from '@quintain/studies';
import { PackThreads } from '../packs/pack-threads';

/** Jobs are cut as if for this many times the threads, so that a stale one is soon out of the way. */
const JOB_FINENESS = 8;
/** Ending a thread loses its compiled code, so a stale job first gets this long to finish. */
const GRACE_MILLISECONDS = 500;

interface Signals {
  /** Start nothing more. */
  readonly stale: AbortSignal;
  /** End what is running. */
  readonly overdue: AbortSignal;
}

/** Compares a draft with its version, a pair at a time. It bypasses the queue and stores nothing. */
@Injectable()
export class PreviewService implements OnModuleDestroy {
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

  /** Makes its refusals before the first event. */
  async open(
    before: StoredPack,
    { edits, builds, encounters, ...terms }: PreviewRequest,
    hangUp: AbortSignal,
    allowance: Allowance | undefined,
  ): Promise<AsyncGenerator<PreviewEvent>> {
    const signals = this.admit(hangUp);
    if (allowance) await this.works.countUnstored(allowance, signals.stale);
    const { after, ...plan } = await this.threads.runDraft(
      'planPreview',
      [before, edits, { builds, encounters }],
      signals.stale,
    );
    const request = compareRequestSchema.parse(terms);
    const fight = (pair: PreviewPair): Promise<PreviewEvent> =>
      this.compare(
        { ...request, builds: [pair.build], encounters: [pair.encounter] },
        { before, after },
        signals,
      ).then(
        (change) => ({ kind: 'change', ...change }),
        (error: unknown) => {
          if (error instanceof Refusal)
            return { kind: 'refused', ...pair, diagnostics: [...error.diagnostics] };
          throw error;
        },
      );
    return (async function* () {
      try {
        yield { kind: 'plan', ...plan };
        for (const pair of plan.pairs) yield await fight(pair);
        yield { kind: 'done' };
      } catch (error) {
        if (!signals.stale.aborted) throw error;
      }
    })();
  }

  private admit(hangUp: AbortSignal): Signals {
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
    return { stale: preview.signal, overdue: overdue.signal };
  }

  private async compare(request: CompareRequest, packs: StudyPacks, signals: Signals): Promise<Change> {
    const { changes } = await driveStudy(
      { kind: 'compare', request, packs },
      {
        cache: this.cache,
        // The thread that planned the preview has parsed both packs.
        step: (input) =>
          this.threads.runDraft('stepStudy', [input], signals.stale) as Promise<Step<'compare'>>,
        fight: (orders) => this.runJobs(batchOrders(orders, this.pool.threads * JOB_FINENESS), signals),
      },
    );
    return changes[0]!;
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
