import { Injectable } from '@nestjs/common';
import type { Page, StoredWork, Verdict, WorkQuery } from '@quintain/contracts';
import { ENGINE_VERSION } from '@quintain/model';
import { equalTo, toPage } from './columns';
import { Database } from './database';
import { Prisma } from './generated/client';
import { toStoredWork, UNFINISHED } from './work-rows';

const { sql, join } = Prisma;

/** A page ends early once its results come to this, since they are parsed and written on the event loop. */
const PAGE_RESULT_BYTES = 4 * 1024 * 1024;

/** `content` is a version. */
export interface WorkSearch extends WorkQuery {
  readonly run?: { readonly suite: string; readonly verdict?: Verdict };
}

function filtersOf(search: WorkSearch): Prisma.Sql[] {
  const { kind, status, content, ref, build, encounter, overridden, run } = search;
  const filters = equalTo({ kind, content_version: content, ref, build, encounter });
  if (status) filters.push(sql`status = ${status}::work_status`);
  if (overridden !== undefined) filters.push(sql`overridden = ${overridden}`);
  if (run) filters.push(sql`id IN (SELECT work_id FROM suite_runs WHERE ${join(equalTo(run), ' AND ')})`);
  return filters;
}

function ordering({ sort, order, cursor }: WorkSearch): { by: Prisma.Sql; listed: Prisma.Sql } {
  const [beyond, direction] = order === 'asc' ? [sql`>`, sql`ASC`] : [sql`<`, sql`DESC`];
  const last = sql`${cursor}::bigint`;
  if (sort === 'created') {
    return {
      by: sql`sequence ${direction}`,
      listed: cursor === undefined ? sql`TRUE` : sql`sequence ${beyond} ${last}`,
    };
  }
  const after = sql`(dps, sequence) ${beyond} ((SELECT dps FROM work WHERE sequence = ${last}), ${last})`;
  return {
    by: sql`dps ${direction}, sequence ${direction}`,
    listed: sql`dps IS NOT NULL AND ${cursor === undefined ? sql`TRUE` : after}`,
  };
}

/** How many of these results a page has room for. It always has room for one. */
function roomFor(found: readonly { bytes: number }[]): number {
  let total = 0;
  return found.findIndex(({ bytes }) => (total += bytes) >= PAGE_RESULT_BYTES) + 1 || Infinity;
}

@Injectable()
export class WorkListStore {
  constructor(private readonly database: Database) {}

  async page(search: WorkSearch): Promise<Page<StoredWork>> {
    const { limit, results } = search;
    const { by, listed } = ordering(search);
    // Prisma's own cursors do not compare rows, so they cannot start from the middle of an index.
    const found = await this.database.$queryRaw<{ id: string; sequence: bigint; bytes: number }[]>`
      SELECT id, sequence, coalesce(octet_length(result), 0) AS bytes FROM work
      WHERE ${join([...filtersOf(search), listed], ' AND ')} ORDER BY ${by} LIMIT ${limit + 1}`;
    const length = results ? Math.min(limit, roomFor(found)) : limit;
    const { items: ids, next } = toPage(
      found,
      length,
      (row) => row.sequence,
      (row) => row.id,
    );
    const rows = await this.database.work.findMany({
      where: { id: { in: ids } },
      omit: { result: !results },
    });
    return { items: rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(toStoredWork), next };
  }

  /** This engine's sweeps of every build in every encounter of a version as it is, newest first. */
  async wholeSweeps(version: string): Promise<StoredWork[]> {
    const rows = await this.database.work.findMany({
      where: {
        kind: 'sweep',
        contentVersion: version,
        engine: ENGINE_VERSION,
        overridden: false,
        status: { in: ['done', ...UNFINISHED] },
        // A request is kept as text, since jsonb cannot hold every id.
        AND: ['"builds":"all"', '"encounters":"all"', '"axes":[]'].map((part) => ({
          request: { contains: part },
        })),
      },
      omit: { result: true },
      orderBy: { sequence: 'desc' },
    });
    return rows.map(toStoredWork);
  }
}
