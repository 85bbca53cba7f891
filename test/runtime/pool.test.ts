import { Refusal } from '@quintain/model';
import { diskCache, FightPool, runStudy } from '@quintain/runtime';
import { planJobs } from '@quintain/simulation';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { bytesOf, EDGE, MONK, NOISY, packOf, requestOf, study, sweep } from '../studies/fixtures';

const packs = { content: packOf(NOISY) };

describe('the pool', () => {
  const pool = new FightPool(1);
  afterAll(() => pool.close());
  const begin = (request) =>
    pool.step({
      kind: 'simulation',
      request: requestOf('simulation', request),
      packs,
      state: null,
      pieces: [],
    });

  it('gives the same bytes as one thread', async () => {
    const request = requestOf('simulation', { ...MONK, iterations: 5000 });
    let step = await begin(request);
    while (!step.result) {
      const { jobs } = await planJobs(step.orders, undefined, 4);
      const outputs = await Promise.all(jobs.map((job) => pool.run(job)));
      step = await pool.step({
        kind: 'simulation',
        request,
        packs,
        state: step.state,
        pieces: outputs.flatMap(({ pieces }) => pieces),
      });
    }
    expect(bytesOf(step.result)).toBe(bytesOf(await runStudy('simulation', request, packs, { threads: 1 })));
  });

  it('hands back a refusal as a refusal', async () => {
    await expect(begin({ ...MONK, build: 'nobody' })).rejects.toBeInstanceOf(Refusal);
  });

  it('frees a thread whose job is aborted', async () => {
    const { orders } = await begin({
      ...MONK,
      iterations: 250,
      set: { 'encounters.yard.duration': '120min', 'skills.jab.time': '10ms' },
    });
    const { jobs } = await planJobs(orders, undefined, 1);
    await expect(pool.run(jobs[0], AbortSignal.timeout(50))).rejects.toThrow(/abort/i);
    expect((await begin(MONK)).orders).toHaveLength(1);
  });
});

it('gives the same bytes on two threads as on three', async () => {
  const run = (threads) => study('simulation', { ...MONK, iterations: 300_000 }, packs, { threads });
  expect(bytesOf(await run(2))).toBe(bytesOf(await run(3)));
});

it.each([1, 2])('stops a study that is canceled, on %i threads', async (threads) => {
  const controller = new AbortController();
  const options = {
    threads,
    signal: controller.signal,
    onProgress: (fraction) => fraction > 0 && controller.abort(),
  };
  await expect(study('simulation', { ...MONK, iterations: 10_000_000 }, packs, options)).rejects.toThrow(
    /abort/i,
  );
});

describe('the cache on disk', () => {
  const request = { axes: [{ path: EDGE, from: '1%', to: '6%', step: '1%' }], iterations: 100 };
  function newFolder() {
    const folder = mkdtempSync(join(tmpdir(), 'quintain-cache-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  it('spares a later run its fights, and survives damaged files', async () => {
    const folder = newFolder();
    const run = () => sweep(packs.content, request, { cache: diskCache(folder) });
    const [first, second] = [await run(), await run()];
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"from":');
    const third = await run();
    expect([first, second, third].map(({ timing }) => timing.fights)).toEqual([700, 0, 700]);
    expect([bytesOf(second), bytesOf(third)]).toEqual([bytesOf(first), bytesOf(first)]);
  });

  it('stays within its bound, and removes only its own files', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'notes.txt'), '');
    await sweep(packs.content, request, { cache: diskCache(folder, 4) });
    expect(
      readdirSync(folder)
        .map((name) => name.split('.')[1])
        .sort((a, b) => a.localeCompare(b)),
    ).toEqual(['tally', 'tally', 'txt']);
  });
});
