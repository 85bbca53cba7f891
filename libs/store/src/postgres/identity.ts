import { hash } from 'node:crypto';
import type pg from 'pg';

/**
 * The same for all processes of one service, by whatever address they came. It differs for any other service, even
 * one whose database was made from this one's dump or with this one as its template.
 */
export async function serviceIdOf(client: pg.Client): Promise<string> {
  const { rows: marks } = await client.query<{ mayAsk: boolean }>(`
    SELECT id, tableoid, (SELECT oid FROM pg_database WHERE datname = current_database()),
      has_function_privilege('pg_control_system()', 'EXECUTE') AS "mayAsk"
    FROM _prisma_migrations ORDER BY migration_name, id LIMIT 1`);
  const server =
    marks[0]!.mayAsk && (await client.query('SELECT system_identifier FROM pg_control_system()')).rows;
  return hash('sha256', JSON.stringify([marks, server])).slice(0, 12);
}
