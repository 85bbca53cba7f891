import { Injectable } from '@nestjs/common';
import { Database } from './database';

/** Fights that were kept for reuse. A key names everything that its tally depends on. */
@Injectable()
export class TallyStore<Tally> {
  constructor(private readonly database: Database) {}

  async get(keys: readonly string[]): Promise<Map<string, Tally>> {
    if (keys.length === 0) return new Map();
    const rows = await this.database.$queryRaw<{ key: string; tally: string }[]>`
      SELECT key, tally FROM tallies WHERE key = ANY(${keys}::text[])`;
    return new Map(rows.map(({ key, tally }) => [key, JSON.parse(tally) as Tally]));
  }

  async put(entries: readonly (readonly [string, Tally])[]): Promise<void> {
    if (entries.length === 0) return;
    const keys = entries.map(([key]) => key);
    // JSON has no raw line breaks, so lines carry the tallies with no second layer of escapes.
    const lines = entries.map(([, tally]) => JSON.stringify(tally)).join('\n');
    // Inserting in one order keeps two studies that share tallies from deadlocking.
    await this.database.$executeRaw`
      INSERT INTO tallies (key, tally)
      SELECT * FROM unnest(${keys}::text[], string_to_array(${lines}, chr(10))) ORDER BY 1
      ON CONFLICT DO NOTHING`;
  }
}
