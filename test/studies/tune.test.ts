import { expect, it } from 'vitest';
import { more, NOISY, packOf, refusalOf, study } from './fixtures';

const JAB = 'skills.jab.damage.physical';
const strike = (physical) => ({ form: 'strike', time: '0.5s', damage: { physical } });
const suiteOf = (...assert) => ({
  suites: { s: { assert: assert.map((fields) => ({ metric: 'dps', ...fields })) } },
});
const tune = (content, knobs, request = {}) => study('tune', { suite: 's', knobs, ...request }, { content });

it('finds a round patch, and leaves a needless knob alone', async () => {
  const content = packOf({ skills: { idle: strike(70) } }, suiteOf({ between: [118, 122] }));
  expect(await tune(content, [JAB, 'skills.idle.damage.physical'])).toMatchObject({
    status: 'solved',
    changes: [{ path: JAB, before: 50, after: 60 }],
    conflicts: [],
    warnings: [{ code: 'no-effect', path: 'skills.idle.damage.physical' }],
  });
});

it('changes nothing where the suite passes', async () => {
  expect(await tune(packOf(suiteOf({ atLeast: 100 })), [JAB])).toMatchObject({
    status: 'solved',
    changes: [],
  });
});

it('mends three builds with the one knob that they share', async () => {
  const names = ['a', 'b', 'c'];
  const content = packOf(
    {
      skills: Object.fromEntries(names.map((name) => [name, strike(40)])),
      passives: { zeal: more('10%') },
      builds: Object.fromEntries(
        names.map((name) => [name, { skills: [{ skill: name }], passives: ['zeal'] }]),
      ),
    },
    suiteOf({ spread: '5%' }, { between: [95, 105] }),
  );
  const { status, changes } = await tune(content, [
    'skills.*.damage.physical',
    'passives.zeal.modifiers.0.more=0%,50%',
  ]);
  expect([status, changes.map(({ path }) => path)]).toEqual(['solved', ['passives.zeal.modifiers.0.more']]);
});

it('makes up with a second knob for what the first breaks', async () => {
  const content = packOf(
    {
      passives: { gift: more('10%') },
      builds: { abbot: { skills: [{ skill: 'jab' }], passives: ['gift'] } },
    },
    suiteOf({ build: 'monk', between: [148, 152] }, { build: 'abbot', between: [105, 115] }),
  );
  const { status, set } = await tune(content, [
    JAB,
    { path: 'passives.gift.modifiers.0.more', between: ['-50%', '50%'] },
  ]);
  expect(status).toBe('solved');
  const abbot = 2 * set[JAB] * (1 + Number.parseFloat(set['passives.gift.modifiers.0.more']) / 100);
  expect([Math.abs(2 * set[JAB] - 150) <= 2, Math.abs(abbot - 110) <= 5]).toEqual([true, true]);
});

it('moves both ends of a range, far enough to pass on any seed', async () => {
  const content = packOf(NOISY, suiteOf({ atLeast: 132 }));
  const { status, changes, set } = await tune(content, [JAB]);
  // A top of 120 would give 132 exactly, which no run could call.
  expect([status, changes[0].after]).toEqual(['solved', [0, 121]]);
  for (const seed of [5, 6, 7])
    expect(
      (await study('suite', { suite: 's', set: { ...set, 'suites.s.seed': seed } }, { content })).verdict,
    ).toBe('pass');
});

it('names the assertions that pull against each other', async () => {
  const content = packOf(
    { builds: { twin: { extends: 'monk' } } },
    suiteOf({ build: 'monk', atLeast: 150 }, { build: 'twin', atMost: 110 }),
  );
  const { status, conflicts, changes } = await tune(content, [JAB]);
  expect(status).toBe('conflict');
  expect(conflicts[0]).toMatchObject({
    check: 'monk in yard: dps at least 150',
    against: ['twin in yard: dps at most 110'],
  });
  expect(changes[0].after).toBeGreaterThanOrEqual(55);
  expect(changes[0].after).toBeLessThanOrEqual(75);
});

it('gives the nearest bound where an assertion is out of reach', async () => {
  expect(await tune(packOf(suiteOf({ atLeast: 500 })), [`${JAB}=40,80`])).toMatchObject({
    status: 'out-of-reach',
    changes: [{ after: 80 }],
    conflicts: [{ against: [], message: expect.stringContaining('bounds') }],
  });
});

it('will not raise DPS by having the build die after its opener', async () => {
  const content = packOf(
    {
      skills: { opener: { ...strike(1_000), cooldown: '60s' }, bite: { ...strike(45) } },
      monsters: { straw: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }] } },
      builds: { monk: { skills: [{ skill: 'opener' }, { skill: 'jab' }] } },
    },
    suiteOf({ atLeast: 230 }),
  );
  expect((await tune(content, ['skills.bite.damage.physical'])).status).not.toBe('solved');
  const { status, changes } = await tune(content, ['skills.*.damage.physical=10,2000']);
  expect(status).toBe('solved');
  expect(changes.map(({ path }) => path)).not.toContain('skills.bite.damage.physical');
});

it('nerfs the build that comes first once the best has been nerfed', async () => {
  const items = {
    sun: { slot: 'head', ...more('100%') },
    moon: { slot: 'head', ...more('80%') },
    dim: { slot: 'head', ...more('20%') },
  };
  const content = packOf({ items }, suiteOf({ optimize: { vary: ['items'], fights: 2_000 }, atMost: 160 }));
  expect(await tune(content, ['items.*.modifiers.0.more'])).toMatchObject({
    status: 'solved',
    changes: [
      { path: 'items.sun.modifiers.0.more', after: '60%' },
      { path: 'items.moon.modifiers.0.more', after: '60%' },
    ],
  });
});

it.each([
  ['skills.jba.time', /Did you mean "jab"/],
  ['skills.jab.form', /not a number/],
  ['skills.*.push', /fits no number/],
  ['skills.jab.cooldown', /is 0, so it needs bounds/],
  [`${JAB}=5`, /PATH=LOW,HIGH/],
  [`${JAB}=-5,5`, /at least 0/],
  ['skills.jab.time=1,2', /needs a unit/],
  ['skills.idle.time', /reaches no assertion/],
])('refuses the knob %s before any fight', async (knob, cause) => {
  const content = packOf({ skills: { idle: strike(70) } }, suiteOf({ atLeast: 120 }));
  expect((await refusalOf(tune(content, [knob]))).message).toMatch(cause);
});

it.each([
  ['5 * power', '6 * power'],
  ['power * 5', '1.2 * (power * 5)'],
  ['power + 40', '1.2 * (power + 40)'],
  ['500% * power', '600% * power'],
  ['curve(growth, level)', '1.2 * curve(growth, level)'],
  [
    ['5 * power', '5 * 10'],
    ['6 * power', '6 * 10'],
  ],
])('tunes the formula %j by the factor in front of it', async (before, after) => {
  const layer = {
    stats: { power: { base: 10 } },
    curves: { growth: { 1: 50 } },
    skills: { jab: strike(before) },
  };
  expect(await tune(packOf(layer, suiteOf({ between: [118, 122] })), ['skills.*.damage.*'])).toMatchObject({
    status: 'solved',
    changes: [{ path: JAB, before, after }],
  });
});

it.each(['stats.power.base', 'curves.growth.1', 'sets.garb.bonuses.0.modifiers.0.more'])(
  'tunes %s',
  async (knob) => {
    const layer = {
      stats: { power: { base: 5 } },
      curves: { growth: { 1: 5 } },
      sets: { garb: { bonuses: [{ count: 1, ...more('100%') }] } },
      items: { cap: { slot: 'head', set: 'garb' } },
      skills: { jab: strike('power * curve(growth, level)') },
      builds: { monk: { skills: [{ skill: 'jab' }], items: ['cap'] } },
    };
    expect(await tune(packOf(layer, suiteOf({ between: [118, 122] })), [knob])).toMatchObject({
      status: 'solved',
    });
  },
);
