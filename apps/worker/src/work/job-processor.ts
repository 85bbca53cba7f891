import { setTimeout as sleep } from 'node:timers/promises';
import { OnWorkerEvent, WorkerHost } from '@nestjs/bullmq';
import { Inject, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Refusal } from '@quintain/model';
import { repeat, Settings } from '@quintain/platform';
import { priorityOfLongJob, secondsAtPriority, type StepJob } from '@quintain/queue';
import { FightPool, NoThread, SPARE_THREADS, type CallTerms } from '@quintain/runtime';
import { isOutage, WaveStore, WorkStore } from '@quintain/store';
import { WaitingError, type Job } from 'bullmq';
import { WorkerMetrics } from '../monitoring/worker-metrics';

const CANCEL_CHECK_SECONDS = 1;
/** A job that outlasts this at shutdown is dropped, and queued again by the next reconciler. */
const DRAIN_MILLISECONDS = 15_000;

/** How often a worker looks for a short job, while the queue holds only long ones that it has no thread for. */
const POLL_MILLISECONDS = 400;

/** What steps and fights share: giving way to short jobs, failing their work, noticing that it was canceled, and draining. */
export abstract class JobProcessor<Data extends StepJob>
  extends WorkerHost
  implements OnApplicationBootstrap, OnModuleDestroy
{
  @Inject(WaveStore) protected readonly waves!: WaveStore;
  @Inject(WorkerMetrics) protected readonly metrics!: WorkerMetrics;
  @Inject(FightPool) protected readonly pool!: FightPool;
  @Inject(Settings) protected readonly settings!: Settings;
  @Inject(WorkStore) private readonly works!: WorkStore;

  protected readonly logger = new Logger(this.constructor.name);
  private readonly active = new Set<StepJob & { stop: AbortController }>();
  private stopWatching?: () => Promise<void>;

  protected abstract run(data: Data, terms: CallTerms): Promise<void>;

  /**
   * A few jobs wait at hand, so that no thread idles while another job is stored and fetched. It is more than the
   * long jobs that can run, since BullMQ notices a higher concurrency only when some job ends.
   */
  private get concurrency(): number {
    const { threads } = this.settings;
    return threads + Math.max(SPARE_THREADS + 1, Math.ceil(threads / 4));
  }

  async onApplicationBootstrap(): Promise<void> {
    this.worker.concurrency = this.concurrency;
    await this.worker.waitUntilReady();
    this.worker.run().catch((error: Error) => this.onError(error));
    this.stopWatching = repeat(this.constructor.name, CANCEL_CHECK_SECONDS, () => this.stopAbandoned());
  }

  async onModuleDestroy(): Promise<void> {
    const impatience = setTimeout(() => this.active.forEach(({ stop }) => stop.abort()), DRAIN_MILLISECONDS);
    await this.worker.close();
    clearTimeout(impatience);
    await this.stopWatching?.();
  }

  async process(job: Job<Data>, token?: string): Promise<void> {
    const { id, name, data, timestamp } = job;
    this.metrics.waitSeconds.observe({ job_name: name }, Math.max(0, Date.now() - timestamp) / 1000);
    const stopTimer = this.metrics.jobSeconds.startTimer({ job_name: name });
    const entry = { ...data, stop: new AbortController() };
    this.active.add(entry);
    try {
      const expectedSeconds = secondsAtPriority(job.priority);
      await this.run(data, {
        owner: data.workId,
        signal: entry.stop.signal,
        expectedSeconds,
        canReturn: true,
      });
      this.worker.concurrency = this.concurrency + this.pool.longCalls;
      this.logger.log({ msg: 'Job done', jobId: id, workId: data.workId, seconds: stopTimer() });
    } catch (error) {
      if (error instanceof NoThread) {
        await this.putBack(job, error.seconds, token);
      } else if (error instanceof Refusal) {
        await this.works.fail(data.workId, data.wave, {
          message: error.message,
          diagnostics: [...error.diagnostics],
        });
      } else if (!entry.stop.signal.aborted) {
        throw error;
      }
    } finally {
      this.active.delete(entry);
    }
  }

  /** A job's last failure fails its work, unless Postgres was away: then the reconciler will queue it again. */
  @OnWorkerEvent('failed')
  async onFailed(job: Job<Data> | undefined, err: Error): Promise<void> {
    this.logger.error({ msg: 'Job failed', jobId: job?.id, workId: job?.data.workId, err });
    if (job?.finishedOn === undefined || isOutage(err)) return;
    const message = `A ${job.name} job kept failing: ${err.message}`;
    await this.works
      .fail(job.data.workId, job.data.wave, { message, diagnostics: [] })
      .catch((error: Error) => this.onError(error));
  }

  @OnWorkerEvent('error')
  onError(err: Error): void {
    this.logger.warn({ msg: 'The queue or the database cannot be reached', err });
  }

  private async putBack(job: Job<Data>, seconds: number, token: string | undefined): Promise<never> {
    this.worker.concurrency = Math.max(this.concurrency, this.pool.longCalls + SPARE_THREADS);
    const priority = priorityOfLongJob(seconds);
    const wasInPlace = job.priority === priority;
    await job.moveToWait(token);
    // This also sends it to the end of its line. It fails if another worker has finished the job already.
    await job.changePriority({ priority }).catch(() => undefined);
    // No shorter job was waiting. The pause also lets an idle worker take this one.
    if (wasInPlace) await sleep(POLL_MILLISECONDS);
    throw new WaitingError();
  }

  private async stopAbandoned(): Promise<void> {
    if (this.active.size === 0) return;
    for (const { stop } of await this.waves.abandoned([...this.active])) stop.abort();
  }
}
