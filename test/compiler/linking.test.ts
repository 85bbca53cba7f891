import { checkCatalog } from '@quintain/compiler';
import { expect, test } from 'vitest';
import { catalogOf, check, hero, jab, knack, link, sample } from '../combat/arena';

const more = (count) => Array(count).fill('{stat: damage, more: 1%}').join();
const supported = (support, listed = '') =>
  `\nsupports: {gem: {${support}}, opal: {modifiers: [${more(1)}]}}` +
  hero(`skills: [{skill: jab, supports: [opal, gem], ${listed}}]`);
const items = (first, second) =>
  `\nitems: {x: {${first}}, y: {${second}}}` + hero('items: [x, y], skills: [{skill: jab}]');

test.each([
  [
    'too many more multipliers',
    supported(`modifiers: [${more(2)}]`) + knack(`modifiers: [${more(2)}]`),
    'cap-exceeded',
    /passive:knack, support:jab\/gem, support:jab\/opal.*balance.caps.moreMultipliers/,
  ],
  [
    'too many modifiers in a support',
    supported(`modifiers: [${Array(4).fill('{stat: speed, more: 1%}').join()}]`),
    'cap-exceeded',
    /gem.*supportModifiers/,
  ],
  ['too many supports', supported('') + '\nbalance: {caps: {supportSlots: 1}}', 'cap-exceeded', /opal, gem/],
  [
    'too many pierces',
    jab('form: projectile, pierce: 10, damage: {fire: 1}') + knack('behaviors: [{kind: pierce, value: 7}]'),
    'cap-exceeded',
    /17.*skill:jab, passive:knack/,
  ],
  [
    'too many payloads',
    '\nbalance: {caps: {statusPayloads: 1}}\nstatuses: {daze: {kind: stun, duration: 1s}}' +
      knack('behaviors: [{kind: payload, status: daze}, {kind: payload, status: daze}]'),
    'cap-exceeded',
    /passive:knack/,
  ],
  ['two items in a slot', items('slot: head', 'slot: Head'), 'invalid-value', /item:x, item:y/],
  [
    'a passive without its root',
    '\npassives: {root: {}, knack: {after: [root]}}',
    'invalid-value',
    /passive:knack.*passive:root/,
  ],
  [
    'passives that only lead to each other',
    '\npassives: {a: {after: [b]}, b: {after: [a]}}\nbuilds: {hero: {skills: [], passives: [a, b]}}',
    'invalid-value',
    /out of reach/,
  ],
  ["another class's passive", '\nclasses: {monk: {}}' + knack('class: monk'), 'invalid-value', /class:monk/],
  [
    'a faulty knob that it reads',
    jab('form: projectile') + '\nbalance: {chainRange: far}',
    'invalid-value',
    /far/,
  ],
])('a build with %s is refused', (_name, pack, code, message) => {
  const found = expect.objectContaining({
    code,
    severity: 'error',
    file: 'pack.json',
    message: expect.stringMatching(message),
  });
  expect(() => link(pack)).toThrow(expect.objectContaining({ diagnostics: expect.arrayContaining([found]) }));
  expect(checkCatalog(catalogOf(pack))).toContainEqual(found);
});

test.each([
  [supported(`modifiers: [${more(1)}]`, 'level: 1'), 'support-locked', /gem.*unlocks at level 2/],
  [supported('behaviors: [{kind: chain, value: 1}]'), 'no-effect', /support:jab\/gem.*for a projectile/],
  [knack('modifiers: [{stat: damage, type: cold, more: 5%}]'), 'no-effect', /no cold damage/],
  [knack('modifiers: [{stat: speed, more: 5%, require: [spell]}]'), 'no-effect', /requires the tag spell/],
  [knack('rules: [{kind: bloodPrice}]'), 'no-effect', /costs no mana/],
])('warning %#', (pack, code, message) => {
  expect(link(pack).warnings).toMatchObject([{ code, message: expect.stringMatching(message) }]);
});

test('a modifier that only a status of the build unlocks has an effect', () => {
  const pack =
    '\nstatuses: {frost: {kind: modifier, duration: forever, behaviors: [{kind: convert, from: physical, to: cold, value: 100%}]}}' +
    knack('modifiers: [{stat: damage, type: cold, more: 50%}]') +
    hero('startsWith: [frost], skills: [{skill: jab}]');
  expect(link(pack).warnings).toEqual([]);
  check(pack, { dealt: 450 });
});

test('a ring can be worn on each hand', () => {
  check(
    'items: {band: {slot: ring, modifiers: [{stat: damage, increased: 10%}]}}' +
      hero('items: [band, band], skills: [{skill: jab}]'),
    { dealt: 360 },
  );
});

test("a build's stats lie over its class's", () => {
  const { stats } = link(
    'classes: {monk: {stats: {life: 5, mana: 6, resist: {fire: 1%, cold: 2%}}}}' +
      hero('class: monk, stats: {life: 7, resist: {fire: 3%}}, skills: []'),
  ).scenario.party[0]!;
  expect(stats).toEqual({ life: 7, mana: 6, resist: { fire: 300, cold: 200 } });
});

test('what a fight does not reach is not in its scenario', () => {
  const unreached =
    'balance: {chainRange: far, archerRetreat: 9}\nattacks: {chop: {damage: 1%}}\nspells: {spark: {power: 1}}\nsupports: {idle: {}}';
  expect(link(unreached).scenario).toEqual(link('').scenario);
});

test('reordering a list keeps the luck of each skill', () => {
  const skills = jab(
    'form: strike, cooldown: 1min, damage: {fire: [0, 99]}',
    'hook: {form: strike, cooldown: 1min, damage: {cold: [0, 9]}}',
  );
  const listed = (first, second) =>
    sample(skills + hero(`skills: [{skill: ${first}}, {skill: ${second}}]`), 20);
  expect(listed('jab', 'hook')).toEqual(listed('hook', 'jab'));
});
