// The ways in which teams host Redis: shared, with a replica to fail over to, in cluster mode, over TLS.
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Server } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer, type TLSSocket } from 'node:tls';
import { checkRedis } from '@quintain/queue';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort, makeCertificate, startPostgres, startRedis } from '../../scripts/private-servers';
import { PACK } from '../service/pack';
import { canStart, expectToWork, forThisTest, PATIENTLY, serviceOn, STEADY } from './common';

const SERVE = ['serve', '--threads', 1];
const portOf = ({ url }) => new URL(url).port;

function clientOf({ url }) {
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** Has a server pass each new connection on to the Redis that `target` then gives. Returns its port. */
async function relay(server: Server, event: string, target: (client: TLSSocket) => { url: string }) {
  server.on(event, (client) => {
    pipeline(client, connect(Number(portOf(target(client))), '127.0.0.1'), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

describe.runIf(canStart('openssl'))('Redis', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres('fsync=off');
  });
  afterAll(() => postgres?.destroy());
  const inSchema = (name: string) => `${postgres.url}?schema=${name}`;

  it("keeps one service's jobs from another's workers, with no setting", async () => {
    const redis = await forThisTest(startRedis());
    const [idle, busy] = ['idle', 'busy'].map((name) => serviceOn(inSchema(name), redis.url));
    const usual = { QUINTAIN_QUEUE_PREFIX: '' };
    await Promise.all([idle.run(['api'], usual), busy.run(SERVE, usual)]);
    await idle.upload(PACK);
    await idle.submit('/v1/simulations', STEADY);
    await expectToWork(busy);
    expect((await idle.get('/metrics')).text).toContain('queue_depth{queue="steps",state="waiting"} 1');
  });

  it('is not ready on a replica or without memory, and follows its address after a failover', async () => {
    const [first, second] = await Promise.all([forThisTest(startRedis()), forThisTest(startRedis())]);
    let primary = first;
    const port = await relay(createServer(), 'connection', () => primary);
    const service = serviceOn(inSchema('failover'), `redis://127.0.0.1:${port}`);
    await service.run(SERVE);
    const readiness = async () => (await service.get('/ready')).status;

    await clientOf(first).config('SET', 'maxmemory', 1);
    expect(await readiness()).toBe(503);
    await clientOf(first).config('SET', 'maxmemory', 0);
    await expect.poll(readiness, PATIENTLY).toBe(200);

    await clientOf(first).replicaof('127.0.0.1', portOf(second));
    expect(await readiness()).toBe(503);
    await expect(checkRedis(first.url, 'any')).rejects.toThrow('That is a replica');
    primary = second;
    await expect.poll(readiness, PATIENTLY).toBe(200);
    await expectToWork(service);
  });

  it('works in cluster mode on one shard, over TLS that is routed by name, and refuses any other cluster', async () => {
    const redis = await forThisTest(
      startRedis('--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`),
    );
    await expect(checkRedis(redis.url, 'any')).rejects.toThrow('not split into shards');
    const client = clientOf(redis);
    await client.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
    await expect.poll(() => client.cluster('INFO'), PATIENTLY).toContain('cluster_state:ok');

    const { folder, certificate, key } = makeCertificate();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const names = new Set();
    const server = createTlsServer({ cert: readFileSync(certificate), key: readFileSync(key) });
    const port = await relay(server, 'secureConnection', ({ servername }) => names.add(servername) && redis);
    const url = `rediss://localhost:${port}`;
    await expect(checkRedis(url, 'any')).rejects.toThrow('NODE_EXTRA_CA_CERTS');

    const service = serviceOn(inSchema('cluster'), url);
    const running = await service.run(SERVE, { NODE_EXTRA_CA_CERTS: certificate });
    await expectToWork(service);
    expect([...names]).toEqual(['localhost']);
    expect(await running.stop()).toMatchObject({ status: 0, stderr: '' });
  });
});
