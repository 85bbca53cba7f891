import { hash } from 'node:crypto';
import { checkRedis, migrateQueues, type QueueHome } from '@quintain/queue';
import {
  isPooledByTransaction,
  poolConfig,
  USUAL_SCHEMA,
  withClient,
  withGrantAdvice,
  type MigratedDatabase,
  type Watchdog,
} from '@quintain/store';
import type { Environment } from './settings';

const USUAL_QUEUE_SCHEMA = 'bullmq';

async function refuseTransactionPooling({ url, schema }: MigratedDatabase, hasRedis: boolean): Promise<void> {
  if ((hasRedis && schema === USUAL_SCHEMA) || !(await isPooledByTransaction(url))) return;
  const need = hasRedis ? `The schema ${schema} needs` : 'Queues in Postgres need';
  const other = hasRedis ? '' : ', or set REDIS_URL';
  throw new Error(
    `DATABASE_URL leads to a pooler in transaction mode. ${need} connections that keep their settings. ` +
      `Use session mode, or connect to Postgres directly${other}.`,
  );
}

/** Readies this service's own queues, which no other service on the same Redis or database can see. */
export async function openQueueHome(
  { DATABASE_URL, REDIS_URL, QUINTAIN_QUEUE_PREFIX }: Environment,
  database: MigratedDatabase,
  watchdog?: Watchdog,
): Promise<QueueHome> {
  if (DATABASE_URL !== undefined) await refuseTransactionPooling(database, REDIS_URL !== undefined);
  if (REDIS_URL !== undefined) {
    // The braces keep all keys in one slot, which Redis asks for in cluster mode.
    const prefix = `${QUINTAIN_QUEUE_PREFIX}:{${database.serviceId}}`;
    await checkRedis(REDIS_URL, prefix);
    return { redisUrl: REDIS_URL, prefix };
  }
  const schema = queueSchemaOf(database.schema);
  await withClient(database.url, (client) =>
    migrateQueues(client, schema).catch((error: unknown) => {
      throw withGrantAdvice(error, client, schema);
    }),
  );
  return { pool: poolConfig(database.url, schema, watchdog), schema };
}

/** BullMQ takes only a short, plain name. */
function queueSchemaOf(schema: string): string {
  if (schema === USUAL_SCHEMA) return USUAL_QUEUE_SCHEMA;
  return `${USUAL_QUEUE_SCHEMA}_${/^\w{1,50}$/.test(schema) ? schema : hash('sha256', schema).slice(0, 12)}`;
}
