import { expect, test } from 'vitest';
import { brief, catalogOf } from './packs';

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
