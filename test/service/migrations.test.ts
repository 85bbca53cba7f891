import { readdirSync } from 'node:fs';
import { migrate, startEmbeddedPostgres } from '@quintain/store';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { schemaDrift } from '../../scripts/schema-drift';
import { describeService, query } from './harness';

const MIGRATIONS = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));

describeService(
  'migrations',
  (service) => {
    let url, embedded;
    beforeAll(async () => {
      embedded = service.databaseUrl ? undefined : await startEmbeddedPostgres(service.dataDir);
      url = embedded?.url ?? service.databaseUrl;
    });
    afterAll(() => embedded?.close());
    const ledger = () => query(url, 'SELECT * FROM _prisma_migrations ORDER BY migration_name');

    it('are applied once when several processes start together', async () => {
      await Promise.all([1, 2, 3, 4].map(() => migrate(url)));
      expect((await ledger()).map((row) => row.migration_name)).toEqual(MIGRATIONS);
    });

    it('arrive at the Prisma schema', async () => {
      expect(await schemaDrift(url)).toBe('');
      await query(url, 'ALTER TABLE refs ADD stray int');
      expect(await schemaDrift(url)).toContain('DROP COLUMN "stray"');
    });

    it('refuse a database that was given another text of one', async () => {
      const flip = () =>
        query(url, 'UPDATE _prisma_migrations SET checksum = reverse(checksum) WHERE migration_name = $1', [
          MIGRATIONS[1],
        ]);
      await flip();
      await expect(migrate(url)).rejects.toThrow(
        `${MIGRATIONS[1]} is not the one that this database was given`,
      );
      await flip();
    });

    it('refuse a database from a newer release, and leave it untouched', async () => {
      await query(
        url,
        `UPDATE _prisma_migrations SET migration_name = '2999_future' WHERE migration_name = $1`,
        [MIGRATIONS.at(-1)],
      );
      const before = await ledger();
      await expect(migrate(url)).rejects.toThrow(/newer release.*2999_future/);
      expect(await ledger()).toEqual(before);
    });
  },
  { start: false },
);
