import { BullModule } from '@nestjs/bullmq';
import { Module, type DynamicModule } from '@nestjs/common';
import { createPostgresBackend, runMigrations, setDefaultBackendFactory, type QueueOptions } from 'bullmq';
import type { Client, PoolConfig } from 'pg';
import { FIGHT_QUEUE, JOB_OPTIONS, SCHEDULE_QUEUE, STEP_QUEUE } from './jobs';
import { redisOptions } from './redis';
import { WorkQueue } from './work-queue';

/** Where the queues live: under a prefix in Redis, or in a schema of Postgres. */
export type QueueHome =
  | { readonly redisUrl: string; readonly prefix: string }
  | { readonly pool: PoolConfig; readonly schema: string };

export async function migrateQueues(client: Client, schema: string): Promise<void> {
  await runMigrations(client, schema);
}

/** Must not throw: Nest would swallow the error and point the queues at BullMQ's default Redis. */
function optionsOf(home: QueueHome): QueueOptions {
  if ('redisUrl' in home) {
    return { connection: { url: home.redisUrl, ...redisOptions(home.redisUrl) }, prefix: home.prefix };
  }
  setDefaultBackendFactory(createPostgresBackend);
  // Nest's options are typed for Redis alone.
  return { connection: { ...home.pool, schema: home.schema, max: 4 } as QueueOptions['connection'] };
}

@Module({})
export class QueueModule {
  static forRoot(home: QueueHome): DynamicModule {
    return {
      module: QueueModule,
      global: true,
      imports: [
        BullModule.forRootAsync({
          useFactory: () => ({ ...optionsOf(home), defaultJobOptions: JOB_OPTIONS }),
        }),
        BullModule.registerQueue({ name: STEP_QUEUE }, { name: FIGHT_QUEUE }, { name: SCHEDULE_QUEUE }),
      ],
      providers: [WorkQueue],
      exports: [WorkQueue, BullModule],
    };
  }
}
