import { Injectable } from '@nestjs/common';
import type { Cell, CellPageQuery, CellQuery, Page, SweepDigest } from '@quintain/contracts';
import { equalTo, storable, toPage } from './columns';
import { Database, type Transaction } from './database';
import { Prisma } from './generated/client';

const { sql, raw, join } = Prisma;

const MOST_MOVERS = 200;
const SORT_COLUMNS = {
  merit: 'merit',
  metric: 'metric',
  dps: 'dps',
  winRate: 'win_rate',
  difference: 'difference',
} as const;

export async function writeCells(
  transaction: Transaction,
  workId: string,
  cells: readonly Cell[],
): Promise<void> {
  if (cells.length === 0) return;
  const rows = cells.map((cell) => ({
    work_id: workId,
    index: cell.index,
    build: storable(cell.build),
    encounter: storable(cell.encounter),
    status: cell.status,
    metric: cell.metric?.value,
    merit: cell.metric && cell.merit,
    dps: cell.dps?.mean,
    win_rate: cell.winRate,
    difference: cell.vsBaseline?.difference,
    cell: JSON.stringify(cell),
  }));
  // One parameter for all the rows costs far less than one for each value.
  await transaction.$executeRaw`
    INSERT INTO cells SELECT * FROM json_populate_recordset(NULL::cells, ${JSON.stringify(rows)}::text::json)
    ON CONFLICT DO NOTHING`;
}

/**
 * Cells are listed by this, then by index, both rising: so ties go by index and cells without a figure come
 * last, in either order. Each of these expressions has an index.
 */
function rankOf(sort: keyof typeof SORT_COLUMNS, order: CellQuery['order']): Prisma.Sql {
  return raw(`coalesce(${order === 'desc' ? '-' : ''}${SORT_COLUMNS[sort]}, 'Infinity')`);
}

function ordering(
  workId: string,
  { sort, order, cursor }: CellPageQuery,
): { by: Prisma.Sql; after: Prisma.Sql } {
  const last = sql`${cursor}::bigint`;
  if (sort === 'index') {
    return order === 'asc'
      ? { by: sql`index`, after: sql`index > ${last}` }
      : { by: sql`index DESC`, after: sql`index < ${last}` };
  }
  const rank = rankOf(sort, order);
  const lastRank = sql`(SELECT ${rank} FROM cells WHERE work_id = ${workId}::uuid AND index = ${last})`;
  return { by: sql`${rank}, index`, after: sql`(${rank}, index) > (${lastRank}, ${last})` };
}

interface ListedRow {
  readonly index: number;
  readonly cell: string;
}

@Injectable()
export class CellStore {
  constructor(private readonly database: Database) {}

  /** The metric of `count` cells in a row, with null for each that has none. */
  async metrics(workId: string, from: number, count: number): Promise<(number | null)[]> {
    // One row of text is far cheaper to fetch than thousands of rows.
    const [row] = await this.database.$queryRaw<{ metrics: string | null }[]>`
      SELECT json_object_agg(index, metric)::text AS metrics FROM cells
      WHERE work_id = ${workId}::uuid AND index >= ${from} AND index < ${from + count}`;
    const byIndex = JSON.parse(row?.metrics ?? '{}') as Record<number, number | null>;
    return Array.from({ length: count }, (_, place) => byIndex[from + place] ?? null);
  }

  async digest(workId: string): Promise<SweepDigest> {
    const rows = await this.database.$queryRaw<
      { build: string; encounter: string; held: number; moved: number }[]
    >`
      SELECT build, encounter, sum(count(*)) OVER ()::int AS held,
        coalesce((max(metric) - min(metric)) / nullif(max(abs(metric)), 0), 0) AS moved
      FROM cells WHERE work_id = ${workId}::uuid
      GROUP BY build, encounter ORDER BY moved DESC, min(index) LIMIT ${MOST_MOVERS}`;
    const movers = rows
      .filter(({ moved }) => moved > 0)
      .map(({ build, encounter }) => ({ build, encounter }));
    return { held: rows[0]?.held ?? 0, movers };
  }

  async page(workId: string, query: CellPageQuery): Promise<Page<Cell>> {
    const rows: ListedRow[] = [];
    for (const [tier, cursor] of await this.tiersOf(workId, query)) {
      const limit = query.limit + 1 - rows.length;
      if (limit > 0) rows.push(...(await this.rowsOf(workId, { ...query, cursor, limit }, tier)));
    }
    return toPage(
      rows,
      query.limit,
      (row) => row.index,
      (row) => JSON.parse(row.cell) as Cell,
    );
  }

  /** Best first, a cell that dropped out of a race follows all that stayed in: luck can flatter its fewer fights. */
  private async tiersOf(
    workId: string,
    { sort, order, status, cursor }: CellPageQuery,
  ): Promise<[filter: Prisma.Sql, cursor?: string][]> {
    if (sort !== 'merit' || order !== 'desc' || status !== undefined) return [[sql`TRUE`, cursor]];
    const [stayed, others] = [sql`status = 'done'`, sql`status <> 'done'`];
    const past = await this.database.$queryRaw<unknown[]>`
      SELECT 1 FROM cells WHERE work_id = ${workId}::uuid AND index = ${cursor ?? -1}::bigint AND ${others}`;
    return past.length > 0 ? [[others, cursor]] : [[stayed, cursor], [others]];
  }

  private rowsOf(workId: string, query: CellPageQuery, tier: Prisma.Sql): Promise<ListedRow[]> {
    const { build, encounter, status, cursor, limit } = query;
    const { by, after } = ordering(workId, query);
    const filters = [sql`work_id = ${workId}::uuid`, tier, ...equalTo({ build, encounter, status })];
    if (cursor !== undefined) filters.push(after);
    return this.database.$queryRaw<ListedRow[]>`
      SELECT index, cell FROM cells WHERE ${join(filters, ' AND ')} ORDER BY ${by} LIMIT ${limit}`;
  }
}
