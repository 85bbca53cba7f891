import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal } from '@quintain/model';
import pg from 'pg';
import { applyMissing, readMigrations, withSchemaLock } from '../postgres/migrator';
import { isMigrated } from '../postgres/schema';
import { CHUNK_LENGTH, headerSchema, storedTables, type RowCounts } from './format';

function unusable(file: string, cause: string): Refusal {
  return Refusal.of('invalid-value', '', `Cannot restore ${file}: ${cause}. Nothing was changed.`);
}

/** Gzip's checksum is what catches a file that was cut short or damaged. */
async function* linesOf(file: string): AsyncGenerator<string, undefined> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (error) {
    throw unusable(file, `it cannot be read as a whole backup (${(error as Error).message})`);
  } finally {
    input.destroy();
  }
}

function migrationsIn(file: string, header = ''): string[] {
  try {
    return headerSchema.parse(JSON.parse(header)).migrations;
  } catch {
    throw unusable(file, 'it is not a backup of Quintain');
  }
}

async function insertRows(client: pg.Client, file: string, lines: AsyncIterable<string>): Promise<RowCounts> {
  const tables = await storedTables(client);
  const counts: RowCounts = {};
  let table = '';
  let chunk = '';
  const flush = async (): Promise<void> => {
    if (chunk === '') return;
    const name = pg.escapeIdentifier(table);
    const insert = `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`;
    counts[table]! += (await client.query(insert, [`[${chunk}]`])).rowCount ?? 0;
    chunk = '';
  };
  for await (const line of lines) {
    if (line.startsWith('{')) {
      chunk += chunk === '' ? line : `,${line}`;
      if (chunk.length >= CHUNK_LENGTH) await flush();
      continue;
    }
    await flush();
    const named = tables.find((known) => JSON.stringify(known) === line);
    if (named === undefined) throw unusable(file, `${line.slice(0, 80)} is no table of Quintain's`);
    table = named;
    counts[table] = 0;
  }
  await flush();
  return counts;
}

/** Rows came with their numbers, so each sequence must go on from the highest. */
async function advanceSequences(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(`
    SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I',
      quote_ident(table_name), column_name, column_name, table_name) AS statement
    FROM information_schema.columns WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`);
  for (const { statement } of rows) await client.query(statement);
}

/** Fills a new database, wholly or not at all. A backup from an earlier release is migrated as it arrives. */
export async function restore(databaseUrl: string, file: string): Promise<RowCounts> {
  const migrations = await readMigrations();
  const lines = linesOf(file);
  try {
    const had = migrationsIn(file, (await lines.next()).value);
    const earlier = migrations.filter(({ name }) => had.includes(name));
    if (earlier.length < had.length) throw unusable(file, 'it is from a newer release of Quintain');

    return await withSchemaLock(databaseUrl, async (client) => {
      if (await isMigrated(client)) {
        throw unusable(file, 'Quintain has already used this database. Give a new database or data folder');
      }
      await applyMissing(client, earlier);
      const counts = await insertRows(client, file, lines);
      await advanceSequences(client);
      await applyMissing(client, migrations);
      await client.query('ANALYZE');
      return counts;
    });
  } finally {
    await lines.return(undefined);
  }
}
