import { Injectable } from '@nestjs/common';
import { ENGINE_VERSION } from '@quintain/model';
import { Database } from './database';
import { LIVE_WORKERS } from './fleet-store';
import type { WaveId } from './wave-store';
import { discardWave } from './work-store';

/** Bounds one pass over a long backlog. The next pass takes up where it left off. */
const MOST_AT_ONCE = 100;

export interface UnfinishedWave extends WaveId {
  readonly earlierBatches: number;
  /** Empty if the wave waits for its work's next step. */
  readonly pendingIndexes: number[];
}

/** Finds work that may have been dropped. */
@Injectable()
export class RecoveryStore {
  constructor(private readonly database: Database) {}

  /** This engine's work that has not advanced for a while. Each is handed to one caller in that time. */
  claimQuiet(quietSeconds: number): Promise<UnfinishedWave[]> {
    return this.database.$queryRaw`
      UPDATE work SET touched_at = now()
      WHERE id = ANY(ARRAY(
        SELECT id FROM work
        WHERE status IN ('queued', 'running') AND engine = ${ENGINE_VERSION}
          AND touched_at < now() - make_interval(secs => ${quietSeconds})
        ORDER BY touched_at LIMIT ${MOST_AT_ONCE} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id AS "workId", wave, earlier_batches AS "earlierBatches",
        ARRAY(SELECT index FROM batches WHERE work_id = id AND pieces IS NULL ORDER BY index) AS "pendingIndexes"`;
  }

  /** Starts over, on this engine, work whose own engine has no worker left. Nothing that it fought is kept. */
  async adoptOrphans(): Promise<WaveId[]> {
    const orphans = await this.database.$queryRaw<WaveId[]>`
      SELECT id AS "workId", wave FROM work
      WHERE status IN ('queued', 'running') AND engine <> ${ENGINE_VERSION}
        AND engine NOT IN (SELECT engine FROM ${LIVE_WORKERS})
      LIMIT ${MOST_AT_ONCE}`;
    const adopted: WaveId[] = [];
    for (const orphan of orphans) {
      if (await this.restart(orphan)) adopted.push({ ...orphan, wave: orphan.wave + 1 });
    }
    return adopted;
  }

  private restart({ workId, wave }: WaveId): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      const count = await transaction.$executeRaw`
        UPDATE work SET engine = ${ENGINE_VERSION}, wave = wave + 1, earlier_batches = 0, wave_batches = 0,
          pending_batches = 0, progress_before = 0, progress_after = 0, cpu_seconds = 0
        WHERE id = ${workId}::uuid AND wave = ${wave} AND status IN ('queued', 'running')`;
      if (count === 0) return false;
      await discardWave(transaction, workId);
      await transaction.cell.deleteMany({ where: { workId } });
      return true;
    });
  }
}
