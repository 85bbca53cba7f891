import { Refusal } from '@quintain/model';
import { diskCache, FightPool, runStudy } from '@quintain/runtime';
import { cutJobs, TallyJoiner, fightRange } from '@quintain/simulation';
import { stepStudy } from '@quintain/studies';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LocalExecutor } from '../../libs/runtime/src/local-executor';
import { TaskPool } from '../../libs/runtime/src/task-pool';
import { bytesOf, EDGE, MONK, NOISY, packOf, requestOf, sweep } from '../studies/fixtures';

const packs = { content: packOf(NOISY) };

describe('the pool', () => {
  const pool = new FightPool(1);
  afterAll(() => pool.close());
  const simulate = (request, terms = {}) =>
    runStudy('simulation', requestOf('simulation', request), packs, {
      executor: pool.executor({ threads: 4, jobSeconds: 0.01 }, { owner: request, ...terms }),
    });

  it("gives the same bytes as the caller's own thread", async () => {
    const request = requestOf('simulation', { ...MONK, iterations: 5000 });
    expect(bytesOf(await simulate(request))).toBe(
      bytesOf(await runStudy('simulation', request, packs, { threads: 1 })),
    );
  });

  it('hands back a refusal as a refusal', async () => {
    await expect(simulate({ ...MONK, build: 'nobody' })).rejects.toBeInstanceOf(Refusal);
  });
});

describe('the local executor', () => {
  const request = requestOf('simulation', { ...MONK, iterations: 3000, provenance: false });
  const { ranges } = stepStudy({ kind: 'simulation', request, packs, state: null, rangeTallies: [] });
  const looksLong = (step) => ({
    ...step,
    ranges: step.ranges.map((range) => ({ ...range, eventsPerFight: 1e6 })),
  });

  async function fight(threads, disguise) {
    const [executor, dealt, progress] = [
      new LocalExecutor(threads),
      vi.spyOn(TaskPool.prototype, 'call'),
      [],
    ];
    executor.step = async (input) => disguise(stepStudy(input));
    try {
      const onProgress = (share) => progress.push(share);
      const bytes = bytesOf(await runStudy('simulation', request, packs, { executor, onProgress }));
      return { bytes, progress, dealt: dealt.mock.calls.length };
    } finally {
      dealt.mockRestore();
      await executor.close();
    }
  }

  it('shares long work with other threads, for the same bytes', async () => {
    const [alone, shared] = [await fight(1, looksLong), await fight(3, looksLong)];
    expect([alone.dealt, shared.dealt > 1]).toEqual([0, true]);
    expect(shared.bytes).toBe(alone.bytes);
    expect(shared.progress).toEqual(shared.progress.toSorted((a, b) => a - b));
    expect(shared.progress.at(-1)).toBe(1);
  });

  it('starts no thread for short work', async () => {
    expect((await fight(3, (step) => step)).dealt).toBe(0);
  });

  it('joins tallies into one, for the same bytes, whatever order they come in', () => {
    const [range] = ranges;
    const joiner = new TallyJoiner();
    for (const from of [1500, 500, 2500, 0, 2000, 1000]) {
      joiner.add({ ask: range.ask, tally: fightRange({ ...range, from, to: from + 500 }), reused: false });
    }
    expect(joiner.rangeTallies).toEqual([{ ask: range.ask, tally: fightRange(range), reused: false }]);
  });

  it('fails when a job fails on another thread', async () => {
    const executor = new LocalExecutor(2);
    onTestFinished(() => executor.close());
    const [sound] = cutJobs([{ ...ranges[0], to: 250 }], executor);
    const broken = { ranges: [{ ...ranges[0], scenario: {}, scenarioKey: 'broken' }], expectedSeconds: 60 };
    await expect(Promise.all([sound, broken].map((job) => executor.fight(job)))).rejects.toMatchObject({
      name: 'TypeError',
    });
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
