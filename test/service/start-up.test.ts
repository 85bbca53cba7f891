import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../cli/quintain';
import { describeService } from './harness';
import { PACK, packWith } from './pack';

/** A port of our own, at which nothing useful answers. */
async function deadPort() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

describeService(
  'serve',
  (service) => {
    it.each([
      [['serve'], { REDIS_URL: 'redis://queue.invalid' }, 'DATABASE_URL is not'],
      [['serve'], { DATABASE_URL: 'mysql://me:secret@db.invalid' }, 'DATABASE_URL  [invalid-value]\n  give'],
      [['serve'], { PORT: 'eighty' }, 'PORT  [invalid-value]\n  give a port'],
      [['serve', '--content', 'no/such/pack'], {}, 'no/such/pack'],
      [['api'], {}, 'needs DATABASE_URL'],
      [['worker'], {}, 'needs DATABASE_URL'],
    ])('refuses %j with %j', async (args, env, message) => {
      const { status, stderr } = await service.launch(args, env).ended;
      expect(status).toBe(2);
      expect(stderr).toContain(message);
      expect(stderr).not.toContain('secret');
    });

    it('listens on loopback with the starter pack, and refuses a second start on its folder', async () => {
      await service.start();
      expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
      expect((await service.get('/v1/refs/main/moves')).body.items).toMatchObject([{ origin: 'starter' }]);
      const second = await service.launch(['serve']).ended;
      expect(second.status).toBe(4);
      expect(second.stderr).toContain(`in use by process ${service.api.child.pid}`);
    });

    it('keeps a main that was moved, unless it is given a pack', async () => {
      const version = await service.upload(PACK);
      expect(await service.stop()).toMatchObject([{ status: 0, stderr: '' }]);
      await service.start();
      expect((await service.get('/v1/content/main')).body.version).toBe(version);
      await service.stop();

      const given = await service.run([
        'serve',
        '--content',
        join(folderWith({ 'a.json': packWith({ jab: 7 }) }), 'a.json'),
      ]);
      const { result } = await service.complete('/v1/simulations', {
        build: 'steady',
        encounter: 'yard',
        iterations: 1,
      });
      expect(result.dps.mean).toBe(7);
      await given.stop();
    });

    it('says that its port is taken', async () => {
      const { status, stderr } = await service.launch(['serve', '--port', await deadPort()]).ended;
      expect(status).toBe(4);
      expect(stderr).toContain('the port is in use');
    });
  },
  { setUps: ['embedded'], start: false },
);

describeService(
  'api and worker',
  (service) => {
    it.each([
      ['DATABASE_URL', 'postgresql', 'Postgres'],
      ['REDIS_URL', 'redis', 'Redis'],
    ])('say that %s leads nowhere', async (variable, scheme, name) => {
      const place = `127.0.0.1:${await deadPort()}`;
      const { status, stderr } = await service.launch(['worker'], {
        [variable]: `${scheme}://me:secret@${place}`,
      }).ended;
      expect(status).toBe(4);
      expect(stderr).toContain(`Cannot use ${name} at ${place}`);
      expect(stderr).not.toMatch(/secret|\n\s+at /);
    });

    it('accept work with no worker, and do it when one comes', async () => {
      await service.run(['api']);
      await service.upload(PACK);
      expect((await service.get('/ready')).body.workers).toBe(0);
      const location = await service.submit('/v1/simulations', {
        build: 'steady',
        encounter: 'yard',
        iterations: 1,
      });
      expect((await service.get(location)).body.status).toBe('queued');
      await service.startWorker();
      expect((await service.ended(location)).status).toBe('done');
    });
  },
  { setUps: ['real'], start: false },
);
