import { Injectable } from '@nestjs/common';
import { ENGINE_VERSION } from '@quintain/model';
import { Database } from './database';
import { Prisma } from './generated/client';

export const HEARTBEAT_SECONDS = 3;

export const LIVE_WORKERS = Prisma.sql`
  (SELECT * FROM workers WHERE seen_at > now() - make_interval(secs => ${10 * HEARTBEAT_SECONDS})) AS live`;

export interface Fleet {
  readonly workers: number;
  readonly threads: number;
}

/** The living workers. They listen on no port, so their metrics too reach the API through the database. */
@Injectable()
export class FleetStore {
  constructor(private readonly database: Database) {}

  async recordHeartbeat(workerId: string, threads: number, metrics: readonly object[]): Promise<void> {
    await this.database.$executeRaw`
      WITH forgotten AS (DELETE FROM workers WHERE seen_at < now() - interval '1 day' AND id <> ${workerId}::uuid)
      INSERT INTO workers (id, engine, threads, seen_at, metrics)
      VALUES (${workerId}::uuid, ${ENGINE_VERSION}, ${threads}, now(), ${JSON.stringify(metrics)})
      ON CONFLICT (id) DO UPDATE SET seen_at = now(), metrics = excluded.metrics`;
  }

  async recordDeparture(workerId: string): Promise<void> {
    await this.database.worker.deleteMany({ where: { id: workerId } });
  }

  /** Of this engine version. */
  async size(): Promise<Fleet> {
    const [fleet] = await this.database.$queryRaw<[Fleet]>`
      SELECT count(*)::int AS workers, coalesce(sum(threads), 0)::int AS threads
      FROM ${LIVE_WORKERS} WHERE engine = ${ENGINE_VERSION}`;
    return fleet;
  }

  /** What a forecast may count on. With no worker, it is for the least that one could have. */
  async expectedThreads(): Promise<number> {
    return Math.max(1, (await this.size()).threads);
  }

  /** Of every engine version. */
  async metrics(): Promise<object[][]> {
    const rows = await this.database.$queryRaw<{ metrics: string }[]>`SELECT metrics FROM ${LIVE_WORKERS}`;
    return rows.map(({ metrics }) => JSON.parse(metrics) as object[]);
  }
}
