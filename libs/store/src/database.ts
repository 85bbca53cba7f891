import { Logger, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, type Prisma } from './generated/client';
import { poolConfig, WAIT_MILLISECONDS } from './postgres/connection';
import type { MigratedDatabase } from './postgres/migrator';
import { DISK_FULL } from './postgres/outage';
import type { Watchdog } from './postgres/watchdog';

export type Transaction = Prisma.TransactionClient;

/** Postgres cannot be asked whether its disk is full, so its last complaint stands for this long. */
const FULL_MILLISECONDS = 15_000;

export class Database extends PrismaClient implements OnApplicationShutdown {
  private fullAt = -Infinity;

  constructor({ url, schema }: MigratedDatabase, watchdog?: Watchdog) {
    const logger = new Logger('Database');
    const warn = (error: Error): void => logger.warn(`Lost a connection to Postgres: ${error.message}`);
    const pool = new pg.Pool(poolConfig(url, schema, watchdog));
    super({
      adapter: new PrismaPg(pool, {
        schema,
        disposeExternalPool: true,
        onPoolError: warn,
        onConnectionError: warn,
      }),
      transactionOptions: { maxWait: WAIT_MILLISECONDS, timeout: 4 * WAIT_MILLISECONDS },
    });
    pool.on('connect', (client) => {
      (client as pg.PoolClient & pg.Client).connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
        if (code === DISK_FULL) this.fullAt = Date.now();
      });
    });
  }

  async takesWrites(): Promise<boolean> {
    const [{ isReadOnly }] = await this.$queryRaw<[{ isReadOnly: boolean }]>`
      SELECT current_setting('transaction_read_only')::boolean AS "isReadOnly"`;
    return !isReadOnly && Date.now() - this.fullAt > FULL_MILLISECONDS;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.$disconnect();
  }
}
