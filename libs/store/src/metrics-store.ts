import { Injectable } from '@nestjs/common';
import { Database } from './database';
import { Prisma } from './generated/client';

const STALE = Prisma.sql`seen_at < now() - interval '30 seconds'`;

export interface Backlog {
  readonly queued: number;
  readonly running: number;
  readonly oldestSeconds: number;
}

/** Workers listen on no port, so their figures reach the API through the database. */
@Injectable()
export class MetricsStore {
  constructor(private readonly database: Database) {}

  async report(workerId: string, metrics: readonly object[]): Promise<void> {
    await this.database.$executeRaw`
      INSERT INTO worker_reports VALUES (${workerId}::uuid, ${JSON.stringify(metrics)}, now())
      ON CONFLICT (id) DO UPDATE SET metrics = excluded.metrics, seen_at = now()`;
    await this.database.$executeRaw`DELETE FROM worker_reports WHERE ${STALE}`;
  }

  async reports(): Promise<object[][]> {
    const rows = await this.database.$queryRaw<{ metrics: string }[]>`
      SELECT metrics FROM worker_reports WHERE NOT (${STALE})`;
    return rows.map(({ metrics }) => JSON.parse(metrics) as object[]);
  }

  async backlog(): Promise<Backlog> {
    const [backlog] = await this.database.$queryRaw<[Backlog]>`
      SELECT count(*) FILTER (WHERE status = 'queued')::int AS queued,
        count(*) FILTER (WHERE status = 'running')::int AS running,
        greatest(0, extract(epoch FROM now() - min(created_at)))::float8 AS "oldestSeconds"
      FROM work WHERE status IN ('queued', 'running')`;
    return backlog;
  }
}
