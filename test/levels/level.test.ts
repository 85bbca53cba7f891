import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, quintain, quintainJson } from '../cli/quintain';
import { packOf, refusalOf, requestOf, simulate, study, sweep } from '../studies/fixtures';
import { AXE, LEVELING, SQUIRE } from './pack';

const content = packOf(LEVELING);
const ONE = { builds: ['squire'], encounters: ['yard'], iterations: 2 };

describe("a request's level", () => {
  it('reaches each actor that writes none, and no other', async () => {
    const fought = async (request) => {
      const { dps, duration } = await simulate(content, { ...SQUIRE, iterations: 2, ...request });
      return [dps.mean, duration.mean];
    };
    expect(await fought({ level: 19 })).toEqual([190, 8]);
    expect(await fought({ level: 20 })).toEqual([400, 4]);
    expect(await fought({ level: 10, encounter: 'woods' })).toEqual([100, 4]);
    expect(await fought({ level: 6, build: 'veteran' })).toEqual([30, 16]);
  });

  it('is stored as an override, and refuses one that disagrees', () => {
    const stored = requestOf('simulation', { ...SQUIRE, level: 20 });
    expect(stored).toMatchObject({ set: { 'balance.level': 20 } });
    expect(requestOf('simulation', stored)).toEqual(stored);
    expect(() => requestOf('simulation', { ...stored, level: 21 })).toThrow(/not both/);
    expect(() => requestOf('simulation', { ...SQUIRE, level: 0 })).toThrow(/level: must be at least 1/);
  });

  it('holds for both packs of a comparison', async () => {
    const changeAt = async (level) => {
      const request = { ...ONE, level, set: { [AXE]: '200%' } };
      return (await study('compare', request, { before: content, after: content })).changes[0];
    };
    expect(await changeAt(10)).toMatchObject({ verdict: 'unchanged', causes: [] });
    // 1,600 life falls to three swings of 600.
    expect(await changeAt(20)).toMatchObject({ before: 400, after: 1600 / 3, causes: [{ path: AXE }] });
  });

  it("holds for a suite's baseline", async () => {
    const pack = packOf(LEVELING, { suites: { s: { builds: ['squire'], encounters: ['yard'] } } });
    const result = await study('suite', { suite: 's', level: 30 }, { content: pack, baseline: pack });
    expect(result).toMatchObject({ verdict: 'pass', results: [{ dps: 600 }] });
  });
});

describe('the axis of levels', () => {
  it('takes a list or a range, and holds each cell against a baseline of its own level', async () => {
    const axes = [{ level: { from: 10, to: 35, step: 10 } }, { path: AXE, values: ['300%'] }];
    const { cells } = await sweep(content, { ...ONE, axes });
    expect(
      cells.map(({ values, dps, vsBaseline }) => [values.level, dps.mean, vsBaseline.difference]),
    ).toEqual([
      [10, 100, 0],
      [20, 800, 400],
      [30, 1200, 600],
    ]);
    const again = await simulate(content, { ...SQUIRE, iterations: 2, set: cells[2].set });
    expect(again.dps.mean).toBe(1200);
  });

  it('refuses levels that run backward, or that another axis varies', async () => {
    const refusal = (...axes) => refusalOf(sweep(content, { ...ONE, axes }));
    expect(await refusal({ level: { from: 9, to: 3 } })).toMatchObject({ path: 'axes.0.level.to' });
    expect((await refusal({ level: [1] }, { path: 'balance.level', values: [2] })).message).toMatch(
      /Two axes/,
    );
  });
});

describe('--level', () => {
  const SAME = ['--build', 'squire', '--encounter', 'yard'];

  it('is never answered from the stored fights of another level', async () => {
    const folder = folderWith({ 'pack.json': LEVELING, 'sweep.json': ONE });
    const where = ['--content', join(folder, 'pack.json'), '--cache', join(folder, 'cache'), '--threads', 1];
    const seen = [];
    for (const level of [10, 30, 10]) {
      const { json } = await quintainJson('sweep', join(folder, 'sweep.json'), ...where, '--level', level);
      seen.push([json.cells[0].dps.mean, json.timing.reusedCells]);
    }
    expect(seen).toEqual([
      [100, 0],
      [600, 0],
      [100, 1],
    ]);
  });

  it('is in the replay that a simulation offers', async () => {
    const pack = ['--content', folderWith({ 'pack.json': LEVELING })];
    const { stdout } = await quintain('simulate', ...SAME, ...pack, '--level', 20, '--iterations', 2);
    const offered = /quintain (replay .*)/.exec(stdout)[1].split(' ');
    expect((await quintainJson(...offered)).json).toMatchObject({ dps: 400, duration: 4 });
  });
});
