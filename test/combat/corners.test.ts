import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { expect, test } from 'vitest';
import { check, hero, jab, link, play, yard } from './arena';

const HEALER = `
monsters:
  post: {archetype: dummy, stats: {life: 5000}}
  nurse: {archetype: healer, stats: {life: 5000}, skills: [{skill: mend}]}`;
const clinic = (affixes) =>
  yard(
    `waves: [{affixes: [${affixes}], monsters: [{monster: post, at: [1, 0]}, {monster: nurse, at: [5, 0]}]}]`,
  );
const MENDING = 'mending: {kind: healOverTime, amount: 1, duration: 1s}';

test("what a healer's help triggers goes for its enemy, and not for its patient", () => {
  const fight = play(
    jab(
      'form: strike, damage: {fire: 50}',
      'mend: {form: buff, applies: [{status: mending}]}, smite: {form: strike, damage: {cold: 7}}',
    ) +
      `\nstatuses: {${MENDING}}\naffixes: {zealous: {behaviors: [{kind: trigger, skill: smite, on: use}]}}` +
      HEALER +
      clinic('zealous'),
  );
  // The first jab lands at 2s, so help lands each second from 3s to 12s.
  expect(fight.of('hit', 2).map(({ target }) => target)).toEqual(Array(10).fill(0));
});

test('a buff that has stopped healing goes to the healer again', () => {
  const statuses = `
statuses:
  ${MENDING}
  grace: {kind: modifier, duration: 3.5s, behaviors: [{kind: payload, status: mending, to: self, on: use, require: [movement]}]}
  vigor: {kind: modifier, duration: 0.5s}`;
  const skills =
    'pray: {form: buff, cooldown: 1min, applies: [{status: grace}]}, mend: {form: buff, tags: [movement], applies: [{status: vigor}]}';
  const fight = play(
    jab('form: strike, damage: {fire: 50}', skills) +
      statuses +
      HEALER.replace('[{skill: mend}]', '[{skill: pray}, {skill: mend}]') +
      clinic(''),
  );
  // Grace lasts from 1s to 4.5s, and the post is hurt from 2s.
  const gifts = fight.of('status').filter(({ status, stacks }) => status === 'vigor' && stacks === 1);
  expect(gifts.map(({ actor }) => actor)).toEqual([1, 1, 2, 2, 2, 2, 2, 2, 2, 2]);
});

test('uses that overlap in the air each keep their own victims', () => {
  // Each takes 5s to the near post and 5s more to the far one. Those loosed at 2, 4 and 6s arrive, the first twice.
  check(
    jab('form: projectile, velocity: 1, pierce: 1, damage: {fire: 10}') +
      yard('waves: [{monsters: [{monster: post, at: [5, 0]}, {monster: post, at: [10, 0]}]}]'),
    { hits: 4 },
  );
});

test('each window that the script looks at counts toward the budget', () => {
  const windows = Array(50).fill('{kind: forcedMove, start: 0, duration: 1s, every: 1s}');
  const pack =
    hero('skills: []') +
    yard(`waves: [{monsters: [{monster: post, at: [1, 0]}]}], windows: [${windows.join()}]`);
  const fight = new Fight(new ScenarioCompiler(link(pack).scenario).facts);
  expect(fight.run(1, 0).events).toBeGreaterThanOrEqual(50 * 12);
});
