import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesOf, MONK, more, packOf, simulate, study, sweep } from './fixtures';

const LIFE = 'builds.monk.stats.life';
const JAB = 'skills.jab.damage.physical';
const waves = [{ monsters: [{ monster: 'ogre', at: [1, 0] }] }];
const strike = (physical, extra = {}) => ({ form: 'strike', time: '1s', damage: { physical }, ...extra });

/** The ogre deals 250 each second, so the monk's 900 life lasts for 4 of the 40 seconds. */
const DOOMED = {
  skills: { club: strike(250) },
  monsters: { ogre: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'club' }] } },
  encounters: { yard: { duration: '40s', waves } },
  builds: { monk: { stats: { life: 900 }, skills: [{ skill: 'jab' }] } },
};

/** Four times the damage for the first three seconds, which flatters a short life. */
const OPENER = {
  statuses: { surge: { kind: 'modifier', duration: '3.2s', ...more('300%') } },
  builds: { monk: { ...DOOMED.builds.monk, startsWith: ['surge'] } },
};

/** The ogre dies after 5 to 15 seconds, by luck, and the monk's 4,000 life lasts for 16. */
const DUEL = {
  ...DOOMED,
  balance: { critMultiplier: '300%' },
  skills: { club: strike(250), jab: strike(100, { critChance: '50%' }) },
  monsters: { ogre: { ...DOOMED.monsters.ogre, stats: { life: 1500 } } },
  builds: { monk: { stats: { life: 4000 }, skills: [{ skill: 'jab' }] } },
};

/** A sweep hits both. The page dies at 4 s, and the monk lives. */
const PARTY = {
  ...DOOMED,
  skills: { club: { form: 'burst', time: '1s', radius: 5, damage: { physical: 250 } } },
  builds: {
    monk: { stats: { life: 50_000 }, skills: [{ skill: 'jab' }] },
    page: { stats: { life: 900 }, skills: [{ skill: 'jab' }] },
  },
  parties: { duo: { members: ['monk', 'page'].map((build) => ({ build, at: [0, 0] })) } },
};

const METRICS = ['dps', 'dps.p5', 'duration', 'timeToKill', 'damageTaken', 'winRate', 'survival'];

async function compare(pack, set, request = {}) {
  const asked = { builds: ['monk'], set, iterations: 2000, ...request };
  return (await study('compare', asked, { before: pack, after: pack })).changes[0];
}

const verdictOf = async (...args: Parameters<typeof compare>) => (await compare(...args)).verdict;

describe('survival', () => {
  it('is the share of the duration that the party lived', async () => {
    const { survival, memberSurvival } = await simulate(packOf(DOOMED), { iterations: 5 });
    expect([survival.mean, memberSurvival.mean]).toEqual([0.1, 0.1]);
  });

  it('is 1 in a fight that is won early, or that one member outlives', async () => {
    expect((await simulate(packOf(DUEL), { iterations: 50 })).survival.min).toBe(1);
    const { survival, memberSurvival } = await simulate(packOf(PARTY), { build: 'duo', iterations: 5 });
    expect([survival.mean, memberSurvival.mean]).toEqual([1, 0.55]);
  });

  it("goes by each fight's own length", async () => {
    const pack = packOf(DOOMED, { encounters: { yard: { duration: '40s', durationSpread: '50%', waves } } });
    const { survival } = await simulate(pack, { iterations: 2000 });
    // The mean of 4 / t, for t from 20 to 60.
    expect(survival.mean).toBeCloseTo(Math.log(3) / 10, 2);
    expect(survival.max).toBeGreaterThan(0.19);
  });
});

describe('a comparison', () => {
  it.each(METRICS)('calls less life a nerf and more life a buff, on %s', async (metric) => {
    for (const pack of [packOf(DOOMED), packOf(DOOMED, OPENER)]) {
      expect(await verdictOf(pack, { [LIFE]: 300 }, { metric })).toBe('nerfed');
      expect(await verdictOf(pack, { [LIFE]: 2600 }, { metric })).toBe('buffed');
      expect(await verdictOf(pack, { [LIFE]: 20_000 }, { metric })).toBe('buffed');
    }
    expect(await verdictOf(packOf(DUEL), { [LIFE]: 1500 }, { metric })).toBe('nerfed');
  });

  it('shows the plain figures, the survivals, and what it went by', async () => {
    // Six jabs of 200 and then jabs of 50: 1,300 in 4 s, and 1,700 in 8 s. Before the death at 4 s, 1,250.
    expect(await compare(packOf(DOOMED, OPENER), { [LIFE]: 2000 })).toMatchObject({
      before: 325,
      after: 212.5,
      survivalBefore: 0.1,
      survivalAfter: 0.2,
      whileAlive: { before: expect.closeTo(312.5, 3), after: expect.closeTo(312.5, 3), ci95: 0 },
    });
  });

  it('still sees damage in a build that always dies', async () => {
    expect(await verdictOf(packOf(DOOMED), { [JAB]: 100 })).toBe('buffed');
    expect(await verdictOf(packOf(DOOMED), { [JAB]: 49 })).toBe('nerfed');
    expect(await verdictOf(packOf(DOOMED), { [JAB]: 100 }, { metric: 'duration' })).toBe('unchanged');
  });

  it('is mixed when the metric and survival move opposite ways, however unevenly', async () => {
    expect(await verdictOf(packOf(DOOMED), { [JAB]: 51, [LIFE]: 300 })).toBe('mixed');
    expect(await verdictOf(packOf(DOOMED), { [JAB]: 49, [LIFE]: 20_000 })).toBe('mixed');
    for (const metric of ['dps', 'timeToKill'])
      expect(await verdictOf(packOf(DUEL), { [JAB]: 150, [LIFE]: 1250 }, { metric })).toBe('mixed');
  });

  it('weighs a quick win against the same first seconds of a loss', async () => {
    // The ogre dies at 2.5 s, having landed two blows. Before, it landed its fourth at 4 s and killed.
    const ogre = { monsters: { ogre: { ...DOOMED.monsters.ogre, stats: { life: 1000 } } } };
    const change = await compare(packOf(DOOMED, ogre), { [JAB]: 200 }, { metric: 'damageTaken' });
    expect(change).toMatchObject({ verdict: 'buffed', whileAlive: { before: 200, after: 200 } });
  });

  it('does not count a killing blow that less life cuts short', async () => {
    expect(await verdictOf(packOf(DOOMED), { [LIFE]: 800 }, { metric: 'damageTaken' })).toBe('unchanged');
  });

  it('does not reward a party for the damage that a dead member is spared', async () => {
    const request = { builds: ['duo'], metric: 'damageTaken' };
    expect(await compare(packOf(PARTY), { 'builds.page.stats.life': 400 }, request)).toMatchObject({
      verdict: 'nerfed',
      survivalAfter: 1,
      memberSurvivalBefore: 0.55,
      memberSurvivalAfter: 0.525,
    });
    expect(await verdictOf(packOf(PARTY), { 'builds.monk.stats.armor': 500 }, request)).toBe('buffed');
  });

  it('counts running out of time against a time to kill', async () => {
    // Only five crits in five jabs still win in time, so the wins that are left are the quickest.
    const pack = packOf(DUEL, { encounters: { yard: { duration: '5s', waves } } });
    const change = await compare(pack, { 'skills.jab.critChance': '80%' }, { metric: 'timeToKill' });
    expect([change.before, change.after, change.verdict]).toEqual([5, 5, 'unchanged']);
    const slow = packOf(DUEL, { encounters: { yard: { duration: '8s', waves } } });
    expect(await verdictOf(slow, { [JAB]: 10 }, { metric: 'timeToKill' })).toBe('nerfed');
  });

  it('gives the same bytes on several threads', async () => {
    const packs = { before: packOf(DUEL), after: packOf(DUEL) };
    const request = { set: { [JAB]: 101, [LIFE]: 1500 }, iterations: 4000 };
    const [one, two] = [
      await study('compare', request, packs),
      await study('compare', request, packs, { threads: 2 }),
    ];
    expect(bytesOf(two)).toBe(bytesOf(one));
  });
});

describe('a rank', () => {
  it('never puts less life above more, on any metric', async () => {
    const packs = [packOf(DOOMED, OPENER), packOf(DUEL)];
    const lives = fc.uniqueArray(fc.integer({ min: 1, max: 60 }), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...packs),
        fc.constantFrom(...METRICS),
        lives,
        async (pack, metric, blows) => {
          const values = blows.toSorted((a, b) => a - b).map((count) => 250 * count - 100);
          const { cells } = await sweep(pack, { metric, iterations: 100, axes: [{ path: LIFE, values }] });
          const merits = cells.map(({ merit }) => merit);
          expect(merits).toEqual(merits.toSorted((a, b) => a - b));
        },
      ),
      { seed: 13, numRuns: 60 },
    );
  });

  it.each(['dps', 'duration', 'damageTaken', 'winRate', 'survival'])(
    'by %s goes to the longest life in a race',
    async (metric) => {
      const axes = [{ path: LIFE, values: [1, 900, 5000, 2000] }];
      expect((await sweep(packOf(DOOMED, OPENER), { metric, top: 1, axes })).best).toEqual([2]);
    },
  );

  it('by damage taken gives nothing for a smaller killing blow', async () => {
    const axes = [{ path: LIFE, values: [1000, 800] }];
    const { cells } = await sweep(packOf(DOOMED), { metric: 'damageTaken', iterations: 5, axes });
    expect(cells.map(({ metric }) => metric.value)).toEqual([250, 200]);
    expect(cells[1].merit).toBe(cells[0].merit);
  });

  it('puts 800 DPS that rarely dies above 400 that never does', async () => {
    const pack = packOf(
      DOOMED,
      { skills: { club: strike(10, { critChance: '0.01%' }) } },
      { balance: { critMultiplier: '9000%' } },
    );
    const rows = [
      { label: 'safe', set: { [JAB]: 200, [LIFE]: 1e6 } },
      { label: 'bold', set: { [JAB]: 400, [LIFE]: 500 } },
    ];
    const { best, cells } = await sweep(pack, { iterations: 2000, axes: [{ rows }] });
    expect(cells[1].survival.mean).toBeLessThan(1);
    expect(best).toEqual([1, 0]);
  });

  it("spreads a lost fight's damage over the whole duration", async () => {
    const [cell] = (await sweep(packOf(DOOMED), { iterations: 5 })).cells;
    expect([cell.metric.value, cell.score.value]).toEqual([100, 10]);
  });
});

describe('a solve', () => {
  const solve = (target) =>
    study(
      'solve',
      { ...MONK, knob: LIFE, between: [100, 20_000], target, iterations: 5 },
      { content: packOf(DOOMED, OPENER) },
    );

  it('does not meet a target by dying early', async () => {
    // Dying at 4 s shows 325 DPS. Living through it all gives 1,200 + 74 x 50 in 40 s.
    expect(await solve({ metric: 'dps', value: 325 })).toMatchObject({
      status: 'out-of-reach',
      achieved: 122.5,
    });
    expect((await solve({ metric: 'duration', value: 4 })).status).toBe('out-of-reach');
  });

  it('finds the life for a share of survival', async () => {
    const { status, value } = await solve({ metric: 'survival', value: 0.5 });
    expect([status, Math.ceil(value / 250)]).toEqual(['solved', 20]);
  });
});

describe('provenance', () => {
  const geared = packOf(DOOMED, OPENER, {
    items: {
      shield: { slot: 'arm', modifiers: [{ stat: 'life', flat: 1000 }] },
      charm: { slot: 'neck', ...more('100%') },
    },
    builds: { monk: { ...OPENER.builds.monk, items: ['shield', 'charm'] } },
  });
  const by = (shares, field) => Object.fromEntries(shares.map((share) => [share.source, share[field]]));

  it('gives a shield the damage that its wearer lives to deal', async () => {
    // Of 3,400 in 8 s: 1,300 with nothing, (400 + 800) / 2 for the shield, (1,300 + 1,700) / 2 for the charm.
    expect(by((await simulate(geared, { iterations: 100 })).provenance, 'dps')).toEqual({
      base: expect.closeTo(1300 / 8, 9),
      'item:shield': expect.closeTo(600 / 8, 9),
      'item:charm': expect.closeTo(1500 / 8, 9),
    });
  });

  it('shares out survival too, in a simulation and in a sweep', async () => {
    const { metricProvenance } = await simulate(geared, { iterations: 100, metric: 'survival' });
    expect(metricProvenance).toMatchObject({ metric: 'survival', total: 0.2 });
    expect(by(metricProvenance.shares, 'value')).toEqual({
      base: expect.closeTo(0.1, 9),
      'item:shield': expect.closeTo(0.1, 9),
      'item:charm': 0,
    });
    const { cells } = await sweep(geared, { iterations: 100, metric: 'survival', provenance: true });
    expect(cells[0].metricProvenance).toEqual(metricProvenance);
  });
});

it('an audit does not call a support mandatory for killing its user early', async () => {
  const pack = packOf(DOOMED, OPENER, {
    builds: { monk: { ...OPENER.builds.monk, stats: { life: 20_000 } } },
    supports: {
      frail: { scope: 'entity', modifiers: [{ stat: 'life', more: '-96%' }] },
      sharp: more('10%'),
      keen: more('12%'),
    },
  });
  expect((await study('audit', {}, { content: pack })).findings).toEqual([]);
});

describe('a suite', () => {
  const pack = packOf(DOOMED, { suites: { nightly: { assert: [{ metric: 'survival', atLeast: '8%' }] } } });
  const regress = (request, packs = {}) =>
    study('suite', { suite: 'nightly', ...request }, { content: pack, ...packs });

  it('fails on a drift of survival that leaves DPS alone, and can assert on it', async () => {
    const { checks } = await regress({ set: { [LIFE]: 400 } }, { baseline: pack });
    expect(checks).toMatchObject([
      { kind: 'drift', metric: 'survival', verdict: 'fail', value: -0.5, before: 0.1, after: 0.05 },
      { kind: 'assertion', verdict: 'fail', value: 0.05 },
    ]);
    expect(checks[0].message).toBe('survival moved -50%, from 10% to 5%; dps moved 0%, from 100 to 100.');
  });

  it("holds survival against another engine's, if that stored it", async () => {
    const [result] = (await regress({})).results;
    const against = async (stored) => {
      const earlier = { engine: 'old', seed: 1, results: [stored] };
      return (await regress({ earlier }, { earlier: pack })).checks.at(-1).verdict;
    };
    expect(await against({ ...result, survival: 0.2 })).toBe('fail');
    expect(await against({ ...result, survival: undefined, survivalLuck: undefined })).toBe('pass');
  });
});
