import { describe, expect, test } from 'vitest';
import { hero, knack, mean, post, sample } from './arena';
import { biter, faultsOf, lists, RAGE, strike, watch } from './script';

const first = (formula, rest) => watch(`skills: { jab: ${strike(formula)} }${rest}`).blows()[0];
const JAB = lists('jab');

describe("a pack's stats", () => {
  const STATS = '\nstats: { strength: { base: 10 }, power: { base: 2 * strength + 3 * level } }';

  test('go through the one formula, each after those that it reads', () => {
    const modifiers = `modifiers: [{ stat: strength, flat: 5 }, { stat: strength, increased: 100% },
      { stat: power, flat: strength }, { stat: power, more: 50% }]`;
    // Strength is (10 + 5) x 2, and power (60 + 3 + 30) x 1.5.
    expect(first('power', STATS + knack(modifiers))).toBe(139.5);
  });

  test("a build's value replaces its class's and adds to `base`, but replaces a built-in default", () => {
    const rest = `${STATS}\nresources: { rage: { max: 70 } }\nclasses: { ox: { stats: { strength: 100, power: 1 } } }`;
    const build = hero(`class: ox, stats: { strength: 7, rage: 30, mana: 4 }, ${JAB}`);
    expect(first('1000 * power + rage.max + mana.max', rest + build)).toBe(38_034);
  });

  test('`min` and `max` bound the result', () => {
    const stats = '\nstats: { a: { unit: percent, max: 75% }, b: { min: 4 }, c: { min: -20 }, d: {} }';
    const rows =
      '{ stat: a, flat: 50% }, { stat: a, more: 100% }, { stat: c, flat: -50 }, { stat: d, flat: -9 }';
    expect(first('100 * a + b + c + d', stats + knack(`modifiers: [${rows}]`))).toBe(59);
  });

  test('a status moves all that rests on a stat, for as long as it lasts, and for those who read it of a target', () => {
    const fight = watch(`
skills: { jab: ${strike('power + life.max')}, bite: ${strike('target.power', 'time: 4s')} }${STATS}${biter()}
statuses: { might: { kind: modifier, duration: 5s, modifiers: [{ stat: strength, flat: 10 }] } }
${hero(`stats: { life: 100 * strength }, startsWith: [might], ${JAB}`)}`);
    expect(fight.blows('jab').slice(0, 4)).toEqual([2043, 2043, 1023, 1023]);
    expect(fight.blows('bite')).toEqual([43, 23, 23]);
  });

  test('one that has no value for some actor is a fault only when it is read of that actor', () => {
    const ratio = '\nstats: { grit: {}, ratio: { base: 60 / grit } }';
    expect(first('target.ratio', ratio + post('stats: { grit: 4 }'))).toBe(15);
    expect(() => first('target.ratio', ratio)).toThrow(/`60 \/ grit` has no finite value/);
  });

  test.each([
    ['stats: { a: { base: b + 1 }, b: { base: 2 * a } }', /invalid-value stats.a: .*a -> b -> a/],
    ['stats: { a: {} }' + knack('modifiers: [{ stat: a, flat: a / 2 }]'), /a -> a/],
    ['stats: { Armor: {} }', /invalid-value stats.Armor: .* taken/],
    ['stats: { TIMELEFT: {} }', /taken/],
    ['resources: { floor: {} }', /taken/],
    ['stats: { rageRegen: {} }\nresources: { rage: {} }', /taken/],
    [knack('modifiers: [{ stat: lifeRegen, flat: 1% * life }]'), /Its size is life.max/],
    [knack('modifiers: [{ stat: manaRegen, flat: time }]'), /"time" means nothing here/],
    [knack('modifiers: [{ stat: life, more: 5%, when: { lifeBelow: 50% } }]'), /state of the fight/],
    ['stats: { a: { base: mana } }' + knack('modifiers: [{ stat: life, flat: a }]'), /state of the fight/],
  ])('%s is refused', (pack, message) => expect(faultsOf(pack)[0]).toMatch(message));
});

describe('modifiers', () => {
  test('`when` is read at each hit', () => {
    const execute = knack('modifiers: [{ stat: damage, more: 100%, when: target.life.share <= 50% }]');
    expect(watch(execute + post('stats: { life: 300 }')).blows()).toEqual([50, 50, 50, 100, 50]);
  });

  test("and as a hit is taken, for the victim's", () => {
    const guard = knack('modifiers: [{ stat: damageTaken, more: -50%, when: life < 900 }]');
    const fight = watch(`skills: { bite: ${strike(60, 'time: 3s')} }${biter()}${guard}`);
    expect(fight.blows('bite')).toEqual([60, 60, 30, 30]);
  });

  test('`perStack: false` counts a status once', () => {
    const fight = watch(`
skills: { jab: ${strike(100, 'time: 2s, applies: [{ status: heat, to: self, stacks: 2 }]')} }
statuses:
  heat:
    { kind: modifier, duration: 1min, stacking: stack, maxStacks: 5,
      modifiers: [{ stat: damage, increased: 10% }, { stat: damage, more: 100%, perStack: false }] }`);
    expect(fight.blows().slice(0, 5)).toEqual([100, 240, 280, 300, 300]);
  });

  test("a skill's own modifiers and behaviors reach only itself, and are inherited", () => {
    const own =
      'modifiers: [{ stat: damage, more: 100% }], behaviors: [{ kind: gain, resource: rage, amount: 3 }]';
    const fight = watch(`
skills: { big: ${strike(10, `cooldown: 1min, ${own}`)}, bigger: { extends: big, damage: { fire: 5 } } }${RAGE}
${hero(lists('big', 'bigger', 'jab'))}`);
    expect(fight.blows().slice(0, 3)).toEqual([20, 30, 50]);
    expect(fight.gains()).toEqual([3, 3]);
  });
});

describe('damage types', () => {
  const TYPES = '\ndamageTypes: { holy: {}, void: {} }';

  test('work in conversion, modifiers, tags, resistance, penetration, ticks and wards', () => {
    const fight = watch(`
skills: { jab: { form: strike, time: 12s, damage: { chaos: 100, holy: 100 }, applies: [{ status: aegis, on: use }] } }
statuses: { aegis: { kind: ward, type: void, amount: 1000, duration: 1s } }${TYPES}
${post('stats: { resist: { holy: 50%, elemental: 70% }, damageTaken: { void: 200% } }')}
${knack(`behaviors: [{ kind: convert, from: chaos, to: holy, value: 100% }, { kind: gainAs, from: holy, to: void, value: 10% }],
  modifiers: [{ stat: damage, type: holy, increased: 50%, require: [holy] }, { stat: penetration, type: holy, flat: 10% }]`)}`);
    const [{ byType, absorbed }] = fight.of('hit');
    expect([byType, absorbed]).toEqual([
      { holy: expect.closeTo(180), void: expect.closeTo(60) },
      expect.closeTo(60),
    ]);
  });

  test('convert only forward, in the order written', () => {
    const back = knack('behaviors: [{ kind: convert, from: void, to: holy, value: 10% }]');
    expect(faultsOf(TYPES + back)[0]).toMatch(/^invalid-value/);
  });

  test('a reduction reads the attacker, takes the place of armor, and leaves ticks alone', () => {
    const fight = watch(`
skills: { jab: ${strike(100, 'time: 2s, applies: [{ status: bleed }]')} }
statuses: { bleed: { kind: damageOverTime, type: physical, amount: 10, duration: 1s } }
damageTypes: { physical: { reduction: target.armor / (target.armor + 100 * level) } }
${hero(`level: 3, ${JAB}`)}${post('level: 60, stats: { armor: 100, resist: { physical: 20% } }')}`);
    expect([fight.blows()[0], fight.paid()[0]]).toEqual([60, 8]);
  });

  test("a reduction may read the hit, and follows the target's statuses", () => {
    const fight = watch(`
skills: { jab: ${strike(100, 'time: 2s, critChance: 100%, applies: [{ status: sunder }]')} }
statuses: { sunder: { kind: modifier, duration: 3s, modifiers: [{ stat: armor, flat: -20 }] } }
damageTypes: { physical: { reduction: target.armor / raw } }${post('stats: { armor: 30 }')}`);
    expect(fight.blows().slice(0, 2)).toEqual([120, 140]);
  });
});

describe('hit tables', () => {
  const rolling = (tables, fields = '', rest = '') =>
    `tables: { ${tables.map((rows, index) => `t${index}: [${rows}]`).join()} }
skills: { jab: ${strike(100, `time: 2s, tags: [attack], tables: [${tables.map((_, index) => `t${index}`)}], ${fields}`)} }${rest}`;
  const counts = ({ totals }) => Object.fromEntries(totals.rolls.map(({ row, count }) => [row, count]));
  const DODGE = '{ name: dodge, chance: 100%, lands: false }';

  test('rows are consecutive bands, cut off at 100%', () => {
    const rows = `{ name: miss, chance: 20%, lands: false }, { name: never, chance: 5% - level, damage: 900% },
      { name: glance, chance: 50%, damage: [20%, 60%] }, { name: crit, chance: 90% }`;
    // 50% at 0.4 and the 30% that is left at 1.5.
    expect(mean(sample(rolling([rows]), 4000)) / 6).toBeCloseTo(65, -0.4);
  });

  test('they take the place of evasion and crits', () => {
    const fight = watch(
      rolling(['{ name: block, chance: 0% }'], 'critChance: 100%', post('stats: { evasion: 1e9 }')),
    );
    expect(fight).toMatchObject({ dealt: 600, crits: 0, misses: 0 });
  });

  test('a row named crit is a critical hit, and the multipliers of tables multiply', () => {
    const tables = ['{ name: block, chance: 100%, damage: 50% }', '{ name: crit, chance: critChance }'];
    const fight = watch(
      rolling(tables, 'critChance: 100%', knack('modifiers: [{ stat: critMultiplier, flat: 50% }]')),
    );
    expect(fight).toMatchObject({ dealt: 600, crits: 6 });
    expect(counts(fight)).toEqual({ block: 6, crit: 6 });
  });

  test('a row that does not land ends the rolling, and counts as a miss', () => {
    const fight = watch(rolling([DODGE, '{ name: crit, chance: 100% }']));
    expect(fight).toMatchObject({ dealt: 0, hits: 0, misses: 6, crits: 0 });
    expect(counts(fight)).toEqual({ dodge: 6 });
  });

  test('a hit that gets a row and then does not land raises that row and `miss`, but is no hit or crit', () => {
    const gains = ['graze', 'dodge', 'miss', 'hit', 'crit'].map(
      (on, index) => `{ kind: gain, resource: rage, on: ${on}, amount: ${index + 1} }`,
    );
    const tables = ['{ name: graze, chance: 100% }', '{ name: crit, chance: 100% }', DODGE];
    expect(watch(rolling(tables, `cooldown: 1min, behaviors: [${gains.join()}]`, RAGE)).gains()).toEqual([
      1, 2, 3,
    ]);
  });

  test('`wouldDeal` is a plain hit after mitigation, and `raw` and `dealt` are this one', () => {
    const gains = ['wouldDeal', 'raw', 'dealt', 'crit'].map(
      (amount) => `{ kind: gain, resource: rage, on: [hit, miss], amount: ${amount} / 10 }`,
    );
    const gained = (row) =>
      watch(
        rolling(
          [row],
          `cooldown: 1min, behaviors: [${gains.join()}]`,
          RAGE + post('stats: { resist: { physical: 50% } }'),
        ),
      ).gains();
    expect(gained('{ name: crit, chance: 100%, damage: 300% }')).toEqual([5, 30, 15, 0.1]);
    expect(gained(DODGE)).toEqual([5]);
  });

  test("a status's `rate` follows the row", () => {
    const bleed = '\nstatuses: { bleed: { kind: damageOverTime, type: physical, rate: 10%, duration: 1s } }';
    const paid = (row) => watch(rolling([row], 'applies: [{ status: bleed }]', bleed)).paid()[0];
    expect(paid('{ name: glance, chance: 100%, damage: 40% }')).toBe(4);
    expect(paid('{ name: crit, chance: 100%, damage: 300% }')).toBe(30);
  });

  test.each(['{ name: hit, chance: 1% }', '{ name: Tick, chance: 1% }', '{ name: miss, chance: 1% }'])(
    '%s is refused',
    (row) => expect(faultsOf(rolling([row])).join()).toMatch(/invalid-value tables.t0.0/),
  );
});
