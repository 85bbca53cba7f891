import { readFileSync } from 'node:fs';
import { acceptanceSchema, historyItemSchema, suiteResultSchema, workQuerySchema } from '@quintain/contracts';
import { embeddedUrlOf } from '@quintain/store';
import pg from 'pg';
import { expect, it } from 'vitest';
import { folderWith, quintainJson } from '../cli/quintain';
import { bytesOf } from '../service/client';
import { describeService } from '../service/harness';
import { dojo, HONE, RUNS } from './packs';

const SUITE = { baseline: 'released' };
const ABBOT = { build: 'abbot', encounter: 'yard' };

describeService('suite runs', (service) => {
  const versions = [];
  const run = (body = {}) => service.complete(RUNS, body);
  const accept = ({ id }, body?: unknown) => service.post(`${RUNS}/${id}/accept`, body);
  const released = async () => (await service.get('/v1/refs/released')).body.version;

  it('has no baseline until a run is accepted, and records who accepted it', async () => {
    versions.push(await service.upload(dojo(SUITE)));
    expect((await service.get('/v1/suites')).body.items).toEqual([
      { id: 'nightly', baseline: 'released', schedule: null, diagnostics: [] },
    ]);
    const first = await run();
    expect(suiteResultSchema.parse(first.result)).toMatchObject({
      verdict: 'inconclusive',
      baseline: null,
      warnings: [{ path: 'suites.nightly.baseline' }],
    });
    expect((await service.get('/v1/refs/released')).status).toBe(404);

    const accepted = acceptanceSchema.parse((await accept(first, { by: 'design', message: 'launch' })).body);
    expect(accepted).toMatchObject({ run: first.id, ref: 'released', version: versions[0], by: 'design' });
    expect(await service.all('/v1/suites/nightly/acceptances')).toEqual([accepted]);
    expect(await service.all('/v1/refs/released/moves')).toMatchObject([
      { origin: 'accept', message: 'launch' },
    ]);
  });

  it('lets small steps add up, and fights only the build that a support reaches', async () => {
    versions.push(await service.upload(dojo(SUITE, '21%')));
    expect((await run()).result).toMatchObject({
      verdict: 'pass',
      timing: { fights: 1_000, reusedCells: 1 },
    });
    versions.push(await service.upload(dojo(SUITE, '22%')));
    const { result } = await run();
    expect(result).toMatchObject({ verdict: 'fail', baseline: versions[0], timing: { fights: 1_000 } });
    expect(result.checks[1]).toMatchObject({
      value: expect.closeTo(2 / 120),
      causes: [{ path: HONE, before: '20%', after: '22%' }],
    });
    expect(await released()).toBe(versions[0]);
    expect(await service.all(`${RUNS}?verdict=fail`)).toHaveLength(1);
    expect(await service.all(`${RUNS}?limit=1`)).toHaveLength(3);
    expect(await service.all('/v1/suites/other/runs')).toEqual([]);
  });

  it('follows results through the versions, leaving out those with overrides', async () => {
    await service.complete('/v1/simulations', {
      ...ABBOT,
      iterations: 2_000,
      provenance: false,
      set: { [HONE]: '90%' },
    });
    const history = await service.all('/v1/history?ref=main&build=abbot&encounter=yard&limit=2');
    expect(history.map((item) => historyItemSchema.parse(item))).toMatchObject(
      [2, 1, 0].map((step) => ({ version: versions[step], dps: expect.closeTo(120 + step) })),
    );
    expect(await service.all('/v1/history?ref=released')).toMatchObject([
      { build: 'abbot' },
      { build: 'monk', dps: 100 },
    ]);
    expect(await service.all('/v1/history?build=nobody')).toEqual([]);
    expect((await service.get('/v1/history?ref=nowhere')).status).toBe(422);
  });

  it('ends a page of history at a whole version, within 10,000 results', async () => {
    const padTo = (count, steps) =>
      service.sql(
        `INSERT INTO suite_results SELECT copy.*
         FROM suite_results AS model JOIN work ON work.id = work_id, generate_series(1, $1::int) AS n,
           jsonb_populate_record(model, jsonb_build_object('index', -n, 'build', 'extra' || n)) AS copy
         WHERE model.index = 0 AND content_version = ANY($2) ON CONFLICT DO NOTHING`,
        [count - 2, steps.map((step) => versions[step])],
      );
    await padTo(5_000, [0, 1, 2]);
    const first = (await service.get('/v1/history')).body;
    const second = (await service.get(`/v1/history?cursor=${first.next}`)).body;
    expect([first.items.length, second.items.length, second.next]).toEqual([10_000, 5_000, null]);
    expect(second.items[0].version).toBe(versions[0]);

    await padTo(10_001, [2]);
    expect((await service.get('/v1/history')).body.diagnostics).toMatchObject([{ code: 'limit-exceeded' }]);
    expect(await service.all('/v1/history?build=abbot')).toHaveLength(3);
    await service.sql('DELETE FROM suite_results WHERE index < 0');
  });

  it('fills the SQL views, with labels', async () => {
    const { id } = await service.complete('/v1/simulations', {
      ...ABBOT,
      content: versions[2],
      iterations: 100,
    });
    const shared = {
      ...ABBOT,
      ref: 'main',
      content_version: versions[2],
      labels: ['melee', 'late'],
      encounter_labels: ['boss'],
      time: expect.any(Date),
    };
    const rowsOf = (view) => service.sql(`SELECT * FROM ${view} WHERE work_id = $1 ORDER BY dps`, [id]);
    expect(await rowsOf('results')).toMatchObject([
      { ...shared, kind: 'simulation', dps: expect.closeTo(122) },
    ]);
    expect(await rowsOf('breakdowns')).toMatchObject([
      { ...shared, skill: 'jab', part: 'hit', dps: expect.closeTo(122) },
    ]);
    expect(await rowsOf('provenance')).toMatchObject([
      { ...shared, source: 'support:jab/hone', dps: expect.closeTo(22) },
      { source: 'base' },
    ]);
    expect(await service.sql(`SELECT * FROM checks WHERE verdict = 'fail'`)).toMatchObject([
      { ...shared, suite: 'nightly', causes: [HONE], baseline_version: versions[0] },
    ]);
  });

  it('answers every query of the Grafana dashboard and of the docs, to a role that sees only the views', async () => {
    const { panels, templating } = JSON.parse(readFileSync('docker/grafana/dashboards/balance.json', 'utf8'));
    const chosen = { ...ABBOT, ref: 'main' };
    const grafana = [
      ...panels.flatMap(({ targets }) => targets.map(({ rawSql }) => rawSql)),
      ...templating.list.map(({ query }) => query),
    ].map((query) =>
      query
        .replaceAll(
          '$__timeFilter(time)',
          `time BETWEEN now() - interval '90 days' AND now() + interval '1 minute'`,
        )
        .replace(/\$\{(\w+):sqlstring\}/g, (_, name) => `'${chosen[name]}'`),
    );
    const documented = [...readFileSync('docs/sql.md', 'utf8').matchAll(/```sql\n(--[^`]*);\n```/g)].map(
      ([, query]) => query,
    );
    expect(documented.length).toBeGreaterThan(0);
    // A predefined role with no rights to tables, so that no role has to be made on a shared server.
    await service.sql('GRANT SELECT ON results, breakdowns, provenance, checks TO pg_read_all_settings');
    const client = new pg.Client(service.databaseUrl || (await embeddedUrlOf(service.dataDir)));
    await client.connect();
    try {
      await client.query('BEGIN; SET LOCAL ROLE pg_read_all_settings');
      for (const query of [...grafana, ...documented])
        expect((await client.query(query)).rows, query).not.toEqual([]);
    } finally {
      await client.query('ROLLBACK');
      await client.end();
    }
  });

  it('checks a change of engine apart, until a run on the new engine is accepted', async () => {
    const [{ run: id }] = await service.all('/v1/suites/nightly/acceptances');
    const { result: stored } = (await service.get(`${RUNS}/${id}`)).body;
    stored.engine = 'older';
    stored.results[0].dps = stored.results[0].sampleDps = 80;
    await service.sql(`UPDATE work SET engine = 'older', result = $2 WHERE id = $1`, [
      id,
      JSON.stringify(stored),
    ]);

    const changed = await run();
    expect(changed.result.checks).toMatchObject([
      { kind: 'drift', build: 'monk', verdict: 'pass' },
      { kind: 'drift', build: 'abbot', verdict: 'fail', causedBy: 'content' },
      { kind: 'engine', build: 'monk', verdict: 'fail', causedBy: 'engine', causes: [], value: 0.25 },
      { kind: 'engine', build: 'abbot', verdict: 'pass' },
    ]);
    expect((await accept(changed)).status).toBe(200);
    expect((await run()).result.counts).toEqual({ pass: 2, fail: 0, inconclusive: 0 });
  });

  it('refuses what cannot be run or accepted', async () => {
    expect((await service.post('/v1/suites/nightlee/runs')).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining('nightly'),
    });
    expect((await service.post(RUNS, { baseline: 'nowhere' })).status).toBe(422);
    expect((await service.post(RUNS, { webhook: 'a' })).status).toBe(422);
    const tried = await run({ set: { [HONE]: '50%' } });
    expect((await accept(tried)).status).toBe(409);
    expect((await service.get(`/v1/suites/other/runs/${tried.id}`)).status).toBe(404);
    await service.upload(dojo({}), 'bare');
    expect((await accept(await run({ content: 'bare' }))).status).toBe(409);
    expect(await released()).toBe(versions[2]);
  });

  it('describes its routes', async () => {
    const { parameters } = (await service.get('/openapi.json')).body.paths['/v1/suites/{suite}/runs'].get;
    expect(new Set(parameters.map(({ name }) => name))).toEqual(
      new Set(['suite', 'verdict', ...Object.keys(workQuerySchema.shape)]),
    );
  });

  it('gives a repeated request its first run', async () => {
    const answers = await Promise.all(
      [1, 2, 3].map(() => service.post(RUNS, {}, { 'idempotency-key': 'once' })),
    );
    expect(answers.map(({ status, body }) => [status, body.id])).toEqual(
      [1, 2, 3].map(() => [202, answers[0].body.id]),
    );
  });

  it('gives the command the same result as it finds alone', async () => {
    const folder = folderWith({ 'old.json': dojo(SUITE), 'new.json': dojo(SUITE, '50%') });
    const args = [
      'regress',
      '--suite',
      'nightly',
      '--content',
      `${folder}/new.json`,
      '--baseline',
      `${folder}/old.json`,
    ];
    const [local, remote] = await Promise.all([
      quintainJson(...args, '--no-cache', '--threads', 1),
      quintainJson(...args, '--server', service.url),
    ]);
    expect([local.status, remote.status]).toEqual([1, 1]);
    expect(bytesOf(remote.json)).toBe(bytesOf(local.json));
  });
});
