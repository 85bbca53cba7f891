export * from './jobs';
export * from './queue.module';
export * from './work-queue';
export * from './redis';
