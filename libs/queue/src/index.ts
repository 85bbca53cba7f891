export * from './jobs';
export * from './queue.module';
export * from './work-queue';
export { checkRedis } from './redis';
