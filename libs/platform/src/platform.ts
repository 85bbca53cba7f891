import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { migrate, startEmbeddedPostgres, Watchdog } from '@quintain/store';
import type { Level, Logger } from 'pino';
import { createLogger } from './logger';
import { openQueueHome } from './queue-home';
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
  const { DATABASE_URL, QUINTAIN_DATA_DIR, HOST, PORT, LOG_LEVEL } = environment;
  const server =
    DATABASE_URL === undefined
      ? await startEmbeddedPostgres(options.dataDir ?? QUINTAIN_DATA_DIR)
      : { url: DATABASE_URL, close: async () => {} };
  // The embedded database serves one client at a time, so its silence is no sign of a fault.
  const watchdog = DATABASE_URL === undefined ? undefined : new Watchdog(DATABASE_URL);
  const close = async (): Promise<void> => {
    await watchdog?.stop();
    await server.close();
  };
  try {
    const database = await migrate(server.url);
    const settings: Settings = {
      database,
      watchdog,
      queues: await openQueueHome(environment, database, watchdog),
      host: HOST,
      port: options.port ?? PORT,
      threads: options.threads ?? availableParallelism(),
      environment,
    };
    return { settings, logger: createLogger(LOG_LEVEL ?? usualLogLevel), close };
  } catch (error) {
    await close();
    throw error;
  }
}
