import { cellSchema } from '@quintain/contracts';
import { memoryCache } from '@quintain/simulation';
import { cellsToCsv, estimateSweep } from '@quintain/studies';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { EDGE, more, NOISY, packOf, refusalOf, requestOf, simulate, sweep } from './fixtures';

const gear = {
  supports: { a: more('10%'), b: more('20%'), c: more('50%') },
  items: {
    cap: { slot: 'head', ...more('100%') },
    hood: { slot: 'head', ...more('200%') },
    boots: { slot: 'feet', ...more('50%') },
  },
};
const table = ({ cells }) =>
  cells.map(({ values, dps }) => [...Object.values(values), dps && Math.round(dps.mean)]);

describe('axes', () => {
  it('are crossed, the last one fastest', async () => {
    const axes = [
      { path: EDGE, from: '50%', to: '-50%', step: '-100%' },
      { path: 'skills.jab.damage.physical', from: 0.1, to: 0.3, step: 0.1 },
    ];
    const { cells } = await sweep(packOf(), { axes, iterations: 2 });
    expect(cells.map(({ values }) => Object.values(values))).toEqual(
      ['50%', '-50%'].flatMap((edge) => [0.1, 0.2, 0.3].map((damage) => [edge, damage])),
    );
    expect(cellSchema.parse(cells[5]).dps.mean).toBeCloseTo(0.3, 12);
  });

  it('choose supports', async () => {
    const result = await sweep(packOf(gear), { axes: [{ supportsOf: 'jab', choose: 2 }], iterations: 2 });
    expect(table(result)).toEqual([
      [['a', 'b'], 132],
      [['a', 'c'], 165],
      [['b', 'c'], 180],
    ]);
    expect(result.best).toEqual([2, 1, 0]);
  });

  it("swap the items of one slot and leave the other slots'", async () => {
    const builds = { monk: { skills: [{ skill: 'jab' }], items: ['cap'] } };
    const result = await sweep(packOf(gear, { builds }), {
      axes: [{ itemsIn: 'head' }, { itemsIn: 'feet' }],
      iterations: 2,
    });
    expect(table(result)).toEqual([
      [['cap'], ['boots'], 300],
      [['hood'], ['boots'], 450],
    ]);
    expect(result.cells.map(({ vsBaseline }) => vsBaseline.difference)).toEqual([100, 250]);
  });

  it('move values and the encounter together in rows', async () => {
    const encounters = { blink: { extends: 'yard', duration: '0.75s' } };
    const rows = [
      { label: 'one', encounter: 'blink', set: { [EDGE]: '50%' } },
      { label: 'two', encounter: 'yard', set: { [EDGE]: '100%', 'skills.jab.time': '2s' } },
    ];
    expect(table(await sweep(packOf({ encounters }), { axes: [{ rows }], iterations: 2 }))).toEqual([
      ['one', 100],
      ['two', 50],
    ]);
  });

  it.each([
    [{ path: 'skills.jab.tiem', values: [1] }, /tiem/],
    [{ path: EDGE, from: '0%', to: '5%', step: '0%' }, /zero/],
    [{ path: EDGE, from: '0%', to: '5%', step: '-1%' }, /leads away/],
    [{ path: EDGE, from: '0%', to: 5, step: '1%' }, /needs a unit/],
    [{ path: 'skills.jab.form', from: 1, to: 2, step: 1 }, /not a number/],
    [{ path: 'skills.jab.damage.physical', from: 0, to: 100_000, step: 1 }, /100,001 cells/],
    [{ supportsOf: 'jabb' }, /Did you mean/],
    [{ supportsOf: 'jab', choose: 4 }, /empty/],
    [{ supportsOf: 'jab', among: ['z'] }, /z/],
    [{ itemsIn: 'hand' }, /No item has the slot/],
    [{ itemsIn: 'feet', among: ['cap'] }, /has the slot head/],
    [{ rows: [{ label: 'x', set: { 'nothing.here': 1 } }] }, /nothing/],
  ])('are refused before any fight: %j', async (axis, cause) => {
    expect((await refusalOf(sweep(packOf(gear), { axes: [axis] }))).message).toMatch(cause);
  });
});

describe('a cell', () => {
  it('has the DPS of a simulation with its overrides', async () => {
    const { cells } = await sweep(packOf(NOISY), {
      axes: [{ path: EDGE, values: ['7%'] }],
      iterations: 1234,
      seed: 9,
    });
    const { dps } = await simulate(packOf(NOISY), { set: cells[0].set, iterations: 1234, seed: 9 });
    expect(cells[0].dps).toEqual(dps);
  });

  it('that is invalid stops no other', async () => {
    const result = await sweep(packOf(), { axes: [{ path: EDGE, values: [25, '25%'] }], iterations: 2 });
    expect(result.cells).toMatchObject([
      { status: 'invalid', diagnostics: [{ code: 'missing-unit' }] },
      { dps: { mean: 125 } },
    ]);
    expect(result.counts).toEqual({ cells: 2, done: 1, eliminated: 0, invalid: 1 });
  });

  it('is ranked by any metric, in its good direction', async () => {
    const monsters = { straw: { archetype: 'dummy', stats: { life: 1200 } } };
    const axes = [{ path: EDGE, values: ['0%', '100%', '300%'] }];
    const result = await sweep(packOf({ monsters }), { axes, metric: 'timeToKill.p50', iterations: 5 });
    expect(result.cells.map(({ metric, winRate }) => [metric?.value, winRate])).toEqual([
      [undefined, 0],
      [6, 1],
      [3, 1],
    ]);
    expect(result.best).toEqual([2, 1]);
  });

  it('fights only until it is precise', async () => {
    const axes = [{ path: 'skills.jab.damage.physical', values: [50, [0, 100]] }];
    const { cells } = await sweep(packOf(NOISY), { axes, precision: '0.08%' });
    expect(cells.map(({ iterations }) => iterations)).toEqual([2000, 4000]);
  });

  it('has a paired interval that holds the true difference about 95% of the time', async () => {
    // Five more points of crit chance add 5% of half of 100 DPS.
    const axes = [{ path: 'skills.jab.critChance', values: ['25%'] }];
    let held = 0;
    for (let seed = 0; seed < 400; seed++) {
      const { vsBaseline, dps } = (await sweep(packOf(NOISY), { axes, seed, iterations: 120 })).cells[0];
      expect(vsBaseline.ci95).toBeLessThan(dps.ci95 / 3);
      if (Math.abs(vsBaseline.difference - 2.5) <= vsBaseline.ci95) held++;
    }
    expect(held).toBeGreaterThanOrEqual(367);
    expect(held).toBeLessThanOrEqual(393);
  });
});

describe('a race', () => {
  it('keeps the true best on a fraction of the fights, even where luck is not shared', async () => {
    // Each skill draws from its own streams. The last three are the best, by half a standard error of 1,000 fights.
    const ids = Array.from({ length: 60 }, (_, index) => `s${index}`);
    const skills = Object.fromEntries(
      ids.map((id, i) => [id, { form: 'strike', time: '5s', damage: { physical: [0, 100 + 0.7 * i] } }]),
    );
    const axes = [{ path: 'builds.monk.skills.0.skill', values: ids }];
    for (let seed = 0; seed < 5; seed++) {
      const { cells, timing } = await sweep(packOf({ skills }), { axes, top: 3, seed });
      expect(cells.slice(-3).map(({ status, iterations }) => [status, iterations])).toEqual(
        Array(3).fill(['done', 16_000]),
      );
      expect(timing.fights).toBeLessThan(60 * 16_000 * 0.4);
    }
  });

  it('breaks ties by index, across windows', async () => {
    const axes = [{ path: 'builds.monk.stats.armor', from: 1, to: 300, step: 1 }];
    const result = await sweep(packOf(NOISY), {
      axes,
      top: 2,
      iterations: 2000,
      set: { 'skills.jab.time': '10s' },
    });
    expect(result).toMatchObject({ best: [0, 1], counts: { done: 2, eliminated: 298 } });
  });
});

it('fights again only the cells that an edit reaches', async () => {
  const cache = memoryCache();
  const request = { axes: [{ supportsOf: 'jab' }], iterations: 100 };
  await sweep(packOf(gear), request, { cache });
  const renamed = { builds: { monk: { name: 'Abbot', skills: [{ skill: 'jab' }], passives: ['edge'] } } };
  const again = await sweep(packOf(gear, renamed, { supports: { b: more('30%') } }), request, { cache });
  expect(again.timing).toMatchObject({ reusedCells: 2, fights: 100 });
  expect(table(again)).toEqual([
    [['a'], 110],
    [['b'], 130],
    [['c'], 150],
  ]);
});

it('counts the cells and fights of a dry run', () => {
  const request = requestOf('sweep', { axes: [{ path: EDGE, from: '1%', to: '5000%', step: '1%' }] });
  const estimate = estimateSweep(request, { content: packOf() }, 2);
  expect(estimate).toMatchObject({ cells: 5000, fights: 5e6 });
  expect(estimate.expectedSeconds).toBe(estimateSweep(request, { content: packOf() }, 1).expectedSeconds / 2);
});

it('writes cells as CSV in which no text can run as a formula', async () => {
  const rows = [
    ['=1+1', '-10%'],
    ['-5%', 'wrong'],
    [' @x,"y"', '10%'],
  ].map(([label, edge]) => ({ label, set: { [EDGE]: edge } }));
  const { cells, axes } = await sweep(packOf(), { axes: [{ rows }], iterations: 2 });
  const records = parse(cellsToCsv(cells, axes), { columns: true });
  expect(records.map(({ row }) => row)).toEqual(["'=1+1", '-5%', `' @x,"y"`]);
  expect(records[0]).toMatchObject({ dps: '90', difference: '-10' });
});
