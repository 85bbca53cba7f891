// What each release stored opens whole. `scripts/keep-release.ts` made the files; never make them again to pass.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { cellSchema, storedWorkSchema, WORK_SCHEMAS } from '@quintain/contracts';
import { restore } from '@quintain/store';
import { beforeAll, expect, it } from 'vitest';
import { describeService, type Service, type SetUp } from '../service/harness';
import { bearer } from './common';

const RELEASES = 'test/operations/releases';
const RUNS = '/v1/suites/nightly/runs';

function opensWhole(service: Service, facts, putInPlace: () => unknown) {
  const resultOf = async (location: string) => {
    const work = await service.ended(location);
    expect(work, JSON.stringify(work.error)).toMatchObject({ status: 'done' });
    return work.result;
  };

  beforeAll(async () => {
    await putInPlace();
    service.headers = bearer(facts);
    await service.start();
  });

  it('gives each answer that the release gave', async () => {
    const { '/v1/work?status=done': work, '/v1/history?ref=main': history, ...fixed } = facts.answers;
    fixed['/v1/schedules'].items[0].nextRunAt = expect.stringContaining('-02-28T21:45:00');
    for (const [path, answer] of Object.entries<any>(fixed)) {
      expect((await service.get(path)).body, path).toMatchObject(answer);
    }
    // Unfinished work has been ending meanwhile, and changes what is newest in these two.
    expect((await service.all('/v1/work?status=done')).slice(-work.items.length)).toMatchObject(work.items);
    expect((await service.all('/v1/history?ref=main')).slice(-2)).toMatchObject(history.items.slice(-2));
  });

  it("gives old results in the shape that today's API describes", async () => {
    for (const [kind, location] of Object.entries<string>(facts.finished)) {
      storedWorkSchema
        .extend({ result: WORK_SCHEMAS[kind].result })
        .parse((await service.get(location)).body);
    }
    expect(cellSchema.array().parse(await service.all(`${facts.finished.sweep}/cells`))).toHaveLength(2);
  });

  it('gives old simulations their losses and draws in SQL', async () => {
    const { id, result } = (await service.get(facts.finished.simulation)).body;
    expect(await service.sql('SELECT loss_rate, draw_rate FROM results WHERE work_id = $1', [id])).toEqual([
      { loss_rate: result.outcomes.lost, draw_rate: 0 },
    ]);
  });

  it('keeps its keys, and the revoked one stays revoked', async () => {
    const statusWith = async (key: string) => (await service.get('/v1/refs', bearer({ key }))).status;
    expect([await statusWith(facts.key), await statusWith(facts.revokedKey)]).toEqual([200, 401]);
  });

  it('finishes its unfinished work of each kind', async () => {
    await service.request('PUT', '/queues/api/queues/resume');
    // Where the database still counts the release's killed worker as alive, this saves the wait.
    await service.sql(`DELETE FROM workers WHERE engine = $1 AND engine <> $2`, [
      facts.answers[facts.finished.sweep].engine,
      (await service.get('/health')).body.engine,
    ]);
    const { queued } = facts;
    const dpsOfCells = async (location: string) => {
      await resultOf(location);
      return (await service.all(`${location}/cells`)).map(({ dps }) => Math.round(dps.mean));
    };
    expect(await dpsOfCells(facts.halfDone)).toEqual(Array.from({ length: 12 }, (_, index) => 101 + index));
    expect(await dpsOfCells(queued.sweep)).toEqual([110, 150]);
    expect((await resultOf(queued.simulation)).dps.mean).toBeCloseTo(130);
    expect((await resultOf(queued.compare)).changes).toContainEqual(
      expect.objectContaining({ build: 'abbot', verdict: 'buffed' }),
    );
    expect(Number.parseFloat((await resultOf(queued.solve)).value)).toBeCloseTo(50, 0);
    expect((await resultOf(queued.audit)).findings).toEqual([]);
    expect((await resultOf(queued.suite)).verdict).toBe('fail');
  });

  it('measures drift from its baseline, and accepts one of its runs', async () => {
    const { result } = await service.complete(RUNS, {});
    expect(result.checks.filter(({ verdict }) => verdict !== 'pass')).toMatchObject([
      { build: 'abbot', value: expect.closeTo(10 / 120), causes: [{ before: '20%', after: '30%' }] },
    ]);
    expect((await service.post(`${facts.finished.suite}/accept`)).status).toBe(200);
    expect((await service.request('DELETE', facts.finished.suite)).status).toBe(409);
    expect((await service.complete(RUNS, {})).result.verdict).toBe('pass');
  });

  it("still reads and fights the release's starter pack", async () => {
    const { files } = (await service.get(`/v1/content/${facts.starter}/files`)).body;
    const { diagnostics } = (await service.post('/v1/content', { files })).body;
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const request = { content: facts.starter, build: 'cleaver', encounter: 'training_post', iterations: 10 };
    expect((await service.complete('/v1/simulations', request)).result.dps.mean).toBeGreaterThan(0);
  });
}

for (const release of readdirSync(RELEASES)) {
  const unpack = (file: string) => brotliDecompressSync(readFileSync(join(RELEASES, release, `${file}.br`)));
  const describeStored = (what: string, setUp: SetUp, putInPlace: (service: Service) => unknown) =>
    describeService(
      `${what} of ${release}`,
      (service) =>
        opensWhole(service, JSON.parse(unpack('facts.json').toString()), () => putInPlace(service)),
      { setUps: [setUp], start: false },
    );

  describeStored('a killed data folder', 'embedded', ({ dataDir }) => {
    rmSync(join(dataDir, 'postgres'), { recursive: true });
    execFileSync('tar', ['-x', '-C', dataDir], { input: unpack('embedded.tar') });
  });
  describeStored('a database', 'postgres', (service) => service.sql(unpack('postgres.sql').toString()));
  describeStored('a backup', 'real', ({ databaseUrl }) =>
    restore(databaseUrl, join(RELEASES, release, 'backup.gz')),
  );
}
