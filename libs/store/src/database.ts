import { Logger, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient, type Prisma } from './generated/client';

export type Transaction = Prisma.TransactionClient;

const WAIT_MILLISECONDS = 30_000;

export class Database extends PrismaClient implements OnApplicationShutdown {
  constructor(url: string) {
    const logger = new Logger('Database');
    const pool = {
      connectionString: url,
      connectionTimeoutMillis: WAIT_MILLISECONDS,
      // Prisma reads and writes times as if the session were in UTC.
      options: '-c TimeZone=UTC',
    };
    const warn = (error: Error): void => logger.warn(`Lost a connection to Postgres: ${error.message}`);
    super({
      adapter: new PrismaPg(pool, { onPoolError: warn, onConnectionError: warn }),
      transactionOptions: { maxWait: WAIT_MILLISECONDS, timeout: 4 * WAIT_MILLISECONDS },
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.$disconnect();
  }
}
