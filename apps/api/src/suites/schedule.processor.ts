import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import { Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Refusal } from '@quintain/model';
import { SCHEDULE_QUEUE, WORKER_OPTIONS, WorkQueue } from '@quintain/queue';
import { ScheduleStore, type NewRun, type StoredSchedule } from '@quintain/store';
import type { Job } from 'bullmq';
import { ContentService } from '../content/content.service';
import { nextFiring } from './declared-schedules';
import { impatiently } from './impatiently';
import type { ScheduleJob } from './schedules';
import { SuitesService } from './suites.service';

/** Turns a firing into a run. It may be repeated or late: the stored due time lets one through. */
@Processor(SCHEDULE_QUEUE, WORKER_OPTIONS)
export class ScheduleProcessor extends WorkerHost implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(ScheduleProcessor.name);

  constructor(
    private readonly store: ScheduleStore,
    private readonly suites: SuitesService,
    private readonly content: ContentService,
    private readonly queue: WorkQueue,
  ) {
    super();
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.worker.waitUntilReady();
    this.worker.run().catch((error: Error) => this.onError(error));
  }

  /** Not forced: on Postgres, a forced close leaves BullMQ's timer running, and the process with it. */
  async onModuleDestroy(): Promise<void> {
    await impatiently(this.worker.close());
  }

  async process({ data }: Job<ScheduleJob>): Promise<void> {
    const schedule = await this.store.find(data.id);
    const now = new Date();
    if (!schedule || schedule.dueAt > now) return;
    const fired = await this.store.fire(schedule, nextFiring(schedule, now), await this.planRun(schedule));
    const { suite, ref } = schedule;
    if (fired === 'busy') this.logger.warn({ msg: 'Skipped a run, as the last is still going', suite, ref });
    else if (fired !== 'taken') await this.queue.addStep({ workId: fired.id, wave: 0 });
  }

  @OnWorkerEvent('failed')
  onFailed(_job: unknown, err: Error): void {
    this.onError(err);
  }

  @OnWorkerEvent('error')
  onError(err: Error): void {
    this.logger.warn({ msg: 'A schedule could not fire, and will be tried again', err });
  }

  /** The pack is not checked here: a worker fails the run with its diagnostics. */
  private async planRun({ suite, ref, source }: StoredSchedule): Promise<NewRun> {
    const request = { suite, set: {}, measureAll: true };
    try {
      return await this.suites.plan({ ...request, content: ref });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Its ref does not exist, so the failure is filed under the pack that asked for it.
      const content = await this.content.find(source);
      const diagnostics = error.diagnostics.map((found) => ({
        ...found,
        path: `suites.${suite}.schedule.ref`,
      }));
      return {
        request,
        content,
        packs: { content: content.version },
        error: { message: error.message, diagnostics },
      };
    }
  }
}
