import { Injectable } from '@nestjs/common';
import type * as Contract from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import { withinAllowance } from '../allowance';
import { newestFirst, storable, storableOrNull, toPage } from '../columns';
import { Database, type Transaction } from '../database';
import type { Acceptance as AcceptanceRow } from '../generated/client';
import { RefStore, type RefMoveRequest } from '../ref-store';
import { toStoredWork } from '../work-rows';
import { insertWork, WorkStore, type NewWork } from '../work-store';

export interface NewRun extends Omit<NewWork, 'kind'> {
  readonly request: Contract.SuiteRequest;
  /** Set if it cannot even start. It is then recorded as failed. */
  readonly error?: Contract.WorkError;
}

function toAcceptance({ workId, ref, version, by, message, acceptedAt }: AcceptanceRow): Contract.Acceptance {
  return { run: workId, ref, version, by, message, acceptedAt: acceptedAt.toISOString() };
}

/** Gives nothing if its idempotency key is taken. */
export async function insertRun(
  transaction: Transaction,
  { error, ...run }: NewRun,
  scheduled: boolean,
): Promise<Contract.StoredWork | undefined> {
  const work = await insertWork(transaction, { ...run, kind: 'suite' });
  if (!work) return undefined;
  await transaction.suiteRun.create({
    data: { workId: work.id, suite: storable(run.request.suite), scheduled },
  });
  if (!error) return work;
  const failed = { status: 'failed', error: JSON.stringify(error), finishedAt: new Date() } as const;
  return toStoredWork(await transaction.work.update({ where: { id: work.id }, data: failed }));
}

/** Runs of suites, and their acceptance. */
@Injectable()
export class SuiteStore {
  constructor(
    private readonly database: Database,
    private readonly works: WorkStore,
    private readonly refs: RefStore,
  ) {}

  /** The caller then queues it. */
  async create(run: NewRun): Promise<Contract.StoredWork> {
    const insert = (transaction: Transaction): ReturnType<typeof insertRun> =>
      insertRun(transaction, run, false);
    const created = await (run.allowance
      ? withinAllowance(this.database, run.allowance, insert)
      : this.database.$transaction(insert));
    return created ?? this.works.repeatOf(run);
  }

  async has(suite: string, workId: string): Promise<boolean> {
    return (await this.database.suiteRun.count({ where: { workId, suite: storable(suite) } })) > 0;
  }

  /** The run that this engine answers to, if another engine fought it: the last accepted, or else the last. */
  async earlierEngineRun(suite: string): Promise<Contract.SuiteResult | undefined> {
    const select = { id: true, engine: true, suiteRun: { select: { results: { take: 1 } } } } as const;
    const accepted = await this.database.acceptance.findFirst({
      where: { run: { suite: storable(suite) } },
      orderBy: { sequence: 'desc' },
      select: { run: { select: { work: { select } } } },
    });
    const reference = accepted?.run.work.suiteRun?.results.length
      ? accepted.run.work
      : await this.database.work.findFirst({
          where: { overridden: false, suiteRun: { suite: storable(suite), results: { some: {} } } },
          orderBy: { sequence: 'desc' },
          select,
        });
    if (!reference || reference.engine === ENGINE_VERSION) return undefined;
    return (await this.works.find(reference.id))?.result as Contract.SuiteResult | undefined;
  }

  /** Makes the move that accepts a run, and records who did it. */
  async accept(
    run: Contract.StoredWork,
    move: RefMoveRequest,
    { by, message }: Contract.AcceptRequest,
  ): Promise<Contract.Acceptance> {
    const { ref, version } = move;
    const data = { workId: run.id, ref, version, by: storableOrNull(by), message: storableOrNull(message) };
    let recorded!: AcceptanceRow;
    await this.refs.move(move, async (transaction) => {
      recorded = await transaction.acceptance.create({ data });
    });
    return toAcceptance(recorded);
  }

  async acceptances(suite: string, paging: Contract.Paging): Promise<Contract.Page<Contract.Acceptance>> {
    const rows = await this.database.acceptance.findMany(
      newestFirst(paging, { run: { suite: storable(suite) } }),
    );
    return toPage(rows, paging.limit, (row) => row.sequence, toAcceptance);
  }
}
