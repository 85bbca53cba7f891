import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';

const ADVICE: readonly [sign: RegExp, advice: string][] = [
  [/^READONLY/, 'That is a replica. Give the address of the primary.'],
  [/^(MOVED|CLUSTERDOWN)/, 'That is a node of a Redis Cluster. Give a Redis that is not split into shards.'],
  [/certificate/i, "If a private authority signed it, name that one's certificate in NODE_EXTRA_CA_CERTS."],
];

export function redisOptions(url: string): Pick<RedisOptions, 'tls' | 'reconnectOnError'> {
  const { protocol, hostname } = new URL(url);
  const isName = isIP(hostname.replace(/^\[(.*)\]$/, '$1')) === 0;
  return {
    // Hosts that serve many customers at one address route by the name, which Node does not send unasked.
    ...(protocol === 'rediss:' && isName && { tls: { servername: hostname } }),
    // After a failover, the connection leads to a replica and the address to the new primary.
    reconnectOnError: ({ message }) => /\bREADONLY\b|^UNBLOCKED/.test(message),
  };
}

/** A Redis that answers may still refuse work: a replica does, and so does one that is out of memory. */
export async function probeWrite(
  redis: { hset(key: string, fields: Record<string, string>): Promise<unknown> },
  prefix: string,
): Promise<void> {
  await redis.hset(`${prefix}:probe`, { at: new Date().toISOString() });
}

/** BullMQ would wait for Redis without end. At start-up, a wrong address should be an error instead. */
export async function checkRedis(url: string, prefix: string): Promise<void> {
  const { tls } = redisOptions(url);
  const redis = new Redis(url, { tls, lazyConnect: true, retryStrategy: () => null, commandTimeout: 10_000 });
  let firstError: NodeJS.ErrnoException | undefined;
  redis.on('error', (error: Error) => (firstError ??= error));
  try {
    await redis.connect();
    await probeWrite(redis, prefix);
  } catch (error) {
    const cause = firstError ?? (error as NodeJS.ErrnoException);
    const failure = `Cannot use Redis at ${redis.options.host}:${redis.options.port}: ${cause.message || cause.code}`;
    const advice = ADVICE.find(([sign]) => sign.test(cause.message))?.[1];
    throw new Error(advice ? `${failure}\n${advice}` : failure, { cause });
  } finally {
    redis.disconnect();
  }
}
