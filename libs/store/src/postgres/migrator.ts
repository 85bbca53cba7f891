import { hash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type pg from 'pg';
import { inTransaction } from './connection';
import { serviceIdOf } from './identity';
import { createSchemaIfMissing, enterSchema, isMigrated, withGrantAdvice } from './schema';

/** Prisma's own lock and ledger, so that `prisma migrate` and this migrator can share a database. */
const ADVISORY_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
const APPLIED =
  'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL';

interface Migration {
  readonly name: string;
  readonly sql: string;
}

export async function readMigrations(): Promise<Migration[]> {
  const root = dirname(createRequire(import.meta.url).resolve('quintain/package.json'));
  const folder = join(root, 'prisma', 'migrations');
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names
      .toSorted()
      .map(async (name) => ({ name, sql: await readFile(join(folder, name, 'migration.sql'), 'utf8') })),
  );
}

/** The names of the migrations that a database has had. */
export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(APPLIED);
  return rows.map((row) => row.name);
}

function checksumOf(sql: string): string {
  return hash('sha256', sql);
}

async function checkLedger(client: pg.Client, migrations: readonly Migration[]): Promise<void> {
  const { rows } = await client.query<{ name: string; checksum: string }>(APPLIED);
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `This database belongs to a newer release of Quintain (it has the migration ${name}). ` +
          'Nothing in it was changed. Run that release, or a later one.',
      );
    }
    if (checksumOf(known.sql) !== checksum) {
      throw new Error(
        `The migration ${name} is not the one that this database was given, so its tables may differ from what ` +
          'this release expects. Nothing in it was changed. Put back prisma/migrations as it was, or reinstall.',
      );
    }
  }
}

export async function applyMissing(client: pg.Client, migrations: readonly Migration[]): Promise<void> {
  if (!(await isMigrated(client))) await client.query(CREATE_LEDGER);
  await checkLedger(client, migrations);
  const applied = new Set(await appliedMigrations(client));
  for (const { name, sql } of migrations.filter((migration) => !applied.has(migration.name))) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(sql), name],
    );
  }
}

/** Runs a task in one transaction, on a connection of its own, while no other process can migrate. */
export async function withSchemaLock<Value>(
  databaseUrl: string,
  task: (client: pg.Client, schema: string) => Promise<Value>,
): Promise<Value> {
  return inTransaction(databaseUrl, 'BEGIN', async (client) => {
    await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
    const schema = await enterSchema(client, databaseUrl);
    try {
      await createSchemaIfMissing(client, schema);
      // Postgres would skip a schema that the role may not use, and say only that none was selected.
      await client.query(`SELECT to_regclass(format('%I.work', $1::text))`, [schema]);
      return await task(client, schema);
    } catch (error) {
      throw withGrantAdvice(error, client, schema);
    }
  });
}

/** Where one service's tables are. */
export interface MigratedDatabase {
  readonly url: string;
  readonly schema: string;
  readonly serviceId: string;
}

/** Applies `prisma/migrations` in one transaction. Any number of processes may call it at once. */
export async function migrate(url: string): Promise<MigratedDatabase> {
  const migrations = await readMigrations();
  return withSchemaLock(url, async (client, schema) => {
    await applyMissing(client, migrations);
    return { url, schema, serviceId: await serviceIdOf(client) };
  });
}
