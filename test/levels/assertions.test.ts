import { packVersion } from '@quintain/catalog';
import { describe, expect, it } from 'vitest';
import { packOf, refusalOf, simulate, study } from '../studies/fixtures';
import { AXE, DUELISTS, LEVELING } from './pack';

const suiteOf = (layer, scope, ...assert) => packOf(layer, { suites: { s: { ...scope, assert } } });
const run = (content, request = {}, packs = {}) =>
  study('suite', { suite: 's', ...request }, { content, ...packs });
const asserted = ({ checks }) => checks.filter(({ kind }) => kind === 'assertion' || kind === 'spread');
const checksOf = async (...suite: [any, any, ...any[]]) => asserted(await run(suiteOf(...suite)));

describe('a curve', () => {
  const SCOPE = { builds: ['squire'], encounters: ['yard'], maxIterations: 50 };
  const level = { from: 1, to: 25, step: 10 };

  it('is checked at each level, and fails at those that leave the band', async () => {
    const result = await run(
      suiteOf(LEVELING, SCOPE, { metric: 'timeToKill', level, between: ['6s', '9s'] }),
    );
    expect(asserted(result).map((check) => [check.level, check.value, check.verdict])).toEqual([
      [1, 8, 'pass'],
      [10, 8, 'pass'],
      [20, 4, 'fail'],
      [25, 4, 'fail'],
    ]);
    expect(asserted(result)[2].name).toBe('squire in yard at level 20: timeToKill between 6s and 9s');
    expect(result.results).toMatchObject([{ dps: 10 }]);
  });

  it('may have a band that follows a curve of the pack', async () => {
    const between = ['0.9 * curve(goal, level)', '1.1 * curve(goal, level)'];
    const pack = { ...LEVELING, curves: { goal: { 1: 10, 21: 210, 25: 500 } } };
    const checks = await checksOf(pack, SCOPE, { metric: 'dps', level, between });
    expect(checks.map(({ verdict }) => verdict)).toEqual(['pass', 'pass', 'fail', 'pass']);
    expect(checks[2]).toMatchObject({ value: 400, atLeast: 180, atMost: expect.closeTo(220) });
  });

  it('blames an edit only at the levels that it reaches', async () => {
    const pack = suiteOf(LEVELING, SCOPE, { metric: 'dps', level, atMost: '20 * level' });
    const checks = asserted(await run(pack, { set: { [AXE]: '300%' } }, { baseline: pack }));
    expect(checks.map(({ verdict, causes }) => `${verdict} ${causes.length}`)).toEqual([
      'pass 0',
      'pass 0',
      'fail 1',
      'fail 1',
    ]);
  });

  it('refuses a band that closes', async () => {
    const { message } = await refusalOf(
      checksOf(LEVELING, SCOPE, { metric: 'dps', level, between: ['level', 15] }),
    );
    expect(message).toMatch(/At level 20, nothing is at least 20 and at most 15/);
  });

  it('can be tuned for', async () => {
    const content = suiteOf(LEVELING, SCOPE, { metric: 'timeToKill', level: 30, between: ['5.5s', '6.5s'] });
    const { status, changes } = await study('tune', { suite: 's', knobs: [`${AXE}=0%,100%`] }, { content });
    // Six swings fell 2,400 life if each deals from 400 up to 480.
    expect(status).toBe('solved');
    expect(Number.parseFloat(changes[0].after)).toSatisfy((more: number) => more > 33 && more < 60);
  });
});

it('holds builds against each other, in a pack with no encounter', async () => {
  const assert = [{ metric: 'matchScore', rivals: 'all', between: ['40%', '60%'] }];
  const files = {
    'pack.json': JSON.stringify({
      ...DUELISTS,
      suites: { s: { builds: ['knight', 'twin', 'giant'], assert } },
    }),
  };
  const { checks } = await run({ version: packVersion(files), files });
  expect(
    checks.map(({ build, rival, value, verdict }) => `${build} ${rival} ${value} ${verdict}`).sort(),
  ).toEqual([
    'giant knight 1 fail',
    'giant twin 1 fail',
    'knight giant 0 fail',
    'knight twin 0.5 pass',
    'twin giant 0 fail',
    'twin knight 0.5 pass',
  ]);
});

/** Ten seconds: a kick of 150 that lands at 0.5 s and dazes for 2 s, and then 19 jabs of 50. */
const KICKER = {
  skills: {
    kick: {
      form: 'strike',
      time: '0.5s',
      cooldown: '1h',
      damage: { physical: 150 },
      applies: [{ status: 'daze' }],
    },
  },
  statuses: { daze: { kind: 'modifier', duration: '2s', modifiers: [{ stat: 'armor', flat: 0 }] } },
  builds: { monk: { skills: [{ skill: 'kick' }, { skill: 'jab' }] } },
};
const kickerWith = (kick) => ({ ...KICKER, skills: { kick: { ...KICKER.skills.kick, ...kick } } });
const DAZE = { metric: 'uptime', status: 'daze' };

describe("a skill's share of damage, and an uptime", () => {
  it('are the figures of a simulation', async () => {
    const checks = await checksOf(
      KICKER,
      {},
      { metric: 'damageShare', skill: 'kick', between: ['10%', '20%'] },
      { metric: 'damageShare', skill: 'jab', atMost: '80%' },
      { ...DAZE, atLeast: '15%' },
      { ...DAZE, holder: 'monk', atLeast: '15%' },
    );
    expect(checks).toMatchObject([
      { skill: 'kick', value: expect.closeTo(150 / 1100, 9), verdict: 'pass' },
      { value: expect.closeTo(950 / 1100, 9), verdict: 'fail' },
      { status: 'daze', value: expect.closeTo(0.2, 9), verdict: 'pass' },
      { value: 0, verdict: 'fail' },
    ]);
  });

  it("are not mistaken for the whole build's figure", async () => {
    const { message } = await refusalOf(checksOf(KICKER, {}, { metric: 'dps', skill: 'kick', atMost: 20 }));
    expect(message).toMatch(/"skill" is not a field of the metric dps/);
  });

  it('have intervals that hold the truth, and narrow', async () => {
    const chancy = kickerWith({ applies: [{ status: 'daze', chance: '30%' }] });
    for (let seed = 1; seed <= 8; seed++) {
      const [{ low, high }] = await checksOf(
        chancy,
        { seed, maxIterations: 1000 },
        { ...DAZE, atLeast: '6%' },
      );
      expect([low < 0.06, high > 0.06, high - low < 0.025]).toEqual([true, true, true]);
    }
  });

  it('are not called 0 because a rare status has not come yet', async () => {
    const rare = kickerWith({ applies: [{ status: 'daze', chance: '0.01%' }] });
    const checks = await checksOf(rare, { maxIterations: 1000 }, { ...DAZE, atLeast: 0.00001 });
    expect(checks).toMatchObject([{ value: 0, verdict: 'inconclusive' }]);
  });

  it('fail where the name is wrong, or could mean two holders', async () => {
    const both = kickerWith({ applies: [{ status: 'daze' }, { status: 'daze', to: 'self' }] });
    const checks = await checksOf(
      both,
      {},
      { metric: 'damageShare', skill: 'kik', atMost: '50%' },
      { metric: 'uptime', status: 'dase', atMost: '50%' },
      { ...DAZE, holder: 'monck', atMost: '50%' },
      { ...DAZE, atMost: '50%' },
      { ...DAZE, side: 'monsters', atMost: '50%' },
    );
    expect(checks.map(({ verdict }) => verdict)).toEqual(['fail', 'fail', 'fail', 'fail', 'pass']);
    expect(checks.slice(0, 4).map(({ message }) => message)).toEqual(
      [/kick/, /daze/, /It has monk, straw/, /monk \(party\) and straw \(monsters\)/].map((text) =>
        expect.stringMatching(text),
      ),
    );
  });

  it('can be tuned for', async () => {
    const content = suiteOf(KICKER, { maxIterations: 4000 }, { ...DAZE, between: ['30%', '40%'] });
    const { status, changes } = await study(
      'tune',
      { suite: 's', knobs: ['statuses.daze.duration=1s,6s'] },
      { content },
    );
    expect(status).toBe('solved');
    expect(Number.parseFloat(changes[0].after)).toSatisfy((seconds: number) => seconds > 3 && seconds < 4);
  });
});

/** The straw hits back for 100 a second, and the monk has 400 life. */
const BRAWL = {
  skills: { slap: { form: 'strike', time: '1s', damage: { physical: 100 } } },
  items: { shield: { slot: 'arm', modifiers: [{ stat: 'damageTaken', more: '-50%' }] } },
  monsters: { straw: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'slap' }] } },
  builds: {
    monk: { stats: { life: 400 }, skills: [{ skill: 'jab' }], items: ['shield'], passives: ['edge'] },
  },
};

describe('survival and healing', () => {
  it('can be asserted on', async () => {
    const healer = {
      ...BRAWL,
      skills: { ...BRAWL.skills, mend: { form: 'heal', time: '1s', heal: 80 } },
      builds: {
        ...BRAWL.builds,
        nurse: { stats: { life: 400 }, skills: [{ skill: 'mend' }], items: ['shield'] },
      },
    };
    const checks = await checksOf(
      healer,
      {},
      { metric: 'survival', atLeast: '90%' },
      { metric: 'healing', build: 'nurse', atLeast: 40 },
      { metric: 'overhealing', build: 'nurse', atMost: 30 },
    );
    // The first heal lands before the first wound, and each of the other nine mends 50.
    expect(checks.map(({ value, verdict }) => [Number(value.toFixed(9)), verdict])).toEqual([
      [0.8, 'fail'],
      [1, 'pass'],
      [45, 'pass'],
      [35, 'fail'],
    ]);
  });

  it('is not called certain because nobody has died yet', async () => {
    const slap = {
      form: 'strike',
      time: '1s',
      damage: { physical: 1 },
      critChance: '0.01%',
      critMultiplier: '100000%',
    };
    const checks = await checksOf(
      { ...BRAWL, skills: { slap } },
      { maxIterations: 100 },
      { metric: 'survival', atLeast: '99.99%' },
    );
    expect(checks).toMatchObject([{ value: 1, verdict: 'inconclusive' }]);
  });

  it('is earned by a shield, and by nothing else', async () => {
    const { metricProvenance } = await simulate(packOf(BRAWL), { metric: 'survival', iterations: 10 });
    const earned = Object.fromEntries(metricProvenance.shares.map(({ source, value }) => [source, value]));
    expect(earned).toEqual({
      base: expect.closeTo(0.4, 9),
      'item:shield': expect.closeTo(0.4, 9),
      'passive:edge': expect.closeTo(0, 9),
    });
  });
});

it("reaches a list's item by its id, wherever it stands, gear with a level included", async () => {
  const squire = { ...LEVELING.builds.squire, items: ['cap', ...LEVELING.builds.squire.items] };
  const pack = packOf(LEVELING, { items: { cap: { slot: 'head' } }, builds: { squire } });
  const request = { build: 'squire', encounter: 'yard', iterations: 2, level: 10 };
  expect(
    (await simulate(pack, { ...request, set: { 'builds.squire.items.axe.when': 'level >= 5' } })).dps.mean,
  ).toBe(200);
});
