import type { SharedSession } from './shared-session';

/** Analyzing reads a large sample, so it waits until a table has grown this many times over. */
const GROWTH_BEFORE_ANALYZE = 1.5;

const TABLES = `
  SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name, pg_relation_size(oid)::float8 AS bytes
  FROM pg_class WHERE relkind = 'r' AND relnamespace::regnamespace::text !~ '^(pg_|information_schema)'`;

/** Does what autovacuum and the checkpointer would, as PGlite runs neither and the queue's tables churn. */
export class Upkeep {
  private readonly analyzedBytes = new Map<string, number>();

  constructor(private readonly session: SharedSession) {}

  async run(): Promise<void> {
    const { rows } = await this.session.exclusively((database) =>
      database.query<{ name: string; bytes: number }>(TABLES),
    );
    // A turn for each table, so that clients are not kept waiting for them all.
    for (const { name, bytes } of rows) {
      if (bytes <= GROWTH_BEFORE_ANALYZE * (this.analyzedBytes.get(name) ?? 0)) continue;
      await this.execute(`ANALYZE ${name}`);
      this.analyzedBytes.set(name, bytes);
    }
    await this.execute('VACUUM');
    await this.execute('CHECKPOINT');
  }

  private async execute(sql: string): Promise<void> {
    await this.session.exclusively((database) => database.exec(sql));
  }
}
