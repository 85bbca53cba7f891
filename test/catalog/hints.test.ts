import { expect, test } from 'vitest';
import { brief, catalogOf, refusalOf } from './packs';

test.each([
  ['builds: { b: { skills: [spark] } }', 'a map such as { skill: ... }, but it is "spark"'],
  ['skills: { s: { form: strike, damage: 50 } }', 'a map such as { physical: ... }, but it is 50'],
  ['imprints: { i: { rules: [steadyHand] } }', 'a map such as { kind: ... }'],
  ['skills: { s: { form: strike, damage: { frost: 5 } } }', 'are physical, lightning, cold, fire, chaos.'],
  ['statuses: { s: { kind: stun } }', 'duration is required: a time such as'],
  ['suites: { s: { assert: [{ metric: winRate, atLeast: 90 }] } }', 'Did you mean 90%?'],
])('%s is told what belongs there', (pack, hint) => {
  expect(catalogOf(pack).diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining(hint)]);
});

test.each([
  ['maxStacks: 3', ['no-effect statuses.s.maxStacks']],
  ['maxStacks: 3, stacking: stack', []],
  ['maxStacks: 1', []],
])('a status with %s gives %j', (fields, found) => {
  const catalog = catalogOf(`statuses: { s: { kind: modifier, duration: 1s, ${fields} } }`);
  expect(brief(catalog.diagnostics)).toEqual(found);
  expect(catalog.ids('statuses')).toContain('s');
});

test.each([
  ['// for spring\n{ "tags": [] }\n', 'A comment starts with #'],
  ['```yaml\ntags: []\n```\n', 'Remove the lines that start with ```'],
  ['builds:\n  a:\n    skills:\u00a0\n      - skill: jab\n', 'no-break spaces'],
  ['balance:\n  critMultiplier:\u00a0175%\n', 'critMultiplier:\\u00a0175%'],
])('text that was pasted in is named as the cause: %#', (text, cause) => {
  expect(refusalOf(() => catalogOf(text))[0].message).toContain(cause);
});

test('a declared tag is the same with spaces around it', () => {
  expect(
    catalogOf('tags: [" spear "]\nskills: { jab: { form: strike, tags: [spear] } }').diagnostics,
  ).toEqual([]);
});
