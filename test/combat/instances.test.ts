// Which of a status's instances acts, ends or is used up, where they differ in age, strength and duration.
import { expect, test } from 'vitest';
import { play } from './arena';

/** The nth blow lands at n seconds, and gives `mark` a strength and a duration of its own. */
function marked(mark, blows: [damage: number, seconds: number][], finisher?) {
  const ids = blows.map((_, index) => `blow${index}`);
  const once = { form: 'strike', time: '1s', cooldown: '1min' };
  const blow = ([damage]) => ({ ...once, damage: { physical: damage }, applies: [{ status: 'mark' }] });
  const lasting = ([, seconds]) => ({
    modifiers: [{ stat: 'duration', increased: `${100 * (seconds - 1)}%` }],
  });
  const listed = ids.map((id) => ({ skill: id, supports: [id] }));
  return play({
    statuses: { mark: { kind: 'damageOverTime', type: 'fire', rate: '100%', duration: '1s', ...mark } },
    skills: {
      ...Object.fromEntries(ids.map((id, index) => [id, blow(blows[index])])),
      finisher: { ...once, damage: { cold: 1 }, ...finisher },
    },
    supports: Object.fromEntries(ids.map((id, index) => [id, lasting(blows[index])])),
    builds: { hero: { skills: [...listed, { skill: 'finisher' }] } },
  });
}

/** What the mark of each blow dealt. */
function burns(fight): number[] {
  const blows = fight.of('hit').filter(({ skill }) => skill !== 'finisher');
  return blows.map(({ skill }) =>
    Math.round(fight.of('tick').reduce((sum, tick) => sum + (tick.skill === skill ? tick.amount : 0), 0)),
  );
}

test('dormant instances take over by strength, whatever their age', () => {
  // 100 from 1s to 6s, then 50 to 8s, 30 to 9s, and 10 to 11s.
  const fight = marked({}, [
    [100, 5],
    [10, 9],
    [50, 5],
    [30, 5],
  ]);
  expect(burns(fight)).toEqual([500, 20, 100, 30]);
});

test('an instance that was outdone resumes before weaker ones, and before its younger equal', () => {
  // The first acts from 1s to 4s and from 5s to 7s, its equal to 9s, and the weakest to 10s.
  const fight = marked({}, [
    [20, 6],
    [5, 8],
    [20, 6],
    [90, 1],
  ]);
  expect(burns(fight)).toEqual([100, 5, 40, 90]);
});

test('an instance that is weaker and ends no later than another never acts', () => {
  const fight = marked({}, [
    [100, 4],
    [10, 5],
    [50, 4],
    [20, 3],
  ]);
  expect(burns(fight)).toEqual([400, 0, 100, 0]);
});

test('at the limit the one closest to its end goes, though it is not the oldest', () => {
  // They would end at 10s, 7s and 6s. The fourth replaces the third at 4s, and the fifth the second at 5s.
  const fight = marked({ stacking: 'independent', maxStacks: 3 }, [
    [1, 9],
    [10, 5],
    [100, 3],
    [1000, 4],
    [7, 2],
  ]);
  expect(burns(fight)).toEqual([9, 30, 100, 4000, 14]);
});

test('an instance that replaced another is the youngest when stacks are consumed', () => {
  // The third replaces the first at 3s, so the second is the oldest at 4s.
  const consumes = { status: 'mark', from: 'target', count: 1 };
  const fight = marked(
    { stacking: 'independent', maxStacks: 2 },
    [
      [1, 5],
      [10, 8],
      [100, 5],
    ],
    { consumes },
  );
  expect(burns(fight)).toEqual([2, 20, 500]);
});

test('wards are used oldest first, and one that is renewed is the youngest', () => {
  const ward = (duration) => ({ kind: 'ward', amount: 100, duration });
  const buff = (status) => ({ form: 'buff', time: '1s', cooldown: '1min', applies: [{ status }] });
  const fight = play({
    statuses: { brief: ward('3s'), lasting: ward('1min') },
    skills: {
      first: buff('brief'),
      second: buff('lasting'),
      third: buff('brief'),
      swat: { form: 'strike', time: '4s', damage: { cold: 100 } },
    },
    builds: { hero: { skills: ['first', 'second', 'third'].map((skill) => ({ skill })) } },
    monsters: { post: { archetype: 'brute', stats: { life: 500 }, skills: [{ skill: 'swat' }] } },
  });
  // The swat at 4s uses up `lasting`, and `brief` ends unused at 6s.
  expect(fight.of('hit', 1).map(({ absorbed }) => absorbed)).toEqual([100, 0, 0]);
});

/** Wards of 100 are raised at 1s and 2s. A blow of 30 lands between them, and one of 500 after both. */
function warded(raises: string[]) {
  const raise = { form: 'buff', time: '1s', cooldown: '1min', applies: [{ status: 'shell' }] };
  const lasting = (increased) => ({ modifiers: [{ stat: 'duration', increased }] });
  const fight = play({
    statuses: { shell: { kind: 'ward', amount: 100, duration: '10s', stacking: 'strongest' } },
    supports: { long: lasting('0%'), short: lasting('-50%') },
    skills: {
      long: raise,
      short: raise,
      chip: { form: 'strike', time: '1.5s', cooldown: '1min', damage: { cold: 30 } },
      swat: { form: 'strike', time: '2s', cooldown: '1min', damage: { cold: 500 } },
    },
    builds: { hero: { skills: raises.map((skill) => ({ skill, supports: [skill] })) } },
    monsters: {
      post: { archetype: 'brute', stats: { life: 500 }, skills: [{ skill: 'chip' }, { skill: 'swat' }] },
    },
  });
  return fight.of('hit', 1).map(({ absorbed }) => absorbed);
}

test.each([[['short', 'long']], [['long', 'short']]])(
  'a worn ward that was outdone takes its part of the blow that uses up the younger one: %s',
  (raises) => expect(warded(raises)).toEqual([30, 100 + 70]),
);

test('more than a thousand equal instances leave no gap', () => {
  const fight = play({
    statuses: { mark: { kind: 'damageOverTime', type: 'fire', amount: 10, duration: '11s' } },
    skills: { jab: { form: 'strike', time: '10ms', applies: [{ status: 'mark' }] } },
  });
  expect(fight.dealt).toBeCloseTo(10 * (12 - 0.01), 6);
});
