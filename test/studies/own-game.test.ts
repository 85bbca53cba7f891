// The searches, on packs with formulas, sets, weapons, levels, minions, parties and rivals.
import { describe, expect, test } from 'vitest';
import { MONK, more, packOf, refusalOf, simulate, study } from './fixtures';

const ask = (kind, layer, request = {}): Promise<any> =>
  study(kind, { ...MONK, ...request }, { content: packOf(layer) });
const best = async (layer, request = {}) =>
  (await ask('optimize', layer, { fights: 4000, top: 1, ...request })).best[0];
const weightsOf = async (layer, request = {}) => {
  const { weights } = await ask('weights', layer, request);
  return (wanted) =>
    weights.find((weight) => Object.entries(wanted).every(([key, value]) => weight[key] === value))
      ?.difference;
};
const audit = async (layer, encounter = 'yard'): Promise<any[]> =>
  ((await study('audit', { builds: ['monk'], encounters: [encounter] }, { content: packOf(layer) })) as any)
    .findings;
const monk = (fields) => ({ monk: { skills: [{ skill: 'jab' }], ...fields } });
const yard = (group) => ({ yard: { duration: '10s', waves: [{ monsters: [{ at: [1, 0], ...group }] }] } });
const INCREASED_DAMAGE = { stat: 'damage', kind: 'increased', type: null };

describe('optimize', () => {
  test('completes a set whose pieces do nothing alone', async () => {
    const slots = ['head', 'body', 'feet'];
    const items = Object.fromEntries(
      slots.flatMap((slot) => [
        [`plain_${slot}`, { slot, ...more('10%') }],
        [`royal_${slot}`, { slot, set: 'royal' }],
      ]),
    );
    const found = await best({ items, sets: { royal: { bonuses: [{ count: 3, ...more('100%') }] } } });
    expect(found.metric.value).toBeCloseTo(200);
  });

  test("takes a built-in stat that only a minion's formula reads", async () => {
    const found = await best({
      skills: {
        call: { form: 'summon', cooldown: '1min', summon: { monster: 'imp' } },
        zap: { form: 'strike', damage: { fire: 'owner.evasion' } },
      },
      monsters: { imp: { archetype: 'brute', stats: { life: 1 }, skills: [{ skill: 'zap' }] } },
      items: { cloak: { slot: 'back', modifiers: [{ stat: 'evasion', flat: 100 }] } },
      builds: monk({ skills: [{ skill: 'call' }] }),
    });
    expect(found.metric.value).toBeCloseTo(90);
  });

  test("takes a stat that only another option's formula reads", async () => {
    const found = await best({
      skills: { jab: { form: 'strike', time: '0.5s', damage: { physical: 50 } } },
      items: {
        lens: { slot: 'eye', modifiers: [{ stat: 'accuracy', flat: 500 }] },
        sight: { slot: 'hand', ...more('(accuracy - 1000) / 1000') },
      },
    });
    expect(found.metric.value).toBeCloseTo(150);
  });

  test('keeps a new weapon in the main hand when it replaces the one there', async () => {
    const weapon = (slot, physical) => ({ slot, weapon: { damage: { physical } } });
    const found = await best({
      skills: {
        jab: { form: 'strike', weaponDamage: '100%' },
        poke: { extends: 'jab', weapon: 'left', lane: 'left' },
      },
      items: { club: weapon('right', 50), dirk: weapon('left', 20), maul: weapon('right', 80) },
      builds: monk({ skills: [{ skill: 'jab' }, { skill: 'poke' }], items: ['club', 'dirk'] }),
    });
    expect(found).toMatchObject({
      build: { items: ['maul', 'dirk'] },
      metric: { value: expect.closeTo(100) },
    });
  });

  test.each([
    [10, 110],
    [50, 200],
  ])('at level %i, leaves the gear that other builds wear only at other levels', async (level, dps) => {
    const items = { twig: { slot: 'hand', ...more('10%') }, relic: { slot: 'hand', ...more('100%') } };
    const builds = { elder: { items: [{ id: 'relic', when: 'level >= 40' }] } };
    expect((await best({ items, builds }, { level })).metric.value).toBeCloseTo(dps);
  });

  test("cannot lift a skill's own `when`, which is a rule of the game", async () => {
    const skills = { smite: { form: 'strike', time: '0.5s', when: 'time >= 8s', damage: { physical: 100 } } };
    const builds = monk({ skills: [{ skill: 'smite', when: 'time >= 9s' }, { skill: 'jab' }] });
    expect((await best({ skills, builds }, { vary: ['rotation'], fights: 1000 })).metric.value).toBeCloseTo(
      120,
    );
  });

  test('tunes a list with a wait and a skill that is listed twice, and keeps its supports', async () => {
    const skills = [
      { skill: 'jab', supports: ['heft'], when: 'time >= 8s' },
      { wait: true, when: 'time < 4s' },
      { skill: 'jab' },
    ];
    const layer = { supports: { heft: more('50%') }, builds: monk({ skills }) };
    const found = await best(layer, { vary: ['rotation'], fights: 1000 });
    expect(found.metric.value).toBeCloseTo(150);
    expect((await simulate(packOf(layer), { build: found.build, iterations: 2 })).dps.mean).toBeCloseTo(150);
  });
});

describe('against its mirror', () => {
  /** Each kills the other with its twelfth jab. */
  const MIRROR = {
    encounters: yard({ build: 'monk' }),
    items: { charm: { slot: 'neck', ...more('50%') } },
    builds: monk({ stats: { life: 600 } }),
  };

  test('a build is improved and its rival is not', async () => {
    const { best, keptRivals } = await ask('optimize', MIRROR, { metric: 'winRate', fights: 4000, top: 1 });
    expect(best[0]).toMatchObject({ build: { items: ['charm'] }, metric: { value: 1 } });
    const set = { ...keptRivals, 'builds.monk': best[0].build };
    expect((await simulate(packOf(MIRROR), { set, iterations: 2 })).outcomes.won).toBe(1);
  });

  test("so it is in a suite's check", async () => {
    const assert = [{ metric: 'winRate', optimize: { fights: 2000 }, atLeast: '90%' }];
    const content = packOf(MIRROR, { suites: { ceiling: { assert } } });
    expect(await study('suite', { suite: 'ceiling' }, { content })).toMatchObject({ verdict: 'pass' });
  });

  test('a point of a stat goes to the build alone', async () => {
    const weight = await weightsOf(
      { ...MIRROR, builds: monk({ stats: { life: 1e6 } }) },
      { metric: 'damageTaken' },
    );
    expect(weight(INCREASED_DAMAGE)).toBeUndefined();
    expect(weight({ stat: 'resist', type: 'physical', kind: 'flat' })).toBeCloseTo(-1);
  });
});

describe('in a party', () => {
  /** The monk mends 20 a second of the 100 that the guard takes. */
  const PARTY = {
    skills: { mend: { form: 'heal', heal: 20 } },
    monsters: { ogre: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'jab' }] } },
    encounters: yard({ monster: 'ogre' }),
    supports: { grace: { modifiers: [{ stat: 'healingDone', more: '50%' }] } },
    builds: {
      ...monk({ skills: [{ skill: 'mend' }] }),
      guard: { stats: { life: 1e4 }, skills: [{ skill: 'jab' }] },
    },
    parties: { band: { members: [{ build: 'guard' }, { build: 'monk', at: [-5, 0] }] } },
  };

  test("a healer is searched for the party's healing", async () => {
    const found = await best(PARTY, { party: 'band', metric: 'healing' });
    expect(found.changes).toMatchObject([{ source: 'support:mend/grace' }]);
    expect(found.metric.value).toBeCloseTo(30);
  });

  test('one member alone gets the point', async () => {
    const weight = await weightsOf(PARTY, { party: 'band', metric: 'healing' });
    expect(weight({ stat: 'healingDone', kind: 'increased' })).toBeCloseTo(0.2);
    expect((await weightsOf(PARTY, { party: 'band' }))(INCREASED_DAMAGE)).toBeUndefined();
  });

  test.each(['optimize', 'weights'])('%s refuses a build that is not in it', async (kind) => {
    const layer = { ...PARTY, parties: { band: { members: [{ build: 'guard' }] } } };
    expect((await refusalOf(ask(kind, layer, { party: 'band' }))).message).toContain('not in the party band');
  });

  test('an audit does not call a support dead that only heals more', async () => {
    const builds = monk({ stats: { life: 1e4 }, skills: [{ skill: 'mend' }] });
    const supports = { ...PARTY.supports, dud: { modifiers: [{ stat: 'leech', flat: '5%' }] } };
    expect(await audit({ ...PARTY, supports, builds, parties: {} })).toMatchObject([
      { kind: 'dead', sources: ['support:dud'] },
    ]);
  });
});

test("weights tell a summoner's own stats from its minions', and weigh the pack's own", async () => {
  const weight = await weightsOf({
    stats: { wits: { base: 30 } },
    skills: {
      call: { form: 'summon', lane: 'pet', lands: 'start', cooldown: '1min', summon: { monster: 'imp' } },
      zap: { form: 'strike', time: '0.5s', damage: { fire: 'owner.wits' } },
    },
    monsters: { imp: { archetype: 'brute', stats: { life: 1 }, skills: [{ skill: 'zap' }] } },
    builds: monk({ skills: [{ skill: 'call' }, { skill: 'jab' }] }),
  });
  expect(weight({ ...INCREASED_DAMAGE, ofMinions: undefined })).toBeCloseTo(1);
  expect(weight({ ...INCREASED_DAMAGE, ofMinions: true })).toBeCloseTo(0.6);
  expect(weight({ stat: 'wits', kind: 'flat' })).toBeCloseTo(2);
});
