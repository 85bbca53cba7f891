import { expect, test } from 'vitest';
import { check, hero, jab, knack, mean, play, post, sample } from './arena';

const modifiers = (list) => knack(`modifiers: [${list}]`);

test.each([
  ['a plain fight', '', { dealt: 300, hits: 6, uses: 6, outcome: 'timedOut', seconds: 12 }],
  [
    'flat, then increased, then more',
    modifiers(
      '{stat: damage, type: cold, flat: 10}, {stat: damage, increased: 30%}, {stat: damage, increased: 20%}, {stat: damage, more: 100%}',
    ),
    { dealt: 6 * 60 * 1.5 * 2 },
  ],
  [
    'no factor goes below 0',
    modifiers('{stat: damage, more: -300%}, {stat: damage, more: -300%}'),
    { dealt: 0 },
  ],
  [
    'flat elemental damage adds all three',
    modifiers('{stat: damage, type: elemental, flat: 5}'),
    { dealt: 6 * 65 },
  ],
  ['armor goes by the size of the hit', post('stats: {armor: 750}'), { dealt: 300 / 4 }],
  [
    'armor removes at most its cap',
    post('stats: {armor: 1e9}') + '\nbalance: {maxArmorReduction: 80%}',
    { dealt: 60 },
  ],
  [
    'resistance is capped, then penetrated',
    post('stats: {resist: {physical: 200%}}') + modifiers('{stat: penetration, type: physical, flat: 15%}'),
    { dealt: 300 * 0.4 },
  ],
  ['negative resistance adds damage', post('stats: {resist: {physical: -50%}}'), { dealt: 450 }],
  [
    'elemental resistance adds to that of one type',
    jab('form: strike, damage: {cold: 50}') + post('stats: {resist: {elemental: 10%, cold: 20%}}'),
    { dealt: 210 },
  ],
  [
    'a verb meets its own resistance too',
    jab('form: strike, attack: stab, damage: {physical: 50}') +
      '\nattacks: {stab: {damage: 120%, speed: 200%}}' +
      post('stats: {resist: {physical: 10%, piercing: 40%, bashing: 70%}}'),
    { dealt: 12 * 60 * 0.5 },
  ],
  [
    'converted damage takes the modifiers of each type that it was',
    knack(
      'behaviors: [{kind: convert, from: physical, to: fire, value: 40%}], modifiers: [{stat: damage, type: physical, increased: 100%}, {stat: damage, type: fire, increased: 50%}]',
    ),
    { dealt: 6 * (30 * 2 + 20 * 2.5) },
  ],
  [
    'gained damage is taken before conversion',
    knack(
      'behaviors: [{kind: convert, from: physical, to: cold, value: 100%}, {kind: gainAs, from: physical, to: chaos, value: 20%}]',
    ),
    { dealt: 360 },
  ],
  [
    'conversion past the whole is scaled down',
    knack(
      'behaviors: [{kind: convert, from: physical, to: cold, value: 150%}, {kind: convert, from: physical, to: fire, value: 50%}]',
    ) + post('stats: {resist: {cold: 40%}}'),
    { dealt: 300 * (0.75 * 0.6 + 0.25) },
  ],
  [
    'a certain crit',
    jab('form: strike, damage: {fire: 50}, critChance: 100%') +
      modifiers('{stat: critMultiplier, flat: 70%}'),
    { dealt: 660, crits: 6 },
  ],
  ['overkill is not dealt', post('stats: {life: 120}'), { dealt: 120, seconds: 6, outcome: 'won', kills: 1 }],
  [
    'a weapon lends damage, speed and tags',
    jab('form: strike, weaponDamage: 50%, damagePerLevel: 25%') +
      '\nitems: {maul: {slot: hand, weapon: {damage: {fire: 80}, speed: 50%}}}' +
      hero('items: [maul], skills: [{skill: jab, level: 5}]') +
      modifiers('{stat: damage, more: 10%, require: [fire]}'),
    { dealt: 3 * 40 * 2 * 1.1 },
  ],
  [
    'a cooldown runs from the start of the use',
    jab('form: strike, cooldown: 5s, damage: {fire: 50}'),
    { uses: 3 },
  ],
  [
    'a rewire carries a modifier across',
    knack(
      'rules: [{kind: rewire, from: area, to: attack}], modifiers: [{stat: damage, more: 20%, require: [area]}]',
    ),
    { dealt: 360 },
  ],
  [
    'rewires do not feed each other',
    knack(
      'rules: [{kind: rewire, from: area, to: attack}, {kind: rewire, from: spell, to: area}], modifiers: [{stat: damage, more: 20%, require: [spell]}]',
    ),
    { dealt: 300 },
  ],
  [
    'a steady hand never misses or crits',
    jab('form: strike, tags: [attack], critChance: 100%, damage: {fire: 50}') +
      knack('rules: [{kind: steadyHand}]') +
      post('stats: {evasion: 1e6}'),
    { dealt: 300 },
  ],
  [
    'a price in blood leaves its payer alive',
    jab('form: strike, cost: {mana: 500}, damage: {fire: 50}') + knack('rules: [{kind: bloodPrice}]'),
    { uses: 1, taken: 0 },
  ],
  [
    'a trigger is free, has a cooldown and triggers nothing',
    jab('form: strike, damage: {fire: 50}', 'echo: {form: strike, cost: {mana: 999}, damage: {cold: 7}}') +
      knack('behaviors: [{kind: trigger, skill: echo, on: hit, cooldown: 3s}]'),
    { dealt: 321, uses: 6, hits: 9 },
  ],
  [
    'a listed trigger has its supports',
    jab('form: strike, damage: {fire: 50}', 'echo: {form: strike, damage: {cold: 7}}') +
      knack('behaviors: [{kind: trigger, skill: echo, on: use}]') +
      '\nsupports: {loud: {modifiers: [{stat: damage, more: 100%}]}}' +
      hero('skills: [{skill: echo, supports: [loud], when: {triggeredOnly: true}}, {skill: jab}]'),
    { dealt: 6 * 64 },
  ],
])('%s', (_name, pack, expected) => check(pack, expected));

test('an actor waits for the exact instant at which it can pay', () => {
  const fight = play(
    jab('form: strike, cost: {stamina: 90}') + hero('stats: {staminaRegen: 25}, skills: [{skill: jab}]'),
  );
  expect(fight.of('start').map(({ time }) => time)).toEqual([0, 3.2, 6.8, 10.4]);
  expect(fight.totals.resources).toEqual([
    { member: 0, resource: 'stamina', spent: 360, starvedSeconds: 4.4 },
  ]);
});

test('`manaAbove` is strict, and is waited for', () => {
  const pack =
    jab('form: strike, cost: {mana: 80}') +
    hero('stats: {manaRegen: 20}, skills: [{skill: jab, when: {manaAbove: 90%}}]');
  expect(play(pack).of('start')[1].time).toBe(3.500001);
});

test('evasion, crits and ranges have the means that the rules give', () => {
  const pack =
    jab('form: strike, tags: [attack], critChance: 40%, damage: {fire: [20, 80]}') +
    post('stats: {evasion: 250}');
  // 6 uses x 80% to hit x 50 x 1.2 for crits. A fight's deviation is about 83, so this is 4 standard errors.
  expect(Math.abs(mean(sample(pack, 20_000)) - 288)).toBeLessThan(2.4);
});

test('two variants meet the same luck', () => {
  const noisy = jab('form: strike, critChance: 30%, damage: {fire: [0, 90]}');
  const buffed = sample(noisy + modifiers('{stat: damage, more: 10%}'), 50);
  sample(noisy, 50).forEach((dealt, iteration) => expect(buffed[iteration]).toBeCloseTo(dealt * 1.1, 9));
});

test('neighboring iterations and purposes are uncorrelated', () => {
  const rolls = sample(
    jab('form: strike, cooldown: 1min, damage: {fire: [0, 1]}, critChance: 50%') +
      '\nbalance: {critMultiplier: 300%}',
    40_000,
  );
  // E[roll x multiplier] is 1 only if the crit does not depend on the roll, and so is the product of neighbors.
  expect(Math.abs(mean(rolls) - 1)).toBeLessThan(0.017);
  expect(Math.abs(mean(rolls.slice(1).map((roll, index) => roll * rolls[index]!)) - 1)).toBeLessThan(0.04);
});
