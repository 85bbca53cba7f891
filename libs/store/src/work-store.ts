import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { StoredWork, WorkError, WorkKind, WorkStatus } from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import { withinAllowance, type Allowance } from './allowance';
import { storableOrNull } from './columns';
import type { NamedContent } from './content-store';
import { Database, type Transaction } from './database';
import { PROGRESS_COLUMNS, progressOf, toStoredWork, UNFINISHED } from './work-rows';

export interface NewWork {
  readonly kind: WorkKind;
  /** Parsed, with its defaults filled in. */
  readonly request: object;
  /** The pack under which it is listed. */
  readonly content: NamedContent;
  readonly packs: Readonly<Record<string, string>>;
  readonly idempotency?: Idempotency;
  readonly allowance?: Allowance;
  readonly title?: string;
  /** The name of an API key. */
  readonly startedBy?: string;
}

export interface Idempotency {
  readonly key: string;
  /** Tells a repeated request from a different one that reuses its key. */
  readonly fingerprint: string;
}

export class KeyReused extends Error {
  constructor() {
    super('This Idempotency-Key was already used for a different request.');
  }
}

interface Progress {
  readonly status: WorkStatus;
  readonly progress: number;
}

interface Backlog {
  readonly queued: number;
  readonly running: number;
  readonly oldestSeconds: number;
}

export async function discardWave(transaction: Transaction, workId: string): Promise<void> {
  await transaction.batch.deleteMany({ where: { workId } });
  await transaction.checkpoint.deleteMany({ where: { workId } });
}

/** Gives nothing if its idempotency key is taken. */
export async function insertWork(
  transaction: Transaction,
  { kind, request, content, packs, idempotency, allowance, title, startedBy }: NewWork,
): Promise<StoredWork | undefined> {
  const { build, encounter, set = {} } = request as { build?: unknown; encounter?: unknown; set?: object };
  const data = {
    id: randomUUID(),
    kind,
    engine: ENGINE_VERSION,
    contentVersion: content.version,
    ref: content.ref,
    packs: JSON.stringify(packs),
    request: JSON.stringify(request),
    build: storableOrNull(build),
    encounter: storableOrNull(encounter),
    overridden: typeof build === 'object' || Object.keys(set).length > 0,
    idempotencyKey: idempotency?.key,
    fingerprint: idempotency?.fingerprint,
    owner: allowance?.owner,
    title,
    startedBy,
  };
  const [created] = await transaction.work.createManyAndReturn({ skipDuplicates: true, data });
  return created && toStoredWork(created);
}

/** Work as its owner sees it. `WaveStore` is the workers' side. */
@Injectable()
export class WorkStore {
  constructor(private readonly database: Database) {}

  /** Records the work, or gives the work that already has its idempotency key. The caller then queues it. */
  async create(asked: NewWork): Promise<StoredWork> {
    const created = await withinAllowance(this.database, asked.allowance, (transaction) =>
      insertWork(transaction, asked),
    );
    return created ?? this.repeatOf(asked);
  }

  /** Counts work that is never stored toward an allowance, until it has `ended`. Throws `TooMuchWork`. */
  async countUnstored(allowance: Allowance, ended: AbortSignal): Promise<void> {
    await withinAllowance(this.database, allowance, async () => {
      if (ended.aborted) return;
      allowance.unstored.add(ended);
      ended.addEventListener('abort', () => allowance.unstored.delete(ended));
    });
  }

  /** For work that was not inserted, because its idempotency key was taken. */
  async repeatOf({ idempotency }: Pick<NewWork, 'idempotency'>): Promise<StoredWork> {
    const work = idempotency && (await this.findRepeated(idempotency));
    if (!work) throw new Error('The work could not be recorded.');
    return work;
  }

  /** Throws `KeyReused` if the key belongs to a different request. */
  async findRepeated({ key, fingerprint }: Idempotency): Promise<StoredWork | undefined> {
    const row = await this.database.work.findUnique({ where: { idempotencyKey: key } });
    if (!row) return undefined;
    if (row.fingerprint !== fingerprint) throw new KeyReused();
    return toStoredWork(row);
  }

  async find(id: string): Promise<StoredWork | undefined> {
    const row = await this.database.work.findUnique({ where: { id } });
    return row ? toStoredWork(row) : undefined;
  }

  /** Prisma joins the calls of one tick into one query. */
  async progress(id: string): Promise<Progress | undefined> {
    const row = await this.database.work.findUnique({ where: { id }, select: PROGRESS_COLUMNS });
    return row ? { status: row.status, progress: progressOf(row) } : undefined;
  }

  async backlog(): Promise<Backlog> {
    const [backlog] = await this.database.$queryRaw<[Backlog]>`
      SELECT count(*) FILTER (WHERE status = 'queued')::int AS queued,
        count(*) FILTER (WHERE status = 'running')::int AS running,
        greatest(0, extract(epoch FROM now() - min(created_at)))::float8 AS "oldestSeconds"
      FROM work WHERE status IN ('queued', 'running')`;
    return backlog;
  }

  async cancel(id: string): Promise<void> {
    await this.end({ id }, { status: 'canceled' });
  }

  /** With its cells, checks and rows. False if it is an accepted run, which stays. */
  async delete(id: string): Promise<boolean> {
    const rows = await this.database.$executeRaw`
      DELETE FROM work WHERE id = ${id}::uuid AND NOT EXISTS (SELECT FROM acceptances WHERE work_id = work.id)`;
    return rows > 0;
  }

  /** Does nothing if the work has moved on from that wave. */
  async fail(id: string, wave: number, error: WorkError): Promise<void> {
    await this.end({ id, wave }, { status: 'failed', error: JSON.stringify(error) });
  }

  private async end(
    where: { id: string; wave?: number },
    ending: { status: WorkStatus; error?: string },
  ): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      const { count } = await transaction.work.updateMany({
        where: { ...where, status: { in: UNFINISHED } },
        data: { ...ending, finishedAt: new Date() },
      });
      if (count > 0) await discardWave(transaction, where.id);
    });
  }
}
