// What kits of other games needed. Unless a test says otherwise, a jab of 50 lands every 2 s for 12 s.
import { explain } from '@quintain/compiler';
import { describe, expect, test } from 'vitest';
import { catalogOf, check, hero, jab, knack, link, play } from './arena';

const JAB = 'form: strike, damage: { physical: 50 }';
const startsOf = (pack, skill) =>
  play(pack)
    .of('start')
    .filter((event) => event.skill === skill)
    .map(({ time }) => time);
const warnings = (pack) => link(pack).warnings.map(({ message }) => message);
const errors = (pack) =>
  catalogOf(pack)
    .diagnostics.map(({ message }) => message)
    .join('\n');

test('with beginsAtEnd, what lands at once counts on the last instant too', () => {
  const pack = jab(`${JAB}, lands: start`);
  check(pack, { dealt: 300 });
  check(`${pack}\nbalance: { beginsAtEnd: true }`, { dealt: 350, seconds: 12 });
  check(`${jab(JAB)}\nbalance: { beginsAtEnd: true }`, { dealt: 300 });
});

test('time.share is the share of the fight that has passed', () => {
  expect(startsOf(hero('skills: [{ skill: jab, when: time.share >= 50% }]'), 'jab')).toEqual([6, 8, 10]);
});

describe('damage over time that is a share of its hit', () => {
  const pack = (amount, modifier = '') => `
skills: { jab: { ${JAB}, time: 2s, cooldown: 1min, applies: [{ status: bleed }] } }
statuses: { bleed: { kind: damageOverTime, type: physical, duration: 4s, amount: ${amount} } }
passives: { knack: { modifiers: [{ stat: damage, more: 100% }, ${modifier}] } }`;

  test('has each damage modifier once', () => {
    for (const name of ['dealt', 'raw', 'wouldDeal']) check(pack(`10% * ${name}`), { dealt: 100 + 4 * 10 });
    check(pack('5 * level'), { dealt: 100 + 4 * 10 });
    check(pack('10% * dealt', '{ stat: damage, more: 50%, require: [dot] }'), { dealt: 100 + 4 * 15 });
  });

  test('and explain says so', () => {
    const [{ parts }] = explain({ build: 'hero', with: [] }, catalogOf(pack('10% * dealt'))).members;
    expect(parts[0].applies[0].rows[0].reason).toContain('a share of the hit');
  });
});

test('casting() holds one lane back until a use in another is over, to the microsecond', () => {
  const pack = (others = '') =>
    jab(
      `${JAB}, lane: auto, lands: start`,
      `aim: { form: buff, time: 3.01s, firstAfter: 1s, cooldown: 1min }, ${others}`,
    ) +
    hero(
      `skills: [{ skill: aim }, { skill: jab, when: not casting(aim) }, ${others && '{ skill: flinch }'}]`,
    );
  expect(startsOf(pack(), 'jab').slice(0, 3)).toEqual([0, 4.01, 6.01]);
  const flinch =
    'flinch: { form: buff, lane: nerves, time: 2.52s, cooldown: 1min, behaviors: [{ kind: interrupt, on: use, to: self }] }';
  expect(startsOf(pack(flinch), 'jab').slice(0, 3)).toEqual([0, 2.52, 4.52]);
});

test("casting() sees a target's cast", () => {
  const pack = `
skills: { chant: { form: buff, time: 3s, cooldown: 5s }, kick: { ${JAB}, lands: start, cooldown: 4s } }
monsters: { post: { archetype: brute, stats: { life: 1e6 }, skills: [{ skill: chant }] } }
builds: { hero: { skills: [{ skill: kick, when: target.casting(chant) > 0 }] } }`;
  expect(startsOf(pack, 'kick')).toEqual([0, 5, 10]);
});

test("an interrupt of one's own lane restarts a swing", () => {
  const slam = (lane) =>
    `slam: { form: buff, time: 3s, cooldown: 1min, behaviors: [{ kind: interrupt, on: use, to: self, lane: ${lane} }] }`;
  const pack = (lane) =>
    jab(`${JAB}, lane: swing`, slam(lane)) + hero('skills: [{ skill: slam }, { skill: jab }]');
  expect(startsOf(pack('Swing'), 'jab')).toEqual([0, 2, 3, 5, 7, 9, 11]);
  expect(warnings(pack('swng'))).toEqual([expect.stringContaining('interrupts the lane swng')]);
});

test.each([
  ['smoothly', '', '4s', 120],
  ['in whole ticks', 'ticks: whole', '4s', 120],
  ['on a clock that it keeps', 'ticks: whole, keepsClock: true', '4s', 120],
  // Each application is worth two whole ticks.
  ['when its duration is no whole number of ticks', 'ticks: whole', '5s', 120],
])('a pool pays all that was put in, %s', (_how, fields, duration, dealt) => {
  // Applied at 3, 6 and 9 s.
  const pack = `
skills: { jab: { form: strike, time: 3s, applies: [{ status: burn }] } }
statuses: { burn: { kind: damageOverTime, type: fire, amount: 10, interval: 2s, duration: ${duration}, stacking: pool, ${fields} } }
encounters: { yard: { duration: 20s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] } }`;
  check(pack + hero('skills: [{ skill: jab, when: time < 7s }]'), { dealt });
});

test('a cost that is paid on landing is kept if the use is cut short, and wastes it if it is gone by then', () => {
  const pack = (reaction) =>
    jab(
      `${JAB}, cost: { mana: 60 }, pays: end`,
      `jolt: { form: buff, lane: side, cooldown: 1min, behaviors: [${reaction}] }`,
    ) + hero('skills: [{ skill: jab }, { skill: jolt }]');
  check(pack('{ kind: interrupt, on: use, to: self }'), { dealt: 50, wasted: 0 });
  check(pack('{ kind: gain, on: use, resource: mana, amount: -50 }'), { dealt: 0, wasted: 1 });
});

test('haste stretches a swing that follows it, as it comes and as it goes', () => {
  const pack = (follows) =>
    jab(
      `${JAB}, lane: auto, lands: start, followsSpeed: ${follows}`,
      'rush: { form: buff, cooldown: 1min, applies: [{ status: fast }] }',
    ) +
    '\nstatuses: { fast: { kind: modifier, duration: 2s, modifiers: [{ stat: speed, more: 100% }] } }' +
    hero('skills: [{ skill: rush }, { skill: jab }]');
  // It is twice as fast from 1 s to 3 s.
  expect(startsOf(pack(true), 'jab').slice(0, 4)).toEqual([0, 1.5, 2.5, 4]);
  expect(startsOf(pack(false), 'jab').slice(0, 4)).toEqual([0, 2, 3, 5]);
});

describe('owners and minions', () => {
  const pack = (ofBite, ofJab) => `
skills:
  jab: { ${JAB}, time: 2s, ${ofJab} }
  bite: { form: strike, time: 3s, damage: { physical: 10 }, ${ofBite} }
  call: { form: summon, summon: { monster: dog, count: 2 } }
statuses: { keen: { kind: modifier, duration: forever, modifiers: [{ stat: damage, more: 100% }] } }
resources: { bond: { max: 100, start: 0 } }
monsters: { dog: { archetype: brute, stats: { life: 10 }, skills: [{ skill: bite }] } }
passives: { knack: { behaviors: [{ kind: trigger, on: start, skill: call }] } }`;

  test('a minion gives its owner a status or a resource, and nobody else', () => {
    check(pack('applies: [{ status: keen, to: owner }]', ''), { dealt: 50 + 5 * 100 + 8 * 10 });
    const feeds = 'behaviors: [{ kind: gain, resource: bond, amount: 5, to: owner }]';
    // Bites at 3, 6 and 9 s pay for a jab each.
    check(pack(feeds, 'cost: { bond: 10 }'), { dealt: 3 * 50 + 8 * 10 });
  });

  test('an owner gives its minions one, and not itself', () => {
    check(pack('', 'applies: [{ status: keen, to: minions }]'), { dealt: 6 * 50 + 8 * 20 });
    const feeds = 'behaviors: [{ kind: gain, resource: bond, amount: 5, to: minions }]';
    // Each dog can pay at 4 and 8 s.
    check(pack('cost: { bond: 10 }', feeds), { dealt: 6 * 50 + 4 * 10 });
  });
});

test('a cost modifier can name its resource', () => {
  const spent = (modifier) =>
    play(
      jab(`${JAB}, cost: { mana: 10, stamina: 4 }`) + knack(`modifiers: [{ stat: cost, ${modifier} }]`),
    ).totals.resources.map((row) => [row.resource, row.spent]);
  expect(spent('more: -50%')).toEqual([
    ['mana', 30],
    ['stamina', 12],
  ]);
  expect(spent('more: -50%, resource: mana')).toEqual([
    ['mana', 30],
    ['stamina', 24],
  ]);
  expect(
    warnings(
      jab(`${JAB}, cost: { mana: 1 }`) + knack('modifiers: [{ stat: cost, flat: 1, resource: life }]'),
    ),
  ).toEqual([expect.stringContaining('this skill costs no life')]);
});

test('a skill without its weapon is neither used nor triggered, and its formulas refuse nothing', () => {
  const shot = 'shot: { form: strike, cooldown: weapon.time / speed, damage: { physical: 9 / weapon.time } }';
  check(
    jab(`${JAB}, behaviors: [{ kind: trigger, on: hit, skill: shot }]`, shot) +
      hero('skills: [{ skill: shot }, { skill: jab }]'),
    { dealt: 300 },
  );
});

describe("the manual's recipes", () => {
  test('two skills share a cooldown', () => {
    const shocks = `skills: { a: { ${JAB}, cooldown: 5.01s }, b: { ${JAB}, cooldown: 3s } }`;
    const pack =
      shocks +
      hero(
        'skills: [{ skill: a, when: cooldown(b) == 0 and time < 1s }, { skill: b, when: cooldown(a) == 0 }]',
      );
    expect(startsOf(pack, 'b')).toEqual([5.01, 8.01, 11.01]);
  });

  test('a refresh keeps some of what was left', () => {
    const rot =
      "\nstatuses: { rot: { kind: damageOverTime, type: fire, amount: 1, stacking: refresh, duration: '4s + min(1s, target.remains(rot))' } }";
    // Applied at 2 s and 4 s, when 2 s are left, so it ends at 9 s.
    check(
      jab('form: strike, applies: [{ status: rot }]') +
        rot +
        hero('skills: [{ skill: jab, when: time < 3s }]'),
      { dealt: 7 },
    );
  });

  test('a share of each hit is dealt again', () => {
    check(knack('behaviors: [{ kind: gain, resource: life, amount: -20% * dealt, to: target }]'), {
      dealt: 360,
    });
  });
});

describe('slips in a formula', () => {
  test.each([
    ['target.life < 20%', 'write target.life.share'],
    ['50% <= mana', 'write mana.share'],
    ['weapon.damage > 0', 'can read only weapon.time'],
    ['all > 0', "write the resource's name"],
  ])('%s is refused', (when, remedy) => {
    expect(errors(hero(`skills: [{ skill: jab, when: ${when} }]`))).toContain(remedy);
  });

  test('a chance that counts percents as wholes is warned of', () => {
    const pack = (chance, stat = '0') =>
      `stats: { aim: { base: 100 }, edge: { unit: percent, base: ${stat} } }${jab(`${JAB}, critChance: ${chance}`)}`;
    expect(warnings(pack('aim / 20'))).toEqual([
      expect.stringContaining('`aim / 20` makes a chance of 500%'),
    ]);
    expect(warnings(pack('edge', 'aim / 20'))).toEqual([expect.stringContaining('`(aim / 20) * 1%`')]);
    for (const chance of ['aim / 20 * 1%', 'aim / 2000', 'aim * 2%'])
      expect(warnings(pack(chance))).toEqual([]);
  });

  test('so is a `when` that looks for its own status on the wrong actor', () => {
    const pack = (when, to) =>
      `statuses: { mark: { kind: modifier, duration: 9s } }${jab(`${JAB}, applies: [{ status: mark, to: ${to} }]`)}${hero(`skills: [{ skill: jab, when: ${when} }]`)}`;
    expect(warnings(pack('remains(mark) < 2s', 'target'))).toEqual([
      expect.stringContaining('Write `target.remains(mark)`'),
    ]);
    expect(warnings(pack('not target.stacks(mark)', 'self'))).toEqual([
      expect.stringContaining('Write `stacks(mark)`'),
    ]);
    expect(warnings(pack('target.remains(mark) < 2s', 'target'))).toEqual([]);
    expect(warnings(pack('remains(mark) < 2s', 'self'))).toEqual([]);
  });
});

test('a use follows a speed that hangs on a status with no rows of its own', () => {
  const fight = play(`
statuses: {frenzy: {kind: modifier, duration: 20s}}
skills:
  swing:
    {form: strike, lane: auto, followsSpeed: true, time: 5s, damage: {physical: 1},
     modifiers: [{stat: speed, increased: 100%, when: {has: frenzy}}]}
  roar: {form: buff, cooldown: 1min, applies: [{status: frenzy}]}
builds: {hero: {skills: [{skill: swing}, {skill: roar}]}}`);
  // The four seconds that are left at 1s take two.
  expect(fight.of('hit').map(({ time }) => time)).toEqual([3, 5.5, 8, 10.5]);
});

test('a condition that divides by a stat of 0 is refused', () => {
  expect(() => play('builds: {hero: {skills: [{skill: jab, when: mana > 1000 / armor}]}}')).toThrow(
    /divide by 0/,
  );
});
