import { Injectable } from '@nestjs/common';
import { Database } from './database';

/** Small enough that no one statement holds up other work for long. A sweep takes its cells with it. */
const WORK_AT_ONCE = 50;
const TALLIES_AT_ONCE = 5_000;

export interface Expired {
  readonly work: number;
  readonly tallies: number;
}

@Injectable()
export class RetentionStore {
  constructor(private readonly database: Database) {}

  /** Deletes some of the work that ended, and of the fights that were kept, more than `days` ago. Accepted runs stay. */
  async expireSome(days: number): Promise<Expired> {
    const work = await this.database.$executeRaw`
      DELETE FROM work WHERE id = ANY(ARRAY(
        SELECT id FROM work WHERE finished_at < now() - make_interval(days => ${days})
          AND NOT EXISTS (SELECT FROM acceptances WHERE work_id = work.id)
        ORDER BY sequence LIMIT ${WORK_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    const tallies = await this.database.$executeRaw`
      DELETE FROM tallies WHERE key = ANY(ARRAY(
        SELECT key FROM tallies WHERE created_at < now() - make_interval(days => ${days})
        LIMIT ${TALLIES_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    return { work, tallies };
  }
}
