import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, it } from 'vitest';
import { isLoopback } from '../../apps/api/src/access/origins';
import { describeService, type Service } from '../service/harness';
import { PACK } from '../service/pack';
import { bearer, makeKey, PATIENTLY, STEADY } from './common';

/** `fetch` will not send a Host or a Sec-Fetch header of our choosing. The request still goes to our service. */
function statusOf(service: Service, method: string, path: string, headers = {}) {
  return new Promise((answered, failed) => {
    request(service.url, { method, path, headers }, (response) => answered(response.resume().statusCode))
      .on('error', failed)
      .end();
  });
}

it('knows loopback by its address or the name localhost, and by nothing else', () => {
  const local = ['127.0.0.1', '127.8.0.2', '::1', '[::1]', '::ffff:127.0.0.1', 'LocalHost'];
  const others = ['0.0.0.0', '::', '', '128.0.0.1', '127.0.0.1.example', 'localhost.example'];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});

describeService(
  'access',
  (service) => {
    const keys = {} as Record<'read' | 'write' | 'admin', { id: string; key: string }>;
    beforeAll(() => service.upload(PACK));

    it('with no key, answers its own pages and no others', async () => {
      const { port } = new URL(service.url);
      const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
      expect(await statusOf(service, 'GET', '/v1/refs', own)).toBe(200);
      const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
      expect(await statusOf(service, 'GET', '/docs', link)).toBe(200);

      for (const headers of [
        { host: `other.example:${port}` },
        { host: 'other.example', origin: 'http://other.example' },
        { origin: 'https://other.example' },
        { origin: 'http://127.0.0.1:1' },
        { origin: 'null' },
        ...['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-proto', 'x-real-ip', 'cf-connecting-ip'].map(
          (name) => ({ [name]: '127.0.0.1' }),
        ),
        { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
        { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'iframe' },
      ]) {
        for (const route of ['GET /v1/refs', 'POST /v1/simulations', 'GET /queues', 'GET /docs']) {
          const [method, path] = route.split(' ');
          expect(await statusOf(service, method, path, headers), JSON.stringify([route, headers])).toBe(403);
        }
      }
    });

    it('with no key, does not limit a burst of requests', async () => {
      for (let round = 0; round < 11; round++) {
        const answers = await Promise.all(Array.from({ length: 100 }, () => service.get('/v1/refs')));
        expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
      }
    });

    it('makes keys while it runs, and stores only their hashes', async () => {
      for (const scope of ['read', 'write', 'admin'] as const) keys[scope] = await makeKey(service, scope);
      const { stdout } = await service.launch(['keys', 'list']).ended;
      const stored = JSON.stringify(await service.sql('SELECT * FROM api_keys'));
      for (const { id, key } of Object.values(keys)) {
        expect(stdout).toContain(id);
        expect(stdout + stored).not.toContain(key.slice(-20));
      }
    });

    it('then asks for a key on every route that it describes, but health', async () => {
      const { paths } = (await service.get('/openapi.json')).body;
      const open = [];
      for (const [pattern, operations] of Object.entries(paths)) {
        for (const method of Object.keys(operations)) {
          const path = pattern.replaceAll(/\{.*?\}/g, 'main');
          if ((await statusOf(service, method, path)) !== 401) open.push(pattern);
        }
      }
      expect(open).toEqual(['/health', '/ready']);
      for (const path of ['/%761/refs', '/queues', '/queues/api/queues', '/%71ueues/api/queues']) {
        expect(await statusOf(service, 'GET', path), path).toBe(401);
      }
      const refused = await service.get('/v1/refs', bearer({ key: `${keys.admin.key}x` }));
      expect(refused.body).toMatchObject({ status: 401, detail: 'This API key is unknown or revoked.' });
      expect(refused.headers.get('www-authenticate')).toMatch(/^Bearer/);
    });

    it.each([
      ['read', [200, 200, 200, 403, 403]],
      ['write', [200, 200, 200, 202, 403]],
      ['admin', [200, 200, 200, 202, 200]],
    ])('gives the scope %s what it should have', async (scope, statuses) => {
      const key = bearer(keys[scope]);
      const answers = [
        await service.get('/v1/refs', key),
        await service.get('/metrics', key),
        await service.post('/v1/replays', { build: 'steady', encounter: 'yard', seed: 1, iteration: 0 }, key),
        await service.post('/v1/simulations', STEADY, key),
        await service.get('/queues/api/queues', key),
      ];
      expect(answers.map(({ status }) => status)).toEqual(statuses);
    });

    it('takes a key as a password on the queue page alone, and not from another origin', async () => {
      const authorization = `Basic ${btoa(`:${keys.admin.key}`)}`;
      expect((await service.get('/queues')).headers.get('www-authenticate')).toMatch(/^Basic/);
      expect((await service.get('/queues', { authorization })).text).toContain('Quintain queues');
      expect((await service.get('/v1/refs', { authorization })).status).toBe(401);
      const foreign = { authorization, origin: 'https://other.example' };
      expect(await statusOf(service, 'PUT', '/queues/api/queues/pause', foreign)).toBe(403);
    });

    it('serves the command, given a key', async () => {
      const args = [
        'simulate',
        '--server',
        service.url,
        '--content',
        'main',
        '--build',
        'steady',
        '--encounter',
        'yard',
        '--iterations',
        1,
        '--json',
      ];
      expect((await service.launch(args).ended).stderr).toContain('QUINTAIN_API_KEY');
      const { stdout } = await service.launch(args, { QUINTAIN_API_KEY: keys.write.key }).ended;
      expect(JSON.parse(stdout).dps.mean).toBe(50);
    });

    it('revokes at once, and stays shut until the revoked keys are pruned', async () => {
      expect((await service.launch(['keys', 'revoke', 'nobody']).ended).status).toBe(2);
      await service.launch(['keys', 'revoke', keys.read.id]).ended;
      expect((await service.get('/v1/refs', bearer(keys.read))).status).toBe(401);
      expect((await service.get('/v1/refs', bearer(keys.write))).status).toBe(200);

      await service.sql('UPDATE api_keys SET revoked_at = now()');
      expect((await service.get('/v1/refs')).status).toBe(401);
      await service.launch(['keys', 'prune']).ended;
      expect((await service.get('/v1/refs')).status).toBe(200);
    });
  },
  { setUps: ['embedded'] },
);

describeService(
  'exposure and limits',
  (service) => {
    it('does not start off loopback without a key, and never opens there', async () => {
      const { status, stderr } = await service.launch(['api'], { HOST: '0.0.0.0' }).ended;
      expect(status).toBe(2);
      expect(stderr).toContain('quintain keys create');

      const key = await makeKey(service, 'read');
      const api = await service.run(['api'], { HOST: '0.0.0.0' });
      service.url = `http://127.0.0.1:${new URL(api.url).port}`;
      expect(await statusOf(service, 'GET', '/v1/refs', { host: 'balance.example', ...bearer(key) })).toBe(
        200,
      );
      await service.sql('DELETE FROM api_keys');
      expect((await service.get('/v1/refs')).status).toBe(401);
      await api.stop();
      expect(api.output.stderr).toContain(`"keyId":"${key.id}"`);
      expect(api.output.stderr).not.toContain(key.key);
    });

    it("limits each key's unfinished work exactly, and its bodies", async () => {
      const [busy, other] = await Promise.all([makeKey(service, 'write'), makeKey(service, 'write')]);
      await service.run(['api'], { QUINTAIN_UNFINISHED_WORK: '3' });
      service.headers = bearer(busy);
      await service.upload(PACK);
      const submit = (number) =>
        service.post('/v1/simulations', STEADY, { 'idempotency-key': `try ${number}` });
      const answers = await Promise.all(Array.from({ length: 10 }, (_, number) => submit(number)));

      const refused = answers.filter(({ status }) => status === 429);
      expect(refused.map(({ headers }) => headers.get('retry-after'))).toEqual(Array(7).fill('5'));
      const accepted = answers.findIndex(({ status }) => status === 202);
      expect((await submit(accepted)).body.id).toBe(answers[accepted].body.id);
      expect((await service.post('/v1/simulations', STEADY, bearer(other))).status).toBe(202);
      await service.post(`/v1/work/${answers[accepted].body.id}/cancel`);
      expect((await submit(10)).status).toBe(202);

      const tooLong = { ...bearer(busy), 'content-type': 'application/json', 'content-length': 2 ** 20 + 1 };
      expect(await statusOf(service, 'POST', '/v1/simulations', tooLong)).toBe(413);
    });

    it("counts a running preview as one piece of its key's unfinished work", async () => {
      const [busy, other] = await Promise.all([makeKey(service, 'write'), makeKey(service, 'write')]);
      await service.run(['api'], { QUINTAIN_UNFINISHED_WORK: '1' });
      service.headers = bearer(busy);
      const address = `/v1/content/${await service.upload(PACK)}/preview`;
      const listener = new AbortController();
      const endless = [
        { path: 'encounters.marathon.duration', value: '120min' },
        { path: 'skills.jab.time', value: '10ms' },
        { path: 'skills.jab.damage.physical', value: [1, 99] },
      ];
      const running = await fetch(service.url + address, {
        method: 'POST',
        headers: { ...bearer(busy), 'content-type': 'application/json' },
        body: JSON.stringify({ edits: endless, iterations: 16_000 }),
        signal: listener.signal,
      });
      expect(running.status).toBe(200);
      const submit = async () => (await service.post('/v1/simulations', STEADY)).status;
      const preview = async () => (await service.post(address, { edits: [], iterations: 2 })).status;
      expect([await submit(), await preview()]).toEqual([429, 429]);
      expect((await service.post('/v1/simulations', STEADY, bearer(other))).status).toBe(202);

      listener.abort();
      await expect.poll(submit, PATIENTLY).toBe(202);
      expect(await preview()).toBe(429);
    });

    it("limits each key's rate, until Retry-After", async () => {
      const other = await makeKey(service, 'read');
      await service.run(['api'], { QUINTAIN_REQUESTS_PER_SECOND: '1' });
      const answers = await Promise.all(Array.from({ length: 20 }, () => service.get('/v1/refs')));
      expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
      const refused = answers.findLast(({ status }) => status === 429);
      expect((await service.get('/v1/refs', bearer(other))).status).toBe(200);
      expect((await service.get('/ready')).status).toBe(200);
      await sleep(1000 * Number(refused.headers.get('retry-after')));
      expect((await service.get('/v1/refs')).status).toBe(200);
    });
  },
  { setUps: ['real'], start: false },
);
