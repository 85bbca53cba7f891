import { Refusal } from '@quintain/model';
import { diskCache, FightPool, runStudy } from '@quintain/runtime';
import { PiecePile, planJobs, runSlice } from '@quintain/simulation';
import { stepStudy } from '@quintain/studies';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Crew } from '../../libs/runtime/src/crew';
import { bytesOf, EDGE, MONK, NOISY, packOf, requestOf, sweep } from '../studies/fixtures';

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

describe('a crew', () => {
  const input = {
    kind: 'simulation',
    request: requestOf('simulation', { ...MONK, iterations: 3000, provenance: false }),
    packs,
  };
  const { state, orders } = stepStudy({ ...input, state: null, pieces: [] });

  async function fight(threads, given) {
    const [crew, dealt, progress] = [new Crew(threads), vi.spyOn(FightPool.prototype, 'run'), []];
    try {
      const pieces = await crew.run(given, 1, (share) => progress.push(share));
      const bytes = bytesOf(stepStudy({ ...input, state, pieces }).result);
      return { bytes, progress, dealt: dealt.mock.calls.length };
    } finally {
      dealt.mockRestore();
      await crew.close();
    }
  }
  const looksLong = orders.map((order) => ({ ...order, eventsPerFight: 1e6 }));

  it('shares long work with other threads, for the same bytes', async () => {
    const [alone, shared] = [await fight(1, looksLong), await fight(3, looksLong)];
    expect([alone.dealt, shared.dealt > 1]).toEqual([0, true]);
    expect(shared.bytes).toBe(alone.bytes);
    expect(shared.progress).toEqual(shared.progress.toSorted((a, b) => a - b));
    expect(shared.progress.at(-1)).toBeCloseTo(1);
  });

  it('joins pieces into one, for the same bytes, whatever order they come in', () => {
    const [order] = orders;
    const pile = new PiecePile();
    for (const from of [1500, 500, 2500, 0, 2000, 1000]) {
      pile.add({ order: order.order, tally: runSlice({ ...order, from, to: from + 500 }), reused: false });
    }
    expect(pile.pieces).toEqual([{ order: order.order, tally: runSlice(order), reused: false }]);
  });

  it('fails when a job fails on another thread', async () => {
    const broken = { ...looksLong[0], order: 1, scenario: {}, scenarioKey: 'broken' };
    await expect(fight(2, [{ ...looksLong[0], to: 250 }, broken])).rejects.toThrow(/undefined/);
  });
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
