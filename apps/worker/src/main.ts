import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { nestLogger, type Platform } from '@quintain/platform';
import { WorkerModule } from './worker.module';

/** Starts taking jobs. Closing the result drains them. */
export function startWorker({ settings, logger }: Platform): Promise<INestApplicationContext> {
  return NestFactory.createApplicationContext(WorkerModule.forRoot(settings), {
    logger: nestLogger(logger),
    abortOnError: false,
  });
}
