import { Injectable } from '@nestjs/common';
import type { StoredWork } from '@quintain/contracts';
import { Database } from '../database';
import type { Schedule } from '../generated/client';
import { UNFINISHED } from '../work-rows';
import { insertRun, type NewRun } from './suite-store';

export type StoredSchedule = Omit<Schedule, 'lastWorkId'>;

@Injectable()
export class ScheduleStore {
  constructor(private readonly database: Database) {}

  all(): Promise<StoredSchedule[]> {
    return this.database.schedule.findMany({ orderBy: [{ ref: 'asc' }, { suite: 'asc' }] });
  }

  find(id: string): Promise<StoredSchedule | null> {
    return this.database.schedule.findUnique({ where: { id } });
  }

  /** It keeps its due time unless its timing has changed. */
  async save({ id, suite, ref, source, cron, timezone, dueAt }: StoredSchedule): Promise<void> {
    await this.database.$executeRaw`
      INSERT INTO schedules AS old (id, suite, ref, source, cron, timezone, due_at)
      VALUES (${id}, ${suite}, ${ref}, ${source}, ${cron}, ${timezone}, ${dueAt})
      ON CONFLICT (id) DO UPDATE SET source = excluded.source, cron = excluded.cron, timezone = excluded.timezone,
        due_at = CASE WHEN (old.cron, old.timezone) = (excluded.cron, excluded.timezone)
          THEN old.due_at ELSE excluded.due_at END`;
  }

  async remove(id: string): Promise<void> {
    await this.database.schedule.deleteMany({ where: { id } });
  }

  /** Records the run that was due. It is `taken` if another firing came first, and `busy` if the last run is still going. */
  fire({ id, dueAt }: StoredSchedule, nextDueAt: Date, run: NewRun): Promise<StoredWork | 'taken' | 'busy'> {
    return this.database.$transaction(async (transaction) => {
      const [claimed] = await transaction.schedule.updateManyAndReturn({
        where: { id, dueAt },
        data: { dueAt: nextDueAt },
      });
      if (!claimed) return 'taken';
      const last = claimed.lastWorkId;
      if (last && (await transaction.work.count({ where: { id: last, status: { in: UNFINISHED } } })) > 0)
        return 'busy';
      const work = (await insertRun(transaction, run, true))!;
      await transaction.schedule.update({ where: { id }, data: { lastWorkId: work.id } });
      return work;
    });
  }
}
