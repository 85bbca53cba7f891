import { expect, test } from 'vitest';
import { check, hero, jab, knack, mean, play, post, posts, yard } from './arena';

const first = (fields) => jab(`cooldown: 1min, damage: {fire: 10}, ${fields}`);
const behavior = (row) => knack(`behaviors: [${row}]`);
const RING = posts('1, 0', '1, 1', '0, 2', '-1, 1', '-2, 0', '0, -2.001');

/** Monsters are numbered from 1, as they are listed. */
test.each([
  ['a sweep includes its edges', first('form: sweep') + RING, [1, 2, 3]],
  ['a narrow sweep', first('form: sweep, arc: 90') + RING, [1, 2]],
  [
    'a twin sweep',
    first('form: sweep, arc: 90') + RING + behavior('{kind: sweepProfile, value: twin}'),
    [1, 2, 4, 5],
  ],
  [
    'the widest profile wins',
    first('form: sweep') +
      RING +
      behavior('{kind: sweepProfile, value: full}, {kind: sweepProfile, value: twin}'),
    [1, 2, 3, 4, 5],
  ],
  ['a wider sweep', first('form: sweep') + RING + behavior('{kind: areaRadius, value: 0.001}'), [1, 2, 3, 6]],
  [
    'a guarded arc',
    first('form: sweep') + RING + knack('rules: [{kind: guardedArc}, {kind: guardedArc}]'),
    [1, 2],
  ],
  ['a burst is round its target', first('form: burst, radius: 3') + posts('9, 0', '6, 0', '6, 3.1'), [1, 2]],
  [
    'a pierce keeps its line and its range',
    first('form: projectile, range: 9, pierce: 9') + posts('3, 0', '9.5, 0', '7, -0.5', '5, 0.6', '-4, 0'),
    [1, 3],
  ],
  [
    'a fork hands on what is left',
    first('form: projectile, fork: 1, chain: 1') + posts('3, 0', '4, 3', '4, -2', '4, 8', '4, -7', '4, 13'),
    [1, 3, 2, 5, 4],
  ],
  ['a chain never returns', first('form: projectile, chain: 9') + posts('3, 0', '9, 0', '15.1, 0'), [1, 2]],
  [
    'extra projectiles with no enemy are lost',
    first('form: projectile, range: 5') +
      behavior('{kind: extraProjectiles, value: 4}') +
      posts('0, 4', '3, 0', '6, 0'),
    [2, 1],
  ],
  [
    'overlapping impacts hit each enemy once',
    first('form: projectile, chain: 1, impact: {form: burst, damage: {cold: 1}}') + posts('3, 0', '4, 0'),
    [1, 1, 2, 2],
  ],
  [
    'priority goes before distance',
    first('form: projectile') +
      yard('waves: [{monsters: [{monster: post, at: [1, 0]}, {monster: post, at: [9, 0], priority: 1}]}]'),
    [2],
  ],
])('%s', (_name, pack, victims) => {
  expect(
    play(pack)
      .of('hit')
      .map(({ target }) => target),
  ).toEqual(victims);
});

test('a leg takes its distance over its velocity', () => {
  const fight = play(first('form: projectile, velocity: 2, chain: 1') + posts('3, 4', '3, 7'));
  expect(fight.of('hit').map(({ time }) => time)).toEqual([4.5, 6]);
});

test('a projectile ends at a victim that died before it arrived', () => {
  const pack =
    jab('form: projectile, velocity: 1, damage: {fire: 50}') +
    post('stats: {life: 50}') +
    posts('3, 0', '0, 11');
  check(pack, { hits: 1, uses: 6 });
});

test('an actor walks just into range', () => {
  const fight = play(posts('0, 3.5'));
  expect(fight.of('move').map(({ time, to }) => [time, to])).toEqual([
    [0.25, [0, 1]],
    [0.375, [0, 1.5]],
  ]);
  expect(fight.uses).toBe(5);
});

test('a push is straight away from the user', () => {
  expect(play(first('form: strike, push: 5') + posts('0.6, 0.8')).of('move')).toMatchObject([
    { how: 'push', to: [3.6, 4.8] },
  ]);
});

test('a dash stops short, and strikes only if it arrives', () => {
  const fight = play(jab('form: dash, range: 5, damage: {fire: 10}') + posts('10, 0'));
  expect(fight.of('move').map(({ to }) => to[0])).toEqual([5, 9]);
  expect(fight).toMatchObject({ uses: 2, hits: 1 });
});

test('a guarded arc protects only during the sweep', () => {
  const pack =
    jab('form: sweep, cooldown: 1min', 'swat: {form: strike, time: 1.5s, damage: {cold: 100}}') +
    knack('rules: [{kind: guardedArc}]') +
    '\nmonsters: {post: {archetype: brute, stats: {life: 9}, skills: [{skill: swat}]}}';
  check(pack, { taken: 80 + 700 });
});

test("a sweep at a target on its user's spot has no front, whatever the last digits say", () => {
  for (let east = 3; east < 5; east += 0.125) {
    const pack =
      jab('form: sweep, arc: 90, damage: {fire: 1}', 'leap: {form: dash, cooldown: 1min}') +
      '\nbalance: {dashStopsShort: 0}' +
      hero('skills: [{skill: leap}, {skill: jab}]') +
      posts(`${east}, 1.7`, `${east + 1}, 0.7`, `${east}, 2.7`);
    // The dash takes a second, which leaves time for five sweeps.
    check(pack, { hits: 5 * 3 });
  }
});

test('`enemiesAtLeast` counts within a distance', () => {
  const listed = (within) =>
    posts('1, 0', '4, 0') +
    hero(`skills: [{skill: jab, when: {enemiesAtLeast: {count: 2, within: ${within}}}}]`);
  check(listed(4), { uses: 6 });
  check(listed(3.9), { uses: 0 });
});

test('scatter is uniform over the disc', () => {
  const spawns = play(yard('waves: [{monsters: [{monster: post, at: [50, 0], count: 1000, scatter: 10}]}]'))
    .of('spawn')
    .slice(1);
  const squares = spawns.map(({ at: [x, y] }) => (x - 50) ** 2 + y ** 2);
  expect(Math.max(...squares)).toBeLessThan(100.1);
  // Squared distance is then uniform on 0 to 100, with a standard error of 0.91.
  expect(Math.abs(mean(squares) - 50)).toBeLessThan(3.6);
});
