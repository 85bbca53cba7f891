// The resolver leaves some work out where nothing could tell. These are the cases in which something nearly could.
import { expect, test } from 'vitest';
import { hero, knack, play, sample, yard } from './arena';
import { biter, lists, strike, watch } from './script';

test('a sweep loses a victim that is pushed out of it, and takes in one that comes later', () => {
  const fight = watch(
    `skills: { jab: { form: sweep, time: 2s, radius: 2, profile: full, push: 0.4, damage: { physical: 1 } } }` +
      yard(`waves:
  [{ monsters: [{ monster: post, at: [0.1, 0] }, { monster: post, at: [0, 1.5] }] },
   { start: 7s, monsters: [{ monster: post, at: [-1.9, 0] }] }]`),
  );
  expect(
    fight
      .of('hit')
      .map(({ time, target }) => `${time}:${target}`)
      .join(' '),
  ).toBe('2:1 2:2 4:1 4:2 6:1 8:1 8:3 10:1');
});

test('a burst takes in more of those who stand still once a status widens it', () => {
  const dealt = sample(
    `skills: { jab: { form: burst, time: 2s, radius: 1, damage: { physical: 1 } } }
statuses: { wide: { kind: modifier, duration: 5s, behaviors: [{ kind: areaRadius, value: 2 }] } }` +
      hero(`startsWith: [wide], ${lists('jab')}`) +
      yard('waves: [{ monsters: [{ monster: post, at: [1, 0] }, { monster: post, at: [3, 0] }] }]'),
    2,
  );
  expect(dealt).toEqual([expect.closeTo(8), expect.closeTo(8)]);
});

test('an instant projectile deals the same whether or not the fight is recorded', () => {
  const pack =
    `skills: { jab: { form: projectile, time: 2s, damage: { physical: 50 } } }` +
    knack('behaviors: [{ kind: trigger, on: use, skill: jab }]') +
    yard(
      'windows: [{ kind: untargetable, start: 3s, duration: 2s }], waves: [{ monsters: [{ monster: post, at: [1, 0] }] }]',
    );
  // It lands at 2, is wasted at 4, and lands again at 7, 9 and 11. Each landing triggers one more.
  expect([play(pack).dealt, ...sample(pack, 1)]).toEqual([expect.closeTo(400), expect.closeTo(400)]);
});

test('a side lane that waits out a cooldown goes again as soon as that is shortened', () => {
  const fight = watch(`
skills:
  jab: ${strike(1, 'time: 3s, behaviors: [{ kind: recharge, skill: swing }]')}
  swing: ${strike(1, 'time: 0.1s, cooldown: 5s, lane: hand')}${hero(lists('jab', 'swing'))}`);
  expect(fight.starts('swing')).toEqual([0, 3, 6, 9]);
});

test('a wait on life at the end of one fight does not move the polls of the next', () => {
  const pack = `
skills:
  jab: ${strike('100 * time', 'time: 1s, cooldown: 1min, when: time >= 3.01s')}
  gasp: ${strike(1, 'time: 1s, firstAfter: 6s, when: life.share < 1%')}
  bite: ${strike(1, 'time: 0.33s')}${hero(lists('gasp', 'jab'))}${biter()}`;
  // The first poll at which it holds is at 3.05 s, so it lands at 4.05 s.
  expect(sample(pack, 3)).toEqual(Array(3).fill(expect.closeTo(405)));
});
