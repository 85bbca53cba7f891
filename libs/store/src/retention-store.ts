import { Injectable } from '@nestjs/common';
import { Database } from './database';

/** Small enough that no one statement holds up other work for long. A sweep takes its cells with it. */
const WORK_AT_ONCE = 50;
const TALLIES_AT_ONCE = 5_000;

/** A method that deletes takes some rows and says how many, so its caller goes on until that is none. */
@Injectable()
export class RetentionStore {
  constructor(private readonly database: Database) {}

  /** Each table's room on disk, with its indexes. */
  sizes(): Promise<{ table: string; bytes: number }[]> {
    return this.database.$queryRaw`
      SELECT relname::text AS "table", pg_total_relation_size(oid)::float8 AS bytes FROM pg_class
      WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace`;
  }

  /** Accepted runs stay. */
  expireSomeWork(days: number): Promise<number> {
    return this.database.$executeRaw`
      DELETE FROM work WHERE id = ANY(ARRAY(
        SELECT id FROM work WHERE finished_at < now() - make_interval(days => ${days})
          AND NOT EXISTS (SELECT FROM acceptances WHERE work_id = work.id)
        ORDER BY sequence LIMIT ${WORK_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
  }

  expireSomeTallies(days: number): Promise<number> {
    return this.database.$executeRaw`
      DELETE FROM tallies WHERE key = ANY(ARRAY(
        SELECT key FROM tallies WHERE created_at < now() - make_interval(days => ${days})
        LIMIT ${TALLIES_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
  }

  /** Keeps the newest `most`. */
  trimSomeTallies(most: number): Promise<number> {
    return this.database.$executeRaw`
      DELETE FROM tallies WHERE key = ANY(ARRAY(
        SELECT key FROM tallies ORDER BY created_at DESC OFFSET ${most} LIMIT ${TALLIES_AT_ONCE}))`;
  }
}
