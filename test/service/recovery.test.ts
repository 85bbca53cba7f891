import { randomUUID } from 'node:crypto';
import { FIGHT_QUEUE, STEP_QUEUE } from '@quintain/queue';
import { migrate } from '@quintain/store';
import { Queue } from 'bullmq';
import { beforeAll, expect, it } from 'vitest';
import { describeService, type Service } from './harness';
import { PACK } from './pack';
import { survives } from './survival';

const STEADY = { build: 'steady', encounter: 'yard', iterations: 10 };

/** Commits a copy of some finished work as new work, with other values in some columns, and queues nothing. */
async function plant(service: Service, changes = {}) {
  const { id: model } = await service.complete('/v1/simulations', STEADY);
  const [row] = await service.sql(
    'SELECT kind, engine, content_version, packs, request FROM work WHERE id = $1',
    [model],
  );
  const planted = { id: randomUUID(), touched_at: new Date(0), ...row, ...changes };
  const places = Object.keys(planted).map((_, index) => `$${index + 1}`);
  await service.sql(
    `INSERT INTO work (${Object.keys(planted).join()}) VALUES (${places.join()})`,
    Object.values(planted),
  );
  return `/v1/simulations/${planted.id}`;
}

describeService('recovery', (service) => {
  beforeAll(() => service.upload(PACK));

  it('resumes after kill -9 of every process', () =>
    survives(service, async () => {
      await service.stop('SIGKILL');
      await service.start();
    }));

  it('drains on SIGTERM, even with a stream open, and resumes', () =>
    survives(service, async (id) => {
      const stream = await fetch(`${service.url}/v1/sweeps/${id}/events`);
      for (const ended of await service.stop()) expect(ended.status, ended.stderr).toBe(0);
      expect(await stream.text()).toContain('"running"');
      await service.start();
    }));

  it('queues work that was committed but never queued', async () => {
    expect((await service.ended(await plant(service))).result.dps.mean).toBe(50);
  });

  it('fails work whose job always throws, with the reason, and goes on with the rest', async () => {
    const broken = await plant(service, { request: 'null' });
    const { status, error } = await service.ended(broken);
    expect(status).toBe('failed');
    expect(error).toEqual({
      message: expect.stringMatching(/^A step job kept failing: .*null/),
      diagnostics: [],
    });
    await service.complete('/v1/simulations', STEADY);
  });

  it('fails refused work with its diagnostics, without trying again', async () => {
    const refused = await plant(service, {
      request: JSON.stringify({ ...STEADY, build: 'gone', set: {}, seed: 1 }),
    });
    const { id, error } = await service.ended(refused);
    expect(error.diagnostics).toMatchObject([{ code: 'unknown-reference' }]);
    expect(service.worker.output.stderr).not.toContain(`"jobId":"${id}`);
  });

  it("leaves another engine's work alone while that engine has a worker, and then starts it over", async () => {
    await service.sql(`INSERT INTO workers VALUES ($1, 'other', 1, now() + interval '1 hour')`, [
      randomUUID(),
    ]);
    const foreign = await plant(service, { engine: 'other', status: 'running', wave: 3 });
    const id = foreign.split('/').at(-1);
    await service.sql(`INSERT INTO checkpoints VALUES ($1, 'a state of the other engine', '[]')`, [id]);
    // Once this is done, the reconciler has made a pass.
    const { engine } = await service.ended(await plant(service));
    expect((await service.get(foreign)).body).toMatchObject({ engine: 'other', status: 'running' });
    expect((await service.get(`${foreign}/replay?iteration=0`)).status).toBe(409);

    await service.sql(`DELETE FROM workers WHERE engine = 'other'`);
    expect(await service.ended(foreign)).toMatchObject({ engine, result: { engine, dps: { mean: 50 } } });
  });

  if (service.setUp !== 'real') return;

  it('resumes when Redis is emptied', () => survives(service, () => service.emptyRedis()));

  it('counts once a job that is delivered twice, to two workers', async () => {
    const second = await service.startWorker();
    await survives(service, async (workId) => {
      const prefix = `${service.name}:{${(await migrate(service.databaseUrl)).serviceId}}`;
      const options = { connection: { url: process.env.TEST_REDIS_URL }, prefix };
      const [fights, steps] = [new Queue(FIGHT_QUEUE, options), new Queue(STEP_QUEUE, options)];
      const batches = await service.sql('SELECT index FROM batches WHERE work_id = $1 ORDER BY 1', [workId]);
      await fights.addBulk(
        [...batches, ...batches].map(({ index }) => ({ name: 'fight', data: { workId, wave: 1, index } })),
      );
      await steps.addBulk([0, 1, 2].map((wave) => ({ name: 'step', data: { workId, wave } })));
      await Promise.all([fights.close(), steps.close()]);
    });
    await second.stop();
  });
});
