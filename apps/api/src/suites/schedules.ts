import { InjectQueue } from '@nestjs/bullmq';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { repeat } from '@quintain/platform';
import { JOB_OPTIONS, SCHEDULE_QUEUE } from '@quintain/queue';
import { RefStore, ScheduleStore } from '@quintain/store';
import { Queue } from 'bullmq';
import { declaredIn, isOnlyBroken, nextFiring, patternOf } from './declared-schedules';
import { impatiently } from './impatiently';
import type { PackSuites } from './suites.tasks';
import { SuitesService } from './suites.service';

const SYNC_SECONDS = 2;
/** A firing this late was lost, as when Redis restarts empty. */
const LOST_MILLISECONDS = 3_000;

export interface ScheduleJob {
  readonly id: string;
}

/** Keeps the stored schedules in step with the refs, and the queue's job schedulers in step with those. */
@Injectable()
export class Schedules implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Schedules.name);
  private stop?: () => Promise<void>;

  constructor(
    @InjectQueue(SCHEDULE_QUEUE) private readonly queue: Queue<ScheduleJob>,
    private readonly store: ScheduleStore,
    private readonly refs: RefStore,
    private readonly suites: SuitesService,
  ) {
    queue.on('error', (err: Error) => this.logger.warn({ msg: 'The queue cannot be reached', err }));
  }

  onApplicationBootstrap(): void {
    this.stop = repeat(Schedules.name, SYNC_SECONDS, async () => {
      await this.followRefs();
      await this.mirrorInQueue();
    });
  }

  async onModuleDestroy(): Promise<void> {
    await impatiently(this.stop?.());
  }

  private async followRefs(): Promise<void> {
    // Read before the refs, so that a row which another process has just added is not taken for a stale one.
    const stored = new Map((await this.store.all()).map((schedule) => [schedule.id, schedule]));
    const packs = new Map<string, PackSuites>();
    for (const { name, version } of await this.refs.all())
      packs.set(name, await this.suites.suitesOf(version));
    const declared = declaredIn(packs);

    for (const schedule of declared.values()) {
      const known = stored.get(schedule.id);
      const same = (['cron', 'timezone', 'source'] as const).every(
        (field) => known?.[field] === schedule[field],
      );
      if (!same) await this.store.save({ ...schedule, dueAt: nextFiring(schedule, new Date()) });
    }
    for (const schedule of stored.values()) {
      if (!declared.has(schedule.id) && !isOnlyBroken(schedule, packs)) await this.store.remove(schedule.id);
    }
  }

  private async mirrorInQueue(): Promise<void> {
    const schedulers = new Map(
      (await this.queue.getJobSchedulers()).map((scheduler) => [scheduler.key, scheduler]),
    );
    for (const schedule of await this.store.all()) {
      const { id, timezone, dueAt } = schedule;
      const pattern = patternOf(schedule);
      const known = schedulers.get(id);
      schedulers.delete(id);
      const isLost = Date.now() - dueAt.getTime() > LOST_MILLISECONDS;
      if (isLost) await this.queue.add('fire', { id }, { jobId: `${id}.${dueAt.getTime()}` });
      // An upsert replaces the waiting job, so it is kept for a change. A scheduler whose job was lost needs one too.
      const isStuck = Date.now() - (known?.next ?? Infinity) > LOST_MILLISECONDS;
      if (known?.pattern !== pattern || known.tz !== timezone || isStuck) {
        await this.queue.upsertJobScheduler(
          id,
          { pattern, tz: timezone },
          { name: 'fire', data: { id }, opts: JOB_OPTIONS },
        );
      }
    }
    for (const id of schedulers.keys()) await this.queue.removeJobScheduler(id);
  }
}
