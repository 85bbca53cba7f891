import { Injectable } from '@nestjs/common';
import type { Delivery } from '@quintain/contracts';
import { Database } from '../database';

/** If a worker dies in the middle of a call, another makes it again after this long. */
const LEASE_SECONDS = 60;
const MOST_AT_ONCE = 10;

export interface DueAnnouncement {
  readonly workId: string;
  /** Counts from 1. */
  readonly attempt: number;
}

/** Every run is an announcement waiting for its end, so none is lost however it ends. */
@Injectable()
export class DeliveryStore {
  constructor(private readonly database: Database) {}

  /** Each is handed to one caller. */
  claimDue(): Promise<DueAnnouncement[]> {
    return this.database.$queryRaw`
      UPDATE suite_runs SET attempts = attempts + 1, announce_at = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE work_id = ANY(ARRAY(
        SELECT work_id FROM suite_runs JOIN work ON id = work_id
        WHERE announce_at <= now() AND finished_at IS NOT NULL
        ORDER BY announce_at LIMIT ${MOST_AT_ONCE} FOR NO KEY UPDATE OF suite_runs SKIP LOCKED))
      RETURNING work_id AS "workId", attempts AS attempt`;
  }

  async dismiss(workId: string): Promise<void> {
    await this.database.suiteRun.updateMany({ where: { workId }, data: { announceAt: null } });
  }

  /** With no `retrySeconds`, that was the last attempt. */
  async record(
    workId: string,
    { attempt, delivered, status, error }: Omit<Delivery, 'attemptedAt'>,
    retrySeconds: number | null,
  ): Promise<void> {
    await this.database.$executeRaw`
      WITH run AS (
        UPDATE suite_runs SET announce_at = now() + make_interval(secs => ${retrySeconds})
        WHERE work_id = ${workId}::uuid RETURNING work_id
      )
      INSERT INTO deliveries (work_id, attempt, delivered, status, error)
      SELECT work_id, ${attempt}::int, ${delivered}::boolean, ${status}::int, ${error}::text FROM run`;
  }

  /** Newest first. */
  async of(workId: string): Promise<Delivery[]> {
    const rows = await this.database.delivery.findMany({
      where: { workId },
      omit: { workId: true },
      orderBy: { attempt: 'desc' },
    });
    return rows.map((row) => ({ ...row, attemptedAt: row.attemptedAt.toISOString() }));
  }
}
