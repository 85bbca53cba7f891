import { beforeAll, expect, it } from 'vitest';
import { bytesOf } from './client';
import { describeService } from './harness';
import { inProcess } from './in-process';
import { HEFT, PACK, packWith } from './pack';

const PATH = '/v1/simulations';
const STEADY = { build: 'steady', encounter: 'yard', iterations: 10 };
const GAMBLE = { build: 'gambler', encounter: 'yard', seed: 2 ** 32 - 1 };

describeService(
  'simulations',
  (service) => {
    beforeAll(() => service.upload(PACK));

    it('accepts work, and gives its result', async () => {
      const answer = await service.post(PATH, STEADY);
      expect(answer).toMatchObject({ status: 202, body: { status: 'queued', result: null, ref: 'main' } });
      const location = answer.headers.get('location');
      expect(location).toBe(`${PATH}/${answer.body.id}`);
      const work = await service.ended(location);
      expect(work).toMatchObject({ status: 'done', progress: 1, error: null, result: { dps: { mean: 50 } } });
      expect((await service.get(location)).body).toEqual(work);
      expect((await service.get(`/v1/sweeps/${work.id}`)).status).toBe(404);
      expect((await service.post(`${location}/cancel`)).status).toBe(409);
    });

    it.each([
      ['iterations', { ...GAMBLE, iterations: 3_001, set: { [HEFT]: '33%' } }],
      ['a precision', { ...GAMBLE, precision: '0.3%' }],
      ['an inline build', { ...STEADY, build: { skills: [{ skill: 'jab', supports: ['haste'] }] } }],
    ])('gives the same bytes as the command, with %s', async (_, request) => {
      const { result } = await service.complete(PATH, request);
      expect(bytesOf(result)).toBe(bytesOf(await inProcess('simulation', request, { content: PACK })));
    });

    it('stores rows that SQL can query, to the last digit', async () => {
      const { id, result } = await service.complete(PATH, { ...GAMBLE, iterations: 500 });
      const rows = (columns, table) =>
        service.sql(`SELECT ${columns} FROM ${table} WHERE work_id = $1 ORDER BY 1`, [id]);
      expect(await rows('dps, dps_ci95', 'simulation_results')).toEqual([
        { dps: result.dps.mean, dps_ci95: result.dps.ci95 },
      ]);
      expect(await rows('skill, dps', 'breakdown_rows')).toEqual([
        { skill: 'odd\uFFFD\uFFFDé', dps: result.breakdown[0].dps },
      ]);
      expect(result.provenance).toHaveLength(3);
      expect(await rows('index, dps', 'provenance_rows')).toEqual(
        result.provenance.map(({ dps }, index) => ({ index, dps })),
      );
      expect([...(await rows('1', 'batches')), ...(await rows('1', 'checkpoints'))]).toEqual([]);
    });

    it.each([
      [{ build: 'stedy' }, 'unknown-reference'],
      [{ content: 'nothing' }, 'unknown-reference'],
      [{ set: { 'skills.jab.time': 3 } }, 'missing-unit'],
      [{ iterations: 1e9 }, 'limit-exceeded'],
      [{ iteration: 5 }, 'invalid-value'],
      [{ precision: '1%' }, 'invalid-value'],
    ])('refuses %j before accepting it', async (fault, code) => {
      const before = await service.all(PATH);
      const { status, body } = await service.post(PATH, { ...STEADY, ...fault });
      expect(status).toBe(422);
      expect(body.diagnostics.map((diagnostic) => diagnostic.code)).toContain(code);
      expect(await service.all(PATH)).toHaveLength(before.length);
    });

    it('makes one piece of work of requests with one Idempotency-Key', async () => {
      const key = { 'idempotency-key': 'once' };
      const answers = await Promise.all([1, 2, 3, 4].map(() => service.post(PATH, STEADY, key)));
      expect(answers.map(({ status }) => status)).toEqual([202, 202, 202, 202]);
      expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
      expect((await service.post(PATH, { ...STEADY, seed: 2 }, key)).status).toBe(422);
    });

    it('replays a fight on the version that was simulated', async () => {
      await service.upload(PACK, 'moving');
      const { id, result } = await service.complete(PATH, { ...GAMBLE, content: 'moving', iterations: 300 });
      await service.upload(packWith({ heft: '90%' }), 'moving');
      const { body } = await service.get(`${PATH}/${id}/replay?iteration=${result.samples.max}`);
      expect(body.dps).toBe(result.dps.max);
      expect(body.events).not.toHaveLength(0);
      const direct = await service.post('/v1/replays', { ...GAMBLE, iteration: result.samples.max });
      expect(direct.body).toEqual(body);
      expect((await service.get(`${PATH}/${id}/replay?iteration=`)).status).toBe(422);
    });

    it('lists by filter and order, page by page', async () => {
      await service.upload(packWith({ jab: 1 }), 'listed');
      for (const damage of [20, 10, 30, 20]) {
        await service.complete(PATH, {
          ...STEADY,
          content: 'listed',
          set: { 'skills.jab.damage.physical': damage },
        });
      }
      const means = async (query) =>
        (await service.all(`${PATH}?limit=1&${query}`)).map((work) => work.result.dps.mean);
      expect(await means('ref=listed')).toEqual([20, 30, 10, 20]);
      expect(await means('content=listed&order=asc&status=done')).toEqual([20, 10, 30, 20]);
      expect(await means('ref=listed&sort=dps&build=steady')).toEqual([30, 20, 20, 10]);
      expect(await means('ref=listed&sort=dps&order=asc&encounter=yard')).toEqual([10, 20, 20, 30]);
      expect(await means('ref=listed&build=gambler')).toEqual([]);
      expect(await service.all('/v1/work?ref=listed')).toHaveLength(4);
    });

    it('ends a page early at 4 MB of results, unless only headlines are asked for', async () => {
      await service.upload(packWith({ jab: 3 }), 'heavy');
      for (let count = 0; count < 3; count++) await service.complete(PATH, { ...STEADY, content: 'heavy' });
      await service.sql(`UPDATE work SET result = result || repeat(' ', 2500000) WHERE ref = 'heavy'`);
      expect((await service.get(`${PATH}?ref=heavy`)).body.items).toHaveLength(2);
      expect((await service.all(`${PATH}?ref=heavy`)).map(({ result }) => result.dps.mean)).toEqual([
        3, 3, 3,
      ]);
      expect((await service.get(`${PATH}?ref=heavy&results=false`)).body).toMatchObject({
        items: Array(3).fill({ headline: { dps: 3 }, result: null }),
        next: null,
      });
    });

    it('streams rising progress, and frees the worker when canceled', async () => {
      const location = await service.submit(PATH, {
        ...GAMBLE,
        encounter: 'marathon',
        iterations: 200_000,
        provenance: false,
      });
      const streamed = service.events(location);
      await service.underWay(location);
      const { progress } = (await service.get(location)).body;
      await expect
        .poll(async () => (await service.get(location)).body.progress, { timeout: 60_000 })
        .toBeGreaterThan(progress);
      expect((await service.post(`${location}/cancel`)).body.status).toBe('canceled');
      expect((await service.post(`${location}/cancel`)).status).toBe(200);

      const events = await streamed;
      const shares = events.map((event) => event.progress);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(new Set(shares).size).toBeGreaterThan(1);
      await service.complete(PATH, STEADY);
      expect((await service.get(location)).body).toEqual({
        ...events.at(-1),
        status: 'canceled',
        result: null,
      });
      expect(await service.sql('SELECT 1 FROM batches')).toEqual([]);
    });
  },
  { setUps: ['embedded', 'real', 'postgres'] },
);
