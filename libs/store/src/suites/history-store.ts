import { Injectable } from '@nestjs/common';
import type { HistoryItem, HistoryQuery, Page } from '@quintain/contracts';
import { ENGINE_VERSION, Refusal } from '@quintain/model';
import { equalTo, toPage } from '../columns';
import { Database } from '../database';
import { Prisma } from '../generated/client';

type Row = Omit<HistoryItem, 'movedAt' | 'measuredAt'> & {
  sequence: bigint;
  movedAt: Date;
  measuredAt: Date;
};

/** A few megabytes. A version's results are never split between pages. */
const MOST_RESULTS = 10_000;

/** From the first rows of a page that is too large: the versions that are there in full. */
function wholeVersions(rows: readonly Row[]): Page<Row> {
  const cut = rows.at(-1)!.sequence;
  const items = rows.filter(({ sequence }) => sequence !== cut);
  if (items.length > 0) return { items, next: String(items.at(-1)!.sequence) };
  const message = `Version ${rows[0]!.version} has more than ${MOST_RESULTS} results, which is a page's limit. Name a build or an encounter.`;
  throw Refusal.of('limit-exceeded', 'build', message);
}

@Injectable()
export class HistoryStore {
  constructor(private readonly database: Database) {}

  /** A page is of versions, newest first. Each pair has one result in a version: this engine's largest, if it can. */
  async list({ ref, build, encounter, cursor, limit }: HistoryQuery): Promise<Page<HistoryItem>> {
    const { sql, join } = Prisma;
    const wanted = join(
      [sql`content_version = move.version AND NOT overridden`, ...equalTo({ build, encounter })],
      ' AND ',
    );
    const moves = await this.database.$queryRaw<{ sequence: bigint }[]>`
      SELECT sequence FROM ref_moves AS move
      WHERE ref = ${ref} AND ${cursor === undefined ? sql`TRUE` : sql`sequence < ${cursor}::bigint`}
        AND EXISTS (SELECT FROM results WHERE ${wanted})
      ORDER BY sequence DESC LIMIT ${limit + 1}`;
    const page = toPage(
      moves,
      limit,
      (move) => move.sequence,
      (move) => move.sequence,
    );
    const rows = await this.database.$queryRaw<Row[]>`
      SELECT DISTINCT ON (sequence, build, encounter)
        sequence, version, moved_at AS "movedAt", message, commit, build, encounter, engine, iterations, dps,
        dps_ci95 AS ci95, duration, time_to_kill AS "timeToKill", damage_taken AS "damageTaken",
        win_rate AS "winRate", survival, work_id AS work, time AS "measuredAt"
      FROM ref_moves AS move JOIN results ON ${wanted}
      WHERE sequence = ANY(${page.items}::bigint[])
      ORDER BY sequence DESC, build, encounter, engine = ${ENGINE_VERSION} DESC, iterations DESC, time DESC
      LIMIT ${MOST_RESULTS + 1}`;
    const kept = rows.length > MOST_RESULTS ? wholeVersions(rows) : { items: rows, next: page.next };
    const items = kept.items.map(({ sequence: _sequence, ...row }) => ({
      ...row,
      movedAt: row.movedAt.toISOString(),
      measuredAt: row.measuredAt.toISOString(),
    }));
    return { items, next: kept.next };
  }
}
