// Quintain's tables live in one schema: the one that `?schema=` names, or else the one that the server would use.
import pg from 'pg';
import { parameterOf } from './address';

export const USUAL_SCHEMA = 'public';

/** The first and last migrations of release 0.1, which ignored `?schema=`. */
const RELEASE_0_1 = ['20270103024041_service', '20270103143042_loss_interval'];

export async function isMigrated(client: pg.Client): Promise<boolean> {
  const { rowCount } = await client.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  return rowCount === 1;
}

async function isOfRelease01(client: pg.Client, schema: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM ${pg.escapeIdentifier(schema)}._prisma_migrations
     HAVING min(migration_name) = $1 AND max(migration_name) = $2`,
    RELEASE_0_1,
  );
  return rowCount === 1;
}

/** Finds the schema, which may not exist yet, and has the rest of this transaction work in it. */
export async function enterSchema(client: pg.Client, url: string): Promise<string> {
  const { rows } = await client.query<{ used: string | null; first: string | null }>(`
    SELECT current_schema() AS first, (
      SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
      WHERE pg_class.oid = to_regclass('_prisma_migrations')) AS used`);
  const { used, first } = rows[0]!;
  const schema = parameterOf(url, 'schema') ?? used ?? first ?? USUAL_SCHEMA;
  await client.query(`SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`);
  if (used !== null && !(await isMigrated(client)) && (await isOfRelease01(client, used))) {
    throw new Error(
      `DATABASE_URL names the schema ${schema}, but an earlier release, which ignored that, keeps its data in ` +
        `the schema ${used}. Take ?schema= out of the address to go on with that data. Nothing was changed.`,
    );
  }
  return schema;
}

/** Postgres asks for the right to create a schema even where it exists, so that is looked up first. */
export async function createSchemaIfMissing(client: pg.Client, schema: string): Promise<void> {
  const { rowCount } = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
}

/** Adds the remedy to an error that says that the role may not do something. */
export function withGrantAdvice(error: unknown, client: pg.Client, schema: string): unknown {
  if (!(error instanceof pg.DatabaseError) || error.code !== '42501') return error;
  const [role, database] = [client.user, client.database].map((name) => pg.escapeIdentifier(name ?? ''));
  const remedy = error.message.includes('for database')
    ? `GRANT CREATE ON DATABASE ${database} TO ${role}`
    : error.message.includes('for schema')
      ? `GRANT USAGE, CREATE ON SCHEMA ${pg.escapeIdentifier(schema)} TO ${role}`
      : undefined;
  const advice = remedy ? `Have the database's owner run: ${remedy}` : 'Use the role that made its tables.';
  return new Error(
    `The role ${role} cannot set up Quintain in the schema ${schema}: ${error.message}.\n${advice}`,
    {
      cause: error,
    },
  );
}
