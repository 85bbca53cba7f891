import { Redis } from 'ioredis';

/** BullMQ would wait for Redis without end. At start-up, a wrong address should be an error instead. */
export async function checkRedis(url: string): Promise<void> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null, commandTimeout: 10_000 });
  let firstError: NodeJS.ErrnoException | undefined;
  redis.on('error', (error: Error) => (firstError ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    const cause = firstError ?? (error as NodeJS.ErrnoException);
    const place = `${redis.options.host}:${redis.options.port}`;
    throw new Error(`Cannot use Redis at ${place}: ${cause.message || cause.code}`, { cause });
  } finally {
    redis.disconnect();
  }
}
