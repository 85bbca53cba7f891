import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { checkRedis } from '@quintain/queue';
import { migrate, startEmbeddedPostgres } from '@quintain/store';
import type { Level, Logger } from 'pino';
import { createLogger } from './logger';
import type { Environment, Settings } from './settings';

/** Each overrides the environment. */
export interface PlatformOptions {
  readonly port?: number;
  readonly dataDir?: string;
  readonly threads?: number;
}

export interface Platform {
  readonly settings: Settings;
  readonly logger: Logger;
  close(): Promise<void>;
}

/** V8 lets a heap reach four times what is alive in it, and a service has a heap for each of its threads. */
const HEAP_GROWTH_PERCENT = 50;

/** Readies what the API and the worker stand on: a migrated database, embedded if need be, and a log. */
export async function openPlatform(
  environment: Environment,
  options: PlatformOptions,
  usualLogLevel: Level,
): Promise<Platform> {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  if (environment.REDIS_URL !== undefined) await checkRedis(environment.REDIS_URL);
  const database =
    environment.DATABASE_URL === undefined
      ? await startEmbeddedPostgres(options.dataDir ?? environment.QUINTAIN_DATA_DIR)
      : { url: environment.DATABASE_URL, close: async () => {} };
  try {
    await migrate(database.url);
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    settings: {
      databaseUrl: database.url,
      redisUrl: environment.REDIS_URL,
      queuePrefix: environment.QUINTAIN_QUEUE_PREFIX,
      host: environment.HOST,
      port: options.port ?? environment.PORT,
      threads: options.threads ?? availableParallelism(),
      environment,
    },
    logger: createLogger(environment.LOG_LEVEL ?? usualLogLevel),
    close: () => database.close(),
  };
}
