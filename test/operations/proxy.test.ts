import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ServiceClient } from '../../apps/cli/src/engines/service-client';
import { freePort, startNginx } from '../../scripts/private-servers';
import { folderWith } from '../cli/quintain';
import { describeService } from '../service/harness';
import { PACK } from '../service/pack';
import { bearer, canStart, makeKey, operate, PATIENTLY, STEADY } from './common';

describe.runIf(canStart('nginx'))('behind nginx, as it ships', () => {
  describeService(
    'a service',
    (service) => {
      let nginx, port: number, key;
      const startApi = async () => (service.api = await service.run(['api', '--port', port]));

      beforeAll(async () => {
        port = await freePort();
        [nginx] = await Promise.all([startNginx(`proxy_pass http://127.0.0.1:${port};`), startApi()]);
        await service.upload(PACK);
      });
      afterAll(() => nginx?.destroy());

      /** No worker runs yet, so the work waits. Gives a promise of the stream's end. */
      async function openStream() {
        const location = await service.submit('/v1/simulations', STEADY);
        const response = await fetch(`${service.url}${location}/events`, { headers: service.headers });
        return { ended: response.text().catch(() => 'cut') };
      }

      it('with no key answers nobody through it', async () => {
        expect((await fetch(`${nginx.url}/v1/refs`)).status).toBe(403);
      });

      it('cuts a keyless stream when a key is made, and a keyed one when its key is revoked', async () => {
        const keyless = await openStream();
        key = await makeKey(service, 'write');
        expect(await keyless.ended).toBe('cut');

        const doomed = await makeKey(service, 'write');
        service.headers = bearer(doomed);
        const revoked = await openStream();
        service.headers = bearer(key);
        const spared = await openStream();
        await operate(service, 'keys', 'revoke', doomed.id);
        expect(await revoked.ended).toBe('cut');
        for (const { id } of await service.all('/v1/work')) await service.post(`/v1/work/${id}/cancel`);
        expect(await spared.ended).toContain('"canceled"');
      });

      it('has the command name the limit that a large pack meets', async () => {
        const pack = folderWith({ 'a.yaml': `# ${randomBytes(600_000).toString('hex')}\nskills: {}` });
        const args = ['check', '--content', pack, '--server', nginx.url, '--key', key.key];
        expect((await service.launch(args).ended).stderr).toContain('client_max_body_size');
      });

      it('has work started once, though the answer to its request was lost', async () => {
        let posts = 0;
        const lossy = createServer((asked, reply) => {
          const { method, url: path, headers } = asked;
          const onward = request(service.url, { method, path, headers }, (answer) => {
            if (method === 'POST' && ++posts === 1) reply.destroy();
            else answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
          });
          asked.pipe(onward);
        });
        await once(lossy.listen(0, '127.0.0.1'), 'listening');
        onTestFinished(() => void lossy.close());
        const client = new ServiceClient(
          new URL(`http://127.0.0.1:${(lossy.address() as AddressInfo).port}`),
          key.key,
        );
        await client.get('refs');
        const { id } = await client.post<any>('simulations', STEADY);
        expect(posts).toBe(2);
        expect(await service.all('/v1/work?status=queued')).toMatchObject([{ id }]);
        await service.post(`/v1/work/${id}/cancel`);
      });

      it('keeps a command waiting while the API restarts, through it or not', async () => {
        const args = ['simulate', '--content', 'main', '--build', 'steady', '--encounter', 'yard', '--json'];
        const commands = [nginx.url, service.url].map((url) =>
          service.launch([...args, '--server', url, '--key', key.key]),
        );
        await expect.poll(() => service.all('/v1/work?status=queued'), PATIENTLY).toHaveLength(2);
        await service.api.stop('SIGKILL');
        for (const { output } of commands)
          await expect.poll(() => output.stderr, PATIENTLY).toContain('Waiting to try again');
        await Promise.all([startApi(), service.startWorker()]);
        for (const { status, stdout } of await Promise.all(commands.map(({ ended }) => ended))) {
          expect([status, JSON.parse(stdout).dps.mean]).toEqual([0, 50]);
        }
      });

      it('describes its API in patterns that OpenAPI 3.0 has, with a body for each event stream', async () => {
        const { text, body } = await service.get('/openapi.json');
        expect(text).not.toMatch(/\\p\{/i);
        const streams = Object.entries<any>(body.paths).filter(([path]) => /\/(events|preview)$/.test(path));
        expect(streams.length).toBeGreaterThan(6);
        for (const [path, { get, post }] of streams) {
          expect((get ?? post).responses[200].content, path).toEqual({
            'text/event-stream': { schema: expect.any(Object) },
          });
        }
      });
    },
    { setUps: ['real'], start: false },
  );
});
