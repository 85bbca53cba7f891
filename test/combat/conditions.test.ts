import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, whole } from './arbitraries';
import { knack, play } from './arena';
import { strike, watch } from './script';

const HIT_TIMES = [2, 4, 6, 8, 10, 12];
const NAMES = { time: (time) => time, timeLeft: (time) => 12 - time, enemies: () => 1, minions: () => 0 };
const SIGNS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

const name = pick(...Object.keys(NAMES)).map((text) => ({ text, at: NAMES[text] }));
// Tenths make a number that is whole only on paper.
const number = whole(0, 12).map((value) => ({ text: `(${value} * 0.1 * 3 / 0.3)`, at: () => value }));
const { condition } = fc.letrec<any>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc
      .tuple(fc.oneof(name, number), pick(...Object.keys(SIGNS)), fc.oneof(number, number, name))
      .map(([a, sign, b]) => ({
        text: `${a.text} ${sign} ${b.text}`,
        at: (time) => SIGNS[sign](a.at(time), b.at(time)),
      })),
    name,
    tie('condition').map(({ text, at }) => ({ text: `not (${text})`, at: (time) => !at(time) })),
    fc.tuple(tie('condition'), pick('and', 'or'), tie('condition')).map(([a, word, b]) => ({
      text: `(${a.text}) ${word} (${b.text})`,
      at: (time) => (word === 'and' ? a.at(time) && b.at(time) : a.at(time) || b.at(time)),
    })),
  ),
}));

test('a condition holds exactly when it does on paper', () => {
  fc.assert(
    fc.property(condition, ({ text, at }) => {
      const fight = play(
        'resources: { heat: { max: 100, start: 0 } }' +
          knack(`behaviors: [{ kind: gain, resource: heat, amount: 1, when: '${text}' }]`),
      );
      expect(fight.of('gain').map(({ time }) => time)).toEqual(HIT_TIMES.filter(at));
    }),
    { seed: 4, numRuns: 150 },
  );
});

test.each(['life < 85', 'life.share < 85%', '{ lifeBelow: 85% }'])(
  'a wait for `%s` ends at the very bite that brings it about',
  (when) => {
    const fight = watch(`
skills: { jab: ${strike(1, 'time: 20s')}, bite: ${strike(10, 'time: 1.23s')} }
monsters: { post: { archetype: brute, stats: { life: 100 }, skills: [{ skill: bite }] } }
builds: { hero: { stats: { life: 100 }, skills: [{ skill: jab, when: ${when} }] } }`);
    expect(fight.of('start', 0).map(({ time }) => time)).toEqual([2.46]);
  },
);

test.each(['target.life < 85', '{ targetLifeBelow: 85% }'])("so does a monster's wait for `%s`", (when) => {
  const fight = watch(`
skills: { jab: ${strike(1, 'time: 20s')}, bite: ${strike(10, 'time: 1.23s')} }
monsters:
  post: { archetype: brute, stats: { life: 100 }, skills: [{ skill: jab, when: ${when} }] }
  rat: { archetype: brute, stats: { life: 100 }, skills: [{ skill: bite }] }
encounters: { yard: { duration: 12s, waves: [{ monsters: [{ monster: post, at: [1, 0] }, { monster: rat, at: [0, 1] }] }] } }
builds: { hero: { stats: { life: 100 }, skills: [{ skill: jab }] } }`);
  expect(fight.of('start', 1).map(({ time }) => time)).toEqual([2.46]);
});
