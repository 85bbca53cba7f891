import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Refusal } from '@quintain/model';
import pg from 'pg';
import { inTransaction } from '../postgres/connection';
import { appliedMigrations } from '../postgres/migrator';
import { enterSchema, isMigrated } from '../postgres/schema';
import { CHUNK_LENGTH, FORMAT, storedTables, type RowCounts } from './format';

const MOST_ROWS = 500;

/** JSON allows these in a string, but some versions of Node take them for the end of a line. */
function escapeSeparators(json: string): string {
  return json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}

async function* linesOf(client: pg.Client, counts: RowCounts): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, migrations: await appliedMigrations(client) })}\n`;
  for (const table of await storedTables(client)) {
    yield `${JSON.stringify(table)}\n`;
    counts[table] = 0;
    await client.query(
      `DECLARE dump CURSOR FOR SELECT row_to_json(stored)::text AS json FROM ${pg.escapeIdentifier(table)} stored`,
    );
    for (let wanted = 1; ;) {
      const { rows } = await client.query<{ json: string }>(`FETCH ${wanted} FROM dump`);
      if (rows.length === 0) break;
      const lines = rows.map(({ json }) => `${escapeSeparators(json)}\n`);
      yield* lines;
      counts[table] += rows.length;
      const longest = Math.max(...lines.map((line) => line.length));
      wanted = Math.min(MOST_ROWS, 2 * wanted, Math.ceil(CHUNK_LENGTH / longest));
    }
    await client.query('CLOSE dump');
  }
}

/** Writes the database as it was at one moment, and changes nothing in it. The file appears only when whole. */
export async function backUp(databaseUrl: string, file: string): Promise<RowCounts> {
  if (existsSync(file) || !existsSync(dirname(file))) {
    throw Refusal.of('invalid-value', '', `Cannot write ${file}. Name a new file, in a folder that exists.`);
  }
  const draft = `${file}.${randomUUID()}.partial`;
  const counts: RowCounts = {};
  try {
    await inTransaction(databaseUrl, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
      await enterSchema(client, databaseUrl);
      if (!(await isMigrated(client))) {
        throw Refusal.of(
          'invalid-value',
          '',
          'Quintain has never used this database, so there is nothing to back up.',
        );
      }
      await pipeline(
        linesOf(client, counts),
        createGzip(),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
    });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return counts;
}
