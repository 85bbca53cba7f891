import { expect, test } from 'vitest';
import { check, hero, jab, play, post, sample, yard } from './arena';

const ONE = 'monsters: [{monster: post, at: [1, 0]}]';
const mortal = post('stats: {life: 100}');

test.each([
  [
    'a wave waits for the one before',
    mortal + yard(`waves: [{${ONE}}, {${ONE}}]`),
    { seconds: 8, kills: 2, outcome: 'won' },
  ],
  [
    'a fight is not won while a wave is to come',
    mortal + yard(`waves: [{${ONE}}, {start: 7s, ${ONE}}]`),
    { seconds: 11, outcome: 'won' },
  ],
  [
    'a use that lands in an untargetable window is wasted',
    yard(`waves: [{${ONE}}], windows: [{kind: untargetable, start: 4s, duration: 2s}]`),
    { uses: 4, wasted: 1 },
  ],
  [
    'a forced move repeats, and cancels the use under way',
    yard(`waves: [{${ONE}}], windows: [{kind: forcedMove, start: 1s, duration: 2s, every: 6s}]`),
    // They land at 5, 7 and 11 s.
    { uses: 3 },
  ],
  [
    'a wave has its affixes, and the party its own',
    '\naffixes: {tough: {modifiers: [{stat: damageTaken, more: -50%}]}, blessed: {modifiers: [{stat: speed, more: 100%}]}}' +
      yard(`partyAffixes: [blessed], waves: [{affixes: [tough], ${ONE}}]`),
    { dealt: 12 * 25 },
  ],
  [
    'a wave that one member releases comes after the landing of another',
    post('stats: {life: 50}') +
      '\nparties: {band: {members: [{build: hero, at: [0, 0]}, {build: hero, at: [0, 1]}]}}' +
      yard(`waves: [{${ONE}}, {${ONE}}]`),
    { seconds: 4, uses: 2 },
  ],
])('%s', (_name, pack, expected) => check(pack, expected));

test('a phase starts once, when life is first below its threshold', () => {
  const start = 'start: {monster: post, lifeBelow: 50%}';
  const fight = play(
    post('stats: {life: 200}') +
      yard(`waves: [{${ONE}}], windows: [{kind: forcedMove, ${start}, duration: 1s}]`),
  );
  expect(fight.of('window').map(({ time, open }) => [time, open])).toEqual([
    [6, true],
    [7, false],
  ]);
  expect(fight.seconds).toBe(9);
});

test('the timeline slices the damage', () => {
  expect(play('').totals.timeline).toEqual({
    sliceSeconds: 1,
    damage: [0, 50, 0, 50, 0, 50, 0, 50, 0, 50, 0, 50],
    seconds: Array(12).fill(1),
  });
});

test('too many monsters alive at once is refused, naming the iteration', () => {
  const crowd = 'monsters: [{monster: post, at: [1, 0], count: 600}]';
  expect(() => play(yard(`waves: [{${crowd}}, {start: 1s, ${crowd}}]`), 3)).toThrow(
    /iteration 3.*1200 monsters/,
  );
});

test('a fight over its budget of events is refused', () => {
  const pack = `skills: {jab: {form: burst, time: 10ms}}
encounters: {yard: {duration: 60min, waves: [{monsters: [{monster: post, at: [1, 0], count: 1000}]}]}}`;
  expect(() => sample(pack, 1)).toThrow(/iteration 0.*20000000 events/);
});

test('a fact past the limit is refused', () => {
  const pack =
    jab('form: strike, damage: {fire: 1e15}') +
    '\npassives: {knack: {modifiers: [{stat: damage, more: 1%}]}}';
  expect(() => play(pack)).toThrow(/`damage` to 1.01e\+15/);
});

const SKILLS = `
skills:
  jab: {form: projectile, range: 30, damage: {fire: 10}}
  swat: {form: strike, damage: {cold: 1}}
  shot: {form: projectile, range: 8, damage: {cold: 1}}
  blast: {form: burst, range: 30, damage: {cold: 1}}
  mend: {form: buff, applies: [{status: mending}]}
statuses: {mending: {kind: healOverTime, amount: 1, duration: 1s}}`;
const monster = (archetype, skills, more = '') =>
  `${SKILLS}\nmonsters: {post: {archetype: ${archetype}, stats: {life: 5000}, skills: [${skills.map((skill) => `{skill: ${skill}}`).join()}], ${more}}, ally: {archetype: dummy, stats: {life: 5000}}}`;
const east = (x) => yard(`waves: [{monsters: [{monster: post, at: [${x}, 0]}]}]`);
const walk = (fight) => fight.of('move', 1).map(({ to }) => to[0]);
/** Member 0 is nearest, 1 deals the damage, 2 has the least life, and 3 stands beside 2. */
const BAND = `
builds: {idler: {skills: []}, hero: {skills: [{skill: jab}]}, frail: {stats: {life: 500}, skills: []}}
parties: {band: {members: [{build: idler, at: [0, 0]}, {build: hero, at: [-5, 0]}, {build: frail, at: [0, 5]}, {build: idler, at: [0, 6]}]}}`;
const aims = (fight) => fight.of('land', 4).map(({ target }) => target);

test('a brute closes in and stays', () => {
  const fight = play(monster('brute', ['swat']) + east(4));
  expect(walk(fight)).toEqual([3, 2]);
  expect(fight.of('hit', 1)).toHaveLength(11);
});

test('a skirmisher strikes, falls back and returns', () => {
  const fight = play(monster('skirmisher', ['swat']) + east(2));
  expect(walk(fight).slice(0, 7)).toEqual([3, 4, 5, 4, 3, 2, 3]);
  expect(fight.of('hit', 1).map(({ time }) => time)).toEqual([1, 3.5, 6, 8.5, 11]);
});

test('an archer gives ground between shots until it has its longest range', () => {
  const fight = play(monster('archer', ['shot']) + east(3));
  expect(walk(fight)).toEqual([4, 5, 6, 7, 8]);
  expect(
    fight
      .of('hit', 1)
      .map(({ time }) => time)
      .slice(0, 4),
  ).toEqual([1, 2.5, 4, 5.25]);
});

test('a monster goes by threat, which its weights and the threat stat shape', () => {
  expect(new Set(aims(play(monster('brute', ['blast']) + BAND)))).toEqual(new Set([1]));
  expect(new Set(aims(play(monster('brute', ['blast'], 'threat: {hits: 0%}') + BAND)))).toEqual(new Set([0]));
  expect(
    new Set(
      aims(play(monster('brute', ['blast']) + BAND.replace('hero: {', 'hero: {stats: {threat: 0%}, '))),
    ),
  ).toEqual(new Set([0]));
});

test('a caster aims where it hits most', () => {
  const fight = play(monster('caster', ['blast']) + BAND);
  expect(new Set(fight.of('hit', 4).map(({ target }) => target))).toEqual(new Set([2, 3]));
});

test('a lurker goes for the least life', () => {
  expect(new Set(aims(play(monster('lurker', ['shot']) + BAND)))).toEqual(new Set([2]));
});

test('a healer attacks until an ally is hurt, and then helps it', () => {
  const fight = play(
    monster('healer', ['shot', 'mend']) +
      yard('waves: [{monsters: [{monster: post, at: [5, 0]}, {monster: ally, at: [3, 0]}]}]'),
  );
  expect(
    fight
      .of('start', 1)
      .map(({ skill }) => skill)
      .slice(0, 3),
  ).toEqual(['shot', 'mend', 'mend']);
  expect(new Set(fight.of('heal').map(({ target }) => target))).toEqual(new Set([2]));
});

test('a monster sleeps until an enemy is near or it is hit', () => {
  const sleeper = monster('brute', ['shot'], 'aggro: 4') + east(5);
  expect(play(sleeper + hero('skills: []')).of('start', 1)).toEqual([]);
  expect(play(sleeper).of('start', 1)[0].time).toBe(1);
  expect(play(sleeper + hero('skills: [{skill: swat}]')).of('start', 1)[0].time).toBe(0.25);
});

test('a monster that fails its iq takes any usable skill', () => {
  const long = '\nencounters: {yard: {duration: 2000s, waves: [{monsters: [{monster: post, at: [1, 0]}]}]}}';
  const starts = play(
    monster('brute', ['swat', 'shot'], 'iq: 60%') + hero('stats: {life: 1e6}, skills: []') + long,
  ).of('start', 1);
  // Half of the careless 40%, with a standard error of 18.
  expect(Math.abs(starts.filter(({ skill }) => skill === 'shot').length - 400)).toBeLessThan(72);
});
