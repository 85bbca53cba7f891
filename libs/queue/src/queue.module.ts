import { BullModule } from '@nestjs/bullmq';
import { Module, type DynamicModule } from '@nestjs/common';
import { createPostgresBackend, setDefaultBackendFactory, type QueueOptions } from 'bullmq';
import { FIGHT_QUEUE, JOB_OPTIONS, SCHEDULE_QUEUE, STEP_QUEUE } from './jobs';
import { WorkQueue } from './work-queue';

export interface QueueSettings {
  readonly databaseUrl: string;
  /** Without it, the queues live in Postgres. */
  readonly redisUrl?: string;
  readonly queuePrefix: string;
}

/** Must not throw: Nest would swallow the error and point the queues at BullMQ's default Redis. */
function connectionOf({ databaseUrl, redisUrl }: QueueSettings): QueueOptions['connection'] {
  if (redisUrl !== undefined) return { url: redisUrl };
  setDefaultBackendFactory(createPostgresBackend);
  // Nest's options are typed for Redis alone.
  return { connectionString: databaseUrl, migrate: true, max: 4 } as QueueOptions['connection'];
}

@Module({})
export class QueueModule {
  static forRoot(settings: QueueSettings): DynamicModule {
    return {
      module: QueueModule,
      global: true,
      imports: [
        BullModule.forRootAsync({
          useFactory: () => ({
            connection: connectionOf(settings),
            prefix: settings.queuePrefix,
            defaultJobOptions: JOB_OPTIONS,
          }),
        }),
        BullModule.registerQueue({ name: STEP_QUEUE }, { name: FIGHT_QUEUE }, { name: SCHEDULE_QUEUE }),
      ],
      providers: [WorkQueue],
      exports: [WorkQueue, BullModule],
    };
  }
}
