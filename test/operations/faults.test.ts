// Faults of single processes and of the servers themselves. Those that need no server of their own, such as
// kill -9 of the embedded service, are in test/service/recovery.test.ts.
import { JOB_OPTIONS } from '@quintain/queue';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startPostgres, startRedis, type PrivateServer } from '../../scripts/private-servers';
import { Service } from '../service/harness';
import { PACK } from '../service/pack';
import { expectUndisturbed, survives, SWEEP } from '../service/survival';
import { canStart, PATIENTLY, STEADY } from './common';

describe.runIf(canStart())('faults', () => {
  const service = new Service('real');
  let postgres: PrivateServer;
  let redis: PrivateServer;

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres('fsync=off'), startRedis()]);
    service.databaseUrl = postgres.url;
    service.redisUrl = redis.url;
    // The API and the worker start together, so both race to migrate the new database.
    await service.start();
    await service.upload(PACK);
  });

  afterAll(async () => {
    await service.killAll();
    await Promise.all([postgres?.destroy(), redis?.destroy()]);
  });

  const readiness = async () => (await service.get('/ready')).status;
  const untilReady = () => expect.poll(readiness, PATIENTLY).toBe(200);

  it('kill -9 of a worker: another takes over', async () => {
    const other = await service.startWorker();
    await survives(service, () => service.worker.stop('SIGKILL'));
    service.worker = other;
  });

  it('a worker freezes past its locks, and wakes to finish jobs that another was given too', async () => {
    const other = await service.startWorker();
    await survives(service, async (id) => {
      service.worker.child.kill('SIGSTOP');
      const left = 'SELECT FROM work WHERE id = $1 AND wave = 1 AND pending_batches > 0';
      await expect.poll(() => service.sql(left, [id]), PATIENTLY).toEqual([]);
      service.worker.child.kill('SIGCONT');
      expect((await service.worker.stop()).status).toBe(0);
    });
    service.worker = other;
  });

  it('kill -9 of the API', () =>
    survives(service, async () => {
      await service.api.stop('SIGKILL');
      service.api = await service.run(['api']);
    }));

  it('Redis restarts empty', () =>
    survives(service, async () => {
      await redis.crash();
      expect((await service.get('/ready')).body).toMatchObject({
        status: 503,
        detail: expect.stringContaining('queue'),
      });
      await redis.start();
      await untilReady();
    }));

  it('Postgres crashes, and stays away past the last try of a job', () =>
    survives(service, async (id) => {
      const logged = service.worker.output.stderr.length;
      await postgres.crash();
      expect(await readiness()).toBe(503);
      expect((await service.get('/health')).status).toBe(200);
      expect((await service.post('/v1/simulations', STEADY)).headers.get('retry-after')).toBe('5');

      const mostFailures = () => {
        const jobs =
          service.worker.output.stderr
            .slice(logged)
            .match(new RegExp(`(?<="Job failed","jobId":")${id}[\\d.]+`, 'g')) ?? [];
        return Math.max(0, ...jobs.map((job) => jobs.filter((same) => same === job).length));
      };
      await expect.poll(mostFailures, PATIENTLY).toBeGreaterThanOrEqual(JOB_OPTIONS.attempts);
      await postgres.start();
      await untilReady();
    }));

  it('Postgres freezes: requests get 503, and none hangs', () =>
    survives(service, async () => {
      postgres.signalAll('SIGSTOP');
      try {
        const answers = await Promise.all([service.get('/v1/refs'), service.post('/v1/simulations', STEADY)]);
        answers.push(await service.get('/v1/work'), await service.get('/ready'));
        expect(answers.map(({ status }) => status)).toEqual([503, 503, 503, 503]);
      } finally {
        postgres.signalAll('SIGCONT');
      }
      await untilReady();
    }));

  it('Postgres says that its disk is full', async () => {
    await service.sql(`
      CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER no_room BEFORE INSERT ON work EXECUTE FUNCTION no_room()`);
    const full = { status: 503, detail: expect.stringContaining('disk is full') };
    expect((await service.post('/v1/simulations', STEADY)).body).toMatchObject(full);
    expect((await service.get('/ready')).body).toMatchObject(full);
    await service.sql('DROP FUNCTION no_room CASCADE');
    await service.complete('/v1/simulations', STEADY);
  });

  it('the API dies between the commit and the enqueue', async () => {
    await service.sql('DELETE FROM tallies');
    await redis.crash();
    const location = await service.submit('/v1/sweeps', SWEEP);
    expect((await service.get('/metrics')).text).toContain('quintain_queue_up 0');
    await service.api.stop('SIGKILL');
    await redis.start();
    service.api = await service.run(['api']);
    await expectUndisturbed(service, location);
  });

  it('a fight job that always throws fails its own work, and the rest goes on', () =>
    survives(service, async () => {
      const doomed = await service.submit('/v1/simulations', {
        ...STEADY,
        encounter: 'marathon',
        iterations: 500_000,
      });
      const spoil = () =>
        service.sql(`UPDATE batches SET job = '{"ranges": 7}' WHERE work_id = $1 RETURNING index`, [
          doomed.split('/').at(-1),
        ]);
      await expect.poll(spoil, PATIENTLY).not.toEqual([]);
      const { status, error } = await service.ended(doomed);
      expect(status).toBe('failed');
      expect(error.message).toMatch(/^A fight job kept failing: .*ranges/);
    }));
});
