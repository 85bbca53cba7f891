import { setTimeout as sleep } from 'node:timers/promises';
import { CELL_SORTS } from '@quintain/contracts';
import { cellsToCsv } from '@quintain/studies';
import { beforeAll, expect, it } from 'vitest';
import { bytesOf } from './client';
import { describeService } from './harness';
import { inProcess } from './in-process';
import { HEFT, heftSweep, PACK, packWith } from './pack';
import { selectCells } from './select-cells';

const PATH = '/v1/sweeps';
const YARD = { builds: 'all', encounters: ['yard'] };

describeService('studies', (service) => {
  beforeAll(() => service.upload(PACK));

  it('lists the same cells as the command, in every order, through ties and invalid cells', async () => {
    const axes = [
      { path: HEFT, values: ['40%', '-10%', '20%'] },
      { path: 'builds.steady.skills.0.supports', values: [[], ['heft', 'heft'], ['haste']] },
    ];
    const request = { ...YARD, axes, iterations: 100 };
    const { id, result } = await service.complete(PATH, request);
    const { cells, ...summary } = await inProcess('sweep', request, { content: PACK });
    expect(bytesOf(result)).toBe(bytesOf(summary));
    expect(summary.counts.invalid).toBeGreaterThan(0);

    const orders = CELL_SORTS.flatMap((sort) => ['asc', 'desc'].map((order) => ({ sort, order })));
    const filters = [{ status: 'invalid' }, { build: 'gambler', sort: 'dps' }, { encounter: 'marathon' }];
    for (const query of [...orders, ...filters] as any[]) {
      const listed = await service.all(
        `${PATH}/${id}/cells?limit=4&${new URLSearchParams(query).toString()}`,
      );
      expect(JSON.stringify(listed), JSON.stringify(query)).toBe(JSON.stringify(selectCells(cells, query)));
    }
  });

  it('gives all the cells as CSV', async () => {
    const { id, result } = await service.complete(PATH, heftSweep(600, { iterations: 2 }));
    const csv = await service.get(`${PATH}/${id}/cells`, { accept: 'text/csv' });
    expect(csv.headers.get('content-type')).toContain('text/csv');
    expect(csv.text.trimEnd().split('\n')).toHaveLength(601);
    expect(csv.text).toBe(cellsToCsv(await service.all(`${PATH}/${id}/cells`), result.axes));
    expect((await service.get(`${PATH}/${id}/cells?format=csv`)).text).toBe(csv.text);
  });

  it('fights again only the cells that an edit reaches', async () => {
    const request = {
      ...YARD,
      axes: [{ path: 'encounters.yard.duration', values: ['7s', '8s', '9s'] }],
      iterations: 300,
    };
    expect((await service.complete(PATH, request)).result.timing.reusedCells).toBe(0);
    expect((await service.complete(PATH, request)).result.timing).toMatchObject({
      reusedCells: 6,
      fights: 0,
    });

    const edited = packWith({ jab: 70 });
    const { id, result } = await service.complete(PATH, {
      ...request,
      content: await service.upload(edited, 'edit'),
    });
    expect(result.timing.reusedCells).toBe(3);
    const { cells } = await inProcess('sweep', request, { content: edited });
    expect(JSON.stringify(await service.all(`${PATH}/${id}/cells`))).toBe(JSON.stringify(cells));
  });

  it('counts on a dry run and refuses a bad sweep, and starts nothing for either', async () => {
    const before = await service.all(PATH);
    const dry = await service.post(`${PATH}?dryRun=true`, heftSweep(30));
    expect(dry).toMatchObject({ status: 200, body: { cells: 30 } });
    expect(dry.body.expectedSeconds).toBeGreaterThan(0);
    for (const axis of [
      { path: 'skills.jab.nothing', values: [1] },
      { path: HEFT, values: [] },
      { path: HEFT, from: '1%', to: '2%', step: '0%' },
      { path: 'skills.jab.damage.physical', from: 1, to: 1e9, step: 1 },
    ]) {
      expect((await service.post(PATH, { ...YARD, axes: [axis] })).status, JSON.stringify(axis)).toBe(422);
    }
    expect(await service.all(PATH)).toHaveLength(before.length);
  });

  it('compares two versions as the command does', async () => {
    const after = packWith({ jab: 60 });
    await service.upload(after, 'patch');
    const { result, ref } = await service.complete('/v1/comparisons', {
      ...YARD,
      before: 'main',
      after: 'patch',
    });
    expect(ref).toBe('patch');
    expect(result.changes).toContainEqual(
      expect.objectContaining({ build: 'steady', difference: 10, verdict: 'buffed' }),
    );
    expect(bytesOf(result)).toBe(bytesOf(await inProcess('compare', YARD, { before: PACK, after })));
  });

  it.each([
    [
      'solve',
      'solves',
      {
        build: 'gambler',
        encounter: 'yard',
        knob: HEFT,
        between: ['0%', '200%'],
        target: { value: 500 },
        iterations: 250,
      },
    ],
    ['audit', 'audits', YARD],
    ['sweep', 'sweeps', heftSweep(12, { top: 2, iterations: 4_000 })],
  ])('runs a %s of many waves as the command does', async (kind, path, request) => {
    const { result } = await service.complete(`/v1/${path}`, request);
    expect(bytesOf(result)).toBe(
      bytesOf({ ...(await inProcess(kind, request, { content: PACK })), cells: undefined }),
    );
  });

  it('shows cells while a big sweep runs', async () => {
    const location = await service.submit(PATH, heftSweep(50_000, { seed: 9 }));
    const firstCells = async () =>
      (await service.get(`${location}/cells?sort=dps&order=desc&limit=5`)).body.items;
    await expect.poll(firstCells, { timeout: 60_000 }).toHaveLength(5);
    expect((await service.post(`${location}/cancel`)).body.status).toBe('canceled');
    expect(await firstCells()).toHaveLength(5);
  });

  it('stops fights that are under way when their sweep is canceled', async () => {
    // Each batch would hold the only thread for many minutes.
    const set = { 'skills.jab.time': '1ms', 'encounters.yard.duration': '120min' };
    const location = await service.submit(PATH, {
      builds: ['steady'],
      encounters: ['yard'],
      set,
      iterations: 1_000,
    });
    await expect.poll(() => service.sql('SELECT 1 FROM batches'), { timeout: 60_000 }).not.toHaveLength(0);
    // Lets the worker start one, or the cancel would have nothing to stop.
    await sleep(1_500);
    await service.post(`${location}/cancel`);
    await service.complete('/v1/simulations', { build: 'steady', encounter: 'yard', iterations: 10 });
  });

  it("lets a lone simulation pass a sweep's queued batches", async () => {
    const location = await service.submit(
      PATH,
      heftSweep(1_000, { encounters: ['marathon'], iterations: 2_000 }),
    );
    await service.underWay(location);
    await service.complete('/v1/simulations', { build: 'steady', encounter: 'yard', iterations: 10 });
    const id = location.split('/').at(-1);
    const [sweep] = await service.sql('SELECT wave, pending_batches, wave_batches FROM work WHERE id = $1', [
      id,
    ]);
    await service.post(`${location}/cancel`);
    expect(sweep.wave).toBe(1);
    expect(sweep.pending_batches).toBeGreaterThan(sweep.wave_batches / 2);
  });
});
