// Sets of actors take a word for each 32, so these crowds span three.
import { expect, test } from 'vitest';
import { play } from './arena';

const once = { time: '1s', cooldown: '1min' };
/** A frail one, then 70 posts: the nth of all stands n units east. */
const row = (frailLife) => ({
  monsters: { frail: { archetype: 'dummy', stats: { life: frailLife } } },
  encounters: {
    yard: {
      duration: '2s',
      waves: [
        {
          monsters: Array.from({ length: 71 }, (_, at) => ({
            monster: at ? 'post' : 'frail',
            at: [at + 1, 0],
          })),
        },
      ],
    },
  },
});
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
const struck = (fight, part) =>
  fight
    .of('hit')
    .filter((hit) => hit.part === part)
    .map(({ target }) => target);

test.each([
  ['lives', 1000, 1],
  ['dies', 1, 2],
])('an impact reaches all in its radius, when the one at its center %s', (_fate, life, first) => {
  const impact = { form: 'burst', radius: 68, damage: { fire: 1 } };
  const fight = play({
    ...row(life),
    skills: { jab: { form: 'strike', ...once, damage: { cold: 5 }, impact } },
  });
  expect(struck(fight, 'impact')).toEqual(from(first, 69));
});

test('a chain runs down the row after its first victim dies', () => {
  const fight = play({
    ...row(1),
    balance: { caps: { projectileCounts: 100 } },
    skills: { jab: { form: 'projectile', ...once, damage: { cold: 5 }, chain: 66 } },
  });
  expect(struck(fight, 'hit')).toEqual(from(1, 67));
});

test('a waiting healer helps a hurt ally as soon as it walks into range', () => {
  const fight = play({
    statuses: { mending: { kind: 'healOverTime', amount: 1, duration: '1s' } },
    skills: {
      bleed: { form: 'buff', ...once, cost: { life: 10 } },
      swat: { form: 'strike', damage: { cold: 1 } },
      mend: { form: 'buff', ...once, applies: [{ status: 'mending' }] },
    },
    builds: { hero: { skills: [] } },
    monsters: {
      nurse: { archetype: 'healer', stats: { life: 50 }, skills: [{ skill: 'mend' }] },
      ally: { archetype: 'brute', stats: { life: 50 }, skills: [{ skill: 'bleed' }, { skill: 'swat' }] },
    },
    encounters: {
      yard: {
        duration: '12s',
        waves: [
          {
            monsters: [
              { monster: 'nurse', at: [1, 0] },
              { monster: 'ally', at: [29, 0] },
            ],
          },
        ],
      },
    },
  });
  // From 1s it walks 4 units a second, and 8 bring it within 20.
  expect(fight.of('start', 1)).toMatchObject([{ skill: 'mend', time: 3 }]);
});
