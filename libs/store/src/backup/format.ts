// A backup is gzipped lines of JSON: a header, and then each table's name followed by its rows.
// Rows stay the text that Postgres wrote, so no number is rounded on the way.
import type pg from 'pg';
import { z } from 'zod';

export const FORMAT = 'quintain-backup-1';
export const headerSchema = z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()) });

/** By table. */
export type RowCounts = Record<string, number>;

/** Rows move in chunks of about this many characters, whether they are cells or whole packs. */
export const CHUNK_LENGTH = 2_000_000;

/** These tell of running processes, or are written by the migrator. */
const LEFT_OUT = ['_prisma_migrations', 'workers'];

/** The tables to copy, each after those that it refers to. They are looked up, so a new one is never missed. */
export async function storedTables(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ name: string; parents: string[] }>(
    `SELECT relname::text AS name, ARRAY(
       SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
       WHERE conrelid = child.oid) AS parents
     FROM pg_class child
     WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace AND relname <> ALL($1)
     ORDER BY 1`,
    [LEFT_OUT],
  );
  const unvisited = new Map(rows.map(({ name, parents }) => [name, parents]));
  const visit = (name: string): string[] => {
    const parents = unvisited.get(name);
    unvisited.delete(name);
    return parents ? [...parents.flatMap(visit), name] : [];
  };
  return rows.flatMap(({ name }) => visit(name));
}
