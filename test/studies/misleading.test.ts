import { estimateOf, isPrecise } from '@quintain/simulation';
import { halfWidth, lanesOf, momentsOf, SketchBuilder } from '@quintain/statistics';
import { describe, expect, it } from 'vitest';
import { EDGE, MONK, more, NOISY, packOf, refusalOf, requestOf, simulate, study, sweep } from './fixtures';

const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const COST = 'skills.jab.cost.mana';

/** At a cost of 50, two jabs drain the monk, and the kick below them is all that is left. */
const thirsty = (cost) =>
  packOf({
    skills: {
      jab: { form: 'strike', time: '0.5s', damage: { physical: 50 }, cost: { mana: cost } },
      kick: { form: 'strike', time: '0.5s', damage: { physical: 5 }, cost: { mana: 90 } },
    },
    builds: { monk: { stats: { mana: 100, manaRegen: 0 }, skills: [{ skill: 'jab' }, { skill: 'kick' }] } },
  });

describe('a figure that would mislead carries the warnings of its simulation', () => {
  it('in a sweep', async () => {
    const { cells } = await sweep(thirsty(1), { axes: [{ path: COST, values: [1, 50] }], iterations: 600 });
    expect(cells.map(({ diagnostics }) => codes(diagnostics))).toEqual([
      ['never-used'],
      ['starved', 'never-used'],
    ]);
    expect(cells[1].diagnostics).toEqual((await simulate(thirsty(50), { iterations: 600 })).warnings);
  });

  it('in a comparison, for either side', async () => {
    const { changes } = await study('compare', {}, { before: thirsty(50), after: thirsty(1) });
    expect(changes[0].diagnostics).toMatchObject([
      { code: 'starved', message: expect.stringMatching(/^Before the patch: monk/) },
      { code: 'never-used', message: expect.stringMatching(/^monk never landed kick/) },
    ]);
  });

  it('in a solution', async () => {
    const request = { ...MONK, knob: COST, between: [1, 50], target: { value: 10 }, iterations: 2 };
    expect(codes((await study('solve', request, { content: thirsty(1) })).warnings)).toContain('starved');
  });
});

describe('a time to kill from a few wins in 1,000 fights', () => {
  const metric = { series: 'timeToKill' };
  function tallyOf(seconds) {
    const sketch = new SketchBuilder();
    seconds.forEach((value, iteration) => sketch.add(value, iteration));
    const lanes = lanesOf(seconds, [...seconds.keys()], seconds.length);
    const sums = { tracks: { timeToKill: { moments: momentsOf(seconds), lanes } } };
    return {
      from: 0,
      to: 1000,
      won: seconds.length,
      lost: 0,
      sketches: { timeToKill: sketch.build() },
      blocks: [sums],
    };
  }

  it('has the degrees of freedom of the wins', () => {
    // A standard error of 1, and t is 12.706 at one degree of freedom.
    expect(halfWidth(estimateOf(tallyOf([9, 11]), metric))).toBeCloseTo(12.706, 2);
  });

  it('is not exact just because there was only one', () => {
    expect(halfWidth(estimateOf(tallyOf([9]), metric))).toBeGreaterThan(9);
    expect(isPrecise(tallyOf([9]), metric, 0.5)).toBe(false);
  });
});

it.each([
  [{ path: EDGE, values: ['1%'] }, { rows: [{ label: 'strong', set: { [EDGE]: '90%' } }] }],
  [{ supportsOf: 'jab' }, { path: 'builds.monk.skills.0.supports', values: [[]] }],
  [{ path: 'builds.monk.skills', values: [[]] }, { supportsOf: 'jab' }],
])('refuses axes %j and %j, whose cells would show a value that was not fought', async (...axes) => {
  const pack = packOf({ supports: { heavy: more('5%') } });
  expect(await refusalOf(sweep(pack, { axes }))).toMatchObject({
    path: 'axes.1',
    message: expect.stringContaining('Two axes vary'),
  });
});

it('gives no verdict on one fight, which shows no spread', () => {
  expect(() => requestOf('compare', { iterations: 1 })).toThrow('at least 2 fights');
});

it('gives cells their provenance only when asked, as a simulation would', async () => {
  const pack = packOf(NOISY, { passives: { edge: more('10%') } });
  const request = { axes: [{ path: EDGE, from: '1%', to: '70%', step: '1%' }], iterations: 100 };
  const { cells, counts } = await sweep(pack, { ...request, provenance: true });
  expect(counts.done).toBe(70);
  for (const { set, provenance } of [cells[0], cells[69]])
    expect(provenance).toEqual((await simulate(pack, { set, iterations: 100 })).provenance);
  const [base, edge] = cells[49].provenance;
  expect(edge.dps / base.dps).toBeCloseTo(0.5, 9);
  expect((await sweep(pack, { iterations: 10 })).cells[0]).not.toHaveProperty('provenance');
});
