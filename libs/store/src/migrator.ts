import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type pg from 'pg';
import { inTransaction } from './connection';

/** Prisma's own lock and ledger, so that `prisma migrate` and this migrator can share a database. */
const ADVISORY_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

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
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  return rows.map((row) => row.name);
}

export async function applyMissing(client: pg.Client, migrations: readonly Migration[]): Promise<void> {
  await client.query(CREATE_LEDGER);
  const applied = new Set(await appliedMigrations(client));
  const unknown = [...applied].find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    throw new Error(
      `This database belongs to a newer release of Quintain (it has the migration ${unknown}). ` +
        'Nothing in it was changed. Run that release, or a later one.',
    );
  }
  for (const { name, sql } of migrations.filter((migration) => !applied.has(migration.name))) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}

/** Runs a task in one transaction, on a connection of its own, while no other process can migrate. */
export async function withSchemaLock<Value>(
  databaseUrl: string,
  task: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  return inTransaction(databaseUrl, 'BEGIN', async (client) => {
    await client.query('SELECT pg_advisory_xact_lock($1)', [ADVISORY_LOCK]);
    return task(client);
  });
}

/** Applies `prisma/migrations` in one transaction. Any number of processes may call it at once. */
export async function migrate(databaseUrl: string): Promise<void> {
  const migrations = await readMigrations();
  await withSchemaLock(databaseUrl, (client) => applyMissing(client, migrations));
}
