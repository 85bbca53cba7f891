import { Injectable } from '@nestjs/common';
import type { Cell, ResultOf, StoredWork, WorkKind } from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import { writeCells } from './cell-store';
import { Database, type Transaction } from './database';
import type { Prisma } from './generated/client';
import { headlineOf } from './headlines';
import { writeResultRows } from './result-rows';
import { toStoredWork, UNFINISHED } from './work-rows';
import { discardWave } from './work-store';

export interface WaveId {
  readonly workId: string;
  readonly wave: number;
}

export interface BatchId extends WaveId {
  readonly index: number;
}

/** A wave whose batches have all been fought, and so all that its work's next step needs. */
export interface FoughtWave<RangeTally> extends WaveId {
  readonly work: StoredWork;
  readonly state: string | null;
  readonly rangeTallies: RangeTally[];
  readonly batchesSoFar: number;
  readonly cpuSeconds: number;
}

export interface NextWave {
  readonly state: string;
  readonly jobs: readonly unknown[];
  /** Those that need no fighting. */
  readonly rangeTallies: readonly unknown[];
  readonly progress: number;
  readonly progressAfter: number;
}

/** Matches only while the wave is current and this engine's, so a late, repeated or foreign job is harmless. */
function current({ workId, wave }: WaveId): Prisma.WorkWhereInput {
  return { id: workId, wave, engine: ENGINE_VERSION, status: { in: UNFINISHED } };
}

/** Work as the workers see it. Every write here may safely be repeated. */
@Injectable()
export class WaveStore {
  constructor(private readonly database: Database) {}

  async readFought<RangeTally>(id: WaveId): Promise<FoughtWave<RangeTally> | undefined> {
    const { workId, wave } = id;
    const checkpoint = await this.database.checkpoint.findUnique({ where: { workId } });
    const batches = await this.database.batch.findMany({
      where: { workId },
      select: { pieces: true },
      orderBy: { index: 'asc' },
    });
    // Read last: waves only rise, so if this one is still current, the rows above were its own.
    const row = await this.database.work.findFirst({ where: current(id) });
    if (!row || batches.some((batch) => batch.pieces === null)) return undefined;

    const lists = [checkpoint, ...batches].map(
      (holder) => JSON.parse(holder?.pieces ?? '[]') as RangeTally[],
    );
    return {
      workId,
      wave,
      work: toStoredWork(row),
      state: checkpoint?.state ?? null,
      rangeTallies: lists.flat(),
      batchesSoFar: row.earlierBatches + row.waveBatches,
      cpuSeconds: row.cpuSeconds,
    };
  }

  async markStarted(id: WaveId): Promise<void> {
    await this.database.work.updateMany({
      where: { ...current(id), status: 'queued' },
      data: { status: 'running', startedAt: new Date() },
    });
  }

  /** Says whether this call was the one that advanced the work. */
  advance(from: FoughtWave<unknown>, cells: readonly Cell[], next: NextWave): Promise<boolean> {
    const { workId } = from;
    const changes = {
      earlierBatches: from.batchesSoFar,
      waveBatches: next.jobs.length,
      pendingBatches: next.jobs.length,
      progressBefore: next.progress,
      progressAfter: next.progressAfter,
    };
    return this.leave(from, cells, changes, async (transaction) => {
      await transaction.$executeRaw`
        INSERT INTO checkpoints (work_id, state, pieces)
        VALUES (${workId}::uuid, ${next.state}, ${JSON.stringify(next.rangeTallies)})`;
      await transaction.$executeRaw`
        INSERT INTO batches (work_id, index, job)
        SELECT ${workId}::uuid, number - 1, job
        FROM string_to_table(${next.jobs.map((job) => JSON.stringify(job)).join('\n')}, chr(10))
          WITH ORDINALITY AS jobs (job, number)`;
    });
  }

  /** Says whether this call was the one that finished the work. */
  finish(from: FoughtWave<unknown>, cells: readonly Cell[], result: ResultOf<WorkKind>): Promise<boolean> {
    const changes = {
      status: 'done',
      result: JSON.stringify(result),
      headline: JSON.stringify(headlineOf(from.work.kind, result)),
      finishedAt: new Date(),
    } as const;
    return this.leave(from, cells, changes, (transaction) => writeResultRows(transaction, from.work, result));
  }

  /** The batch's job, unless there is no longer any call for it. */
  async readBatch<Job>({ workId, wave, index }: BatchId): Promise<Job | undefined> {
    const [batch] = await this.database.$queryRaw<{ job: string }[]>`
      SELECT job FROM batches JOIN work ON id = work_id
      WHERE id = ${workId}::uuid AND wave = ${wave} AND engine = ${ENGINE_VERSION}
        AND index = ${index} AND pieces IS NULL`;
    return batch && (JSON.parse(batch.job) as Job);
  }

  /** Says whether that was the last batch of its wave. */
  async writeBatch(
    { workId, wave, index }: BatchId,
    rangeTallies: unknown,
    cpuSeconds: number,
  ): Promise<boolean> {
    // One statement, as this runs for every job. Like every writer, it locks the work before its batches.
    const [work] = await this.database.$queryRaw<{ pending: number }[]>`
      WITH locked AS (
        SELECT id FROM work WHERE id = ${workId}::uuid AND wave = ${wave} AND engine = ${ENGINE_VERSION}
        FOR NO KEY UPDATE
      ), fought AS (
        UPDATE batches SET pieces = ${JSON.stringify(rangeTallies)}
        WHERE work_id = (SELECT id FROM locked) AND index = ${index} AND pieces IS NULL
        RETURNING work_id
      )
      UPDATE work
      SET pending_batches = pending_batches - 1, cpu_seconds = cpu_seconds + ${cpuSeconds}, touched_at = now()
      WHERE id = (SELECT work_id FROM fought)
      RETURNING pending_batches AS pending`;
    return work?.pending === 0;
  }

  /** Which of these waves have been canceled, or otherwise left behind. */
  async abandoned<Id extends WaveId>(ids: readonly Id[]): Promise<Id[]> {
    const rows = await this.database.work.findMany({
      where: { id: { in: ids.map((id) => id.workId) }, status: { in: UNFINISHED } },
      select: { id: true, wave: true },
    });
    const waves = new Map(rows.map((row) => [row.id, row.wave]));
    return ids.filter((id) => waves.get(id.workId) !== id.wave);
  }

  private leave(
    from: WaveId,
    cells: readonly Cell[],
    changes: Prisma.WorkUpdateManyMutationInput,
    writeRest: (transaction: Transaction) => Promise<void>,
  ): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      const { count } = await transaction.work.updateMany({
        where: current(from),
        data: { ...changes, wave: from.wave + 1, touchedAt: new Date() },
      });
      if (count === 0) return false;
      await discardWave(transaction, from.workId);
      await writeCells(transaction, from.workId, cells);
      await writeRest(transaction);
      return true;
    });
  }
}
