import { expect, test } from 'vitest';
import { check, hero, jab, knack, link } from '../combat/arena';

const mores = (count, filter) => Array(count).fill(`{stat: damage, more: 100%, ${filter}}`).join();
const BURNS =
  jab('form: strike, damage: {physical: 50}, applies: [{status: burn}]') +
  '\nstatuses: {burn: {kind: damageOverTime, type: fire, amount: 1, duration: 1s}}';

test('a hit and its damage over time each have their own room for more multipliers', () => {
  const pack = BURNS + knack(`modifiers: [${mores(3, 'exclude: [dot]')}, ${mores(2, 'require: [dot]')}]`);
  // The burn of the last jab has no time to run.
  check(pack, { dealt: 6 * 50 * 8 + 5 * 4 });
  expect(() => link(BURNS + knack(`modifiers: [${mores(5, 'require: [dot]')}]`))).toThrow(
    /burn.*5 where 4.*passive:knack/,
  );
});

test("a skill that only a monster can trigger is not held against a build's caps", () => {
  const pack = `${jab(
    'form: strike, damage: {physical: 50}',
    'roar: {form: buff, applies: [{status: rage}]}, spit: {form: projectile, pierce: 10, damage: {chaos: 1}}',
  )}
statuses: {rage: {kind: modifier, duration: 1s, behaviors: [{kind: trigger, skill: spit, on: hit}]}}
monsters: {post: {archetype: brute, stats: {life: 5000}, skills: [{skill: roar}]}}`;
  const piercing = knack('behaviors: [{kind: pierce, value: 7}]');
  check(pack + piercing, { dealt: 300 });
  expect(() => link(pack + piercing + hero('startsWith: [rage], skills: [{skill: jab}]'))).toThrow(
    /`pierce` of spit.*17/,
  );
});

test('a rewire to the type of a damage over time has an effect', () => {
  const pack =
    BURNS +
    '\nimprints: {lore: {modifiers: [{stat: damage, more: 100%, require: [spell]}]}}' +
    knack('rules: [{kind: rewire, from: spell, to: fire}]') +
    hero('imprints: [lore], skills: [{skill: jab}]');
  expect(link(pack).warnings).toEqual([]);
  check(pack, { dealt: 300 + 5 * 2 });
});
