import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '../libs/store/src/embedded/embedded-postgres';
import { migrate } from '../libs/store/src/postgres/migrator';
import { schemaDrift } from './schema-drift';

// Writes the migration from `prisma/migrations` to `prisma/schema.prisma`, using a scratch database.
const name = process.argv[2] ?? '';
if (!/^[a-z0-9_]+$/.test(name)) throw new Error('Usage: npm run migration -- NAME_IN_LOWER_CASE');

const scratch = await mkdtemp(join(tmpdir(), 'quintain-migration-'));
const database = await startEmbeddedPostgres(scratch);
try {
  await migrate(database.url);
  const sql = await schemaDrift(database.url);
  const folder = `prisma/migrations/${new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14)}_${name}`;
  await mkdir(folder);
  await writeFile(join(folder, 'migration.sql'), sql);
  console.log(sql ? `Wrote ${folder}` : `The schema has not changed. ${folder} is empty, for your own SQL.`);
} finally {
  await database.close();
  await rm(scratch, { recursive: true });
}
