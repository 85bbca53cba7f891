import { hash } from 'node:crypto';
import { InjectQueue } from '@nestjs/bullmq';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DEFAULT_REF } from '@quintain/contracts';
import { hasErrors } from '@quintain/model';
import { repeat } from '@quintain/platform';
import { JOB_OPTIONS, SCHEDULE_QUEUE } from '@quintain/queue';
import { RefStore, ScheduleStore, storable, type StoredSchedule } from '@quintain/store';
import { Queue } from 'bullmq';
import { CronExpressionParser } from 'cron-parser';
import type { PackSuites } from './read-suites';
import { SuitesService } from './suites.service';

const SYNC_SECONDS = 2;
/** A firing this late was lost, as when Redis restarts empty. */
const LOST_MILLISECONDS = 3_000;
/** A queue that is away holds its commands, and must not hold up a shutdown. */
const STOP_MILLISECONDS = 5_000;

export interface ScheduleJob {
  readonly id: string;
}

type Declared = Omit<StoredSchedule, 'dueAt'>;

export function nextFiring({ cron, timezone }: Declared, after: Date): Date {
  return CronExpressionParser.parse(cron, { currentDate: after, tz: timezone }).next().toDate();
}

export async function impatiently(stopping: Promise<unknown> | undefined): Promise<void> {
  const timeout = new Promise((done) => setTimeout(done, STOP_MILLISECONDS).unref());
  await Promise.race([stopping, timeout]);
}

/** A ref's own pack schedules it. The main pack may also schedule other refs, where their own packs do not. */
function declaredIn(packs: ReadonlyMap<string, PackSuites>): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  for (const [source, { suites }] of packs) {
    for (const { id: name, schedule } of suites) {
      if (!schedule || (schedule.ref !== source && source !== DEFAULT_REF)) continue;
      const [suite, ref] = [storable(name), storable(schedule.ref)];
      const id = hash('sha256', JSON.stringify([ref, suite])).slice(0, 32);
      if (ref === source || !declared.has(id)) declared.set(id, { ...schedule, id, suite, ref, source });
    }
  }
  return declared;
}

/** A broken pack must not end a schedule, or nobody would hear that it is broken. */
function isOnlyBroken({ source, suite }: Declared, packs: ReadonlyMap<string, PackSuites>): boolean {
  const pack = packs.get(source);
  const summary = pack?.suites.find(({ id }) => id === suite);
  return summary ? summary.schedule === null && hasErrors(summary.diagnostics) : pack?.unreadable === true;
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
    for (const { id, cron, timezone, dueAt } of await this.store.all()) {
      const known = schedulers.get(id);
      schedulers.delete(id);
      const isLost = Date.now() - dueAt.getTime() > LOST_MILLISECONDS;
      if (isLost) await this.queue.add('fire', { id }, { jobId: `${id}.${dueAt.getTime()}` });
      // An upsert replaces the waiting job, so it is kept for a change. A scheduler whose job was lost needs one too.
      const isStuck = Date.now() - (known?.next ?? Infinity) > LOST_MILLISECONDS;
      if (known?.pattern !== cron || known.tz !== timezone || isStuck) {
        await this.queue.upsertJobScheduler(
          id,
          { pattern: cron, tz: timezone },
          { name: 'fire', data: { id }, opts: JOB_OPTIONS },
        );
      }
    }
    for (const id of schedulers.keys()) await this.queue.removeJobScheduler(id);
  }
}
