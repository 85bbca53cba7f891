import { expect, test } from 'vitest';
import { check, hero, jab, knack, play, post } from './arena';
import { lists, strike, watch } from './script';

const status = (fields) => `\nstatuses: { mark: { ${fields} } }`;
const dot = (fields) => status(`kind: damageOverTime, type: fire, ${fields}`);
const marks = (to = 'target') =>
  jab(`form: strike, damage: {physical: 50}, applies: [{status: mark, to: ${to}}]`);
const once = jab('form: strike, cooldown: 1min, damage: {physical: 50}, applies: [{status: mark}]');
/** A monster that hits for 40 each second, and a hero that holds `mark` from the start and does nothing. */
const beaten = (stats = '') =>
  `\nskills: {swat: {form: strike, damage: {physical: 30, cold: 10}}}\nmonsters: {post: {archetype: brute, stats: {life: 500}, skills: [{skill: swat}]}}` +
  hero(`startsWith: [mark], skills: [], stats: {${stats}}`);
const twoBlows = (first, second) =>
  jab(
    `form: strike, cooldown: 1min, damage: {physical: ${first}}, applies: [{status: mark}]`,
    `cross: {form: strike, time: 2s, cooldown: 1min, damage: {physical: ${second}}, applies: [{status: mark}]}`,
  ) + hero('skills: [{skill: jab}, {skill: cross}]');

test.each([
  [
    'a last part of an interval is paid',
    once + dot('amount: 10, duration: 3.5s, interval: 2s'),
    { dealt: 85, ticks: 2 },
  ],
  [
    'the end of the fight pays',
    once + dot('amount: 10, duration: forever, interval: 7s'),
    { dealt: 150, ticks: 2 },
  ],
  [
    'that payment can win',
    once + dot('amount: 10, duration: forever, interval: 1min') + post('stats: {life: 150}'),
    { outcome: 'won', seconds: 12 },
  ],
  [
    'refresh loses nothing',
    marks() + dot('amount: 10, duration: 9s, interval: 5s, stacking: refresh'),
    { dealt: 400, ticks: 5 },
  ],
  [
    'stacks share a duration',
    marks() + dot('amount: 10, duration: 3s, stacking: stack, maxStacks: 3'),
    { dealt: 300 + 2 * (10 + 20 + 30 + 30 + 30) },
  ],
  [
    'independent stacks end on their own',
    marks() + dot('amount: 10, duration: 3s, stacking: independent'),
    { dealt: 300 + 4 * 30 + 20 },
  ],
  [
    'at the limit the soonest to end goes',
    marks() + dot('amount: 10, duration: 5s, stacking: independent, maxStacks: 2'),
    { dealt: 300 + 20 + 8 * 20 },
  ],
  [
    'a weaker one waits for the stronger to end',
    twoBlows(80, 20) + dot('rate: 50%, duration: 5s'),
    { dealt: 100 + 5 * 40 + 2 * 10 },
  ],
  [
    'a stronger one takes over',
    twoBlows(20, 80) + dot('rate: 50%, duration: 5s'),
    { dealt: 100 + 2 * 10 + 5 * 40 },
  ],
  [
    'a rate counts no modifier twice',
    once +
      dot('rate: 10%, duration: 2s') +
      knack(
        'modifiers: [{stat: damage, more: 100%}, {stat: damage, more: 50%, exclude: [dot]}, {stat: damage, more: 200%, require: [dot]}]',
      ),
    { dealt: 150 + 2 * 10 * 3 },
  ],
  [
    'an amount takes the modifiers that match it',
    once +
      dot('amount: 10, duration: 2s') +
      knack(
        'modifiers: [{stat: damage, increased: 100%, require: [melee]}, {stat: damage, increased: 100%, type: physical}]',
      ),
    { dealt: 150 + 40 },
  ],
  [
    'a tick ignores armor and penetration',
    once +
      status('kind: damageOverTime, type: physical, amount: 10, duration: 2s') +
      post('stats: {armor: 250, resist: {physical: 50%}}') +
      knack('modifiers: [{stat: penetration, type: physical, flat: 50%}]'),
    { dealt: 25 + 10 },
  ],
  [
    'duration and statusResist multiply',
    once +
      dot('amount: 10, duration: 4s') +
      post('stats: {statusResist: 25%}') +
      knack('modifiers: [{stat: duration, increased: 100%}]'),
    { dealt: 110 },
  ],
  ['immunity', once + dot('amount: 10, duration: 4s') + post('immune: [mark]'), { dealt: 50 }],
  [
    'a modifier is multiplied by its stacks',
    marks('self') +
      status(
        'kind: modifier, duration: 3s, stacking: stack, maxStacks: 2, modifiers: [{stat: damage, more: 50%}]',
      ),
    { dealt: 50 + 75 + 4 * 100 },
  ],
  [
    'a status is gone at its last instant',
    marks('self') + status('kind: modifier, duration: 2s, modifiers: [{stat: damage, more: 50%}]'),
    { dealt: 300 },
  ],
  [
    'no speed only holds an actor while it lasts',
    status('kind: modifier, duration: 4s, modifiers: [{stat: speed, more: -100%}]') +
      hero('startsWith: [mark], skills: [{skill: jab}]'),
    { uses: 4 },
  ],
  [
    'charges are spent after the hit',
    jab(
      'form: strike, damage: {physical: 50}, applies: [{status: mark, to: self}]',
      'slam: {form: strike, time: 2s, damage: {fire: 10}, consumes: {status: mark, count: 1}}',
    ) +
      status(
        'kind: modifier, duration: forever, stacking: stack, modifiers: [{stat: damage, type: fire, more: 100%}]',
      ) +
      hero('skills: [{skill: slam, when: {stacksAtLeast: {status: mark, count: 2}}}, {skill: jab}]'),
    { dealt: 4 * 50 + 2 * 30 },
  ],
  [
    'a ward absorbs before life, and counts as damage taken',
    beaten('life: 100') + status('kind: ward, amount: 90, duration: forever'),
    { outcome: 'lost', seconds: 5, taken: 190 },
  ],
  [
    'a ward of one type',
    beaten('life: 100') + status('kind: ward, type: cold, amount: 900, duration: forever'),
    { seconds: 4, taken: 140 },
  ],
  [
    'thorns can win a fight',
    beaten() + status('kind: thorns, type: fire, amount: 100, duration: forever'),
    { outcome: 'won', seconds: 5, ticks: 5, hits: 0 },
  ],
  [
    'healing over time',
    beaten('life: 100') + status('kind: healOverTime, amount: 20, duration: forever'),
    { outcome: 'lost', seconds: 4, ticks: 0 },
  ],
  [
    'a lower maximum only clamps',
    beaten('life: 100') + status('kind: modifier, duration: 1.5s, modifiers: [{stat: life, flat: 900}]'),
    { seconds: 4 },
  ],
])('%s', (_name, pack, expected) => check(pack, expected));

test('a stun cancels a use, and its holder decides again when it ends', () => {
  const fight = play(
    jab(
      'form: strike, cooldown: 1min, applies: [{status: mark}]',
      'swat: {form: strike, time: 3s, damage: {cold: 1}}',
    ) +
      status('kind: stun, duration: 1.5s') +
      '\nmonsters: {post: {archetype: brute, stats: {life: 9}, skills: [{skill: swat}]}}',
  );
  expect(fight.of('interrupted')).toMatchObject([{ time: 2, actor: 1 }]);
  expect(fight.of('hit', 1).map(({ time }) => time)).toEqual([6.5, 9.5]);
});

test('leech heals a share of what a hit dealt', () => {
  const fight = play(
    jab('form: strike, cost: {life: 30}, damage: {fire: 50}') +
      knack('modifiers: [{stat: leech, flat: 40%}]'),
  );
  expect(fight.of('heal').map(({ life }) => life)).toEqual([990, 980, 970, 960, 950, 940]);
});

test('shared stacks are credited to the skills that added them', () => {
  const { totals } = play(twoBlows(80, 20) + dot('rate: 50%, duration: 3s, stacking: stack'));
  const burns = totals.breakdown.filter(({ part }) => part === 'mark');
  expect(burns.map(({ skill, dps }) => [skill, Math.round(dps * 12)])).toEqual([
    ['cross', 30],
    ['jab', 200],
  ]);
  expect(totals.uptimes).toEqual([{ holder: 'post', status: 'mark', seconds: 5, stackSeconds: 8 }]);
});

const changesOf = (fight) =>
  fight.of('status').map(({ time, status, stacks }) => `${time} ${status} ${stacks}`);

test('a status that is applied again and again ends one duration after the last time', () => {
  const fight = watch(`
skills: { jab: ${strike(1, 'time: 0.5s, applies: [{ status: mark }], when: time < 3s')} }
statuses: { mark: { kind: modifier, duration: 4s } }`);
  expect(changesOf(fight)).toEqual(['0.5 mark 1', '7 mark 0']);
});

test('a shorter application cuts a status short', () => {
  const fight = watch(`
skills: { jab: ${strike(1, 'time: 1s, applies: [{ status: mark }], when: time < 3s')} }
statuses: { mark: { kind: modifier, duration: 'if(time < 2.5s, 8s, 1s)' } }`);
  expect(changesOf(fight)).toEqual(['1 mark 1', '4 mark 0']);
});

test('of two that end together, the one that was applied last ends last, though it came first', () => {
  const fight = watch(`
skills:
  jab: ${strike(1, 'time: 1s, cooldown: 1min, applies: [{ status: early }]')}
  hook: ${strike(1, 'time: 1s, cooldown: 1min, applies: [{ status: late }, { status: early }]')}
statuses: { early: { kind: modifier, duration: 8s }, late: { kind: modifier, duration: 8s } }${hero(lists('jab', 'hook'))}`);
  expect(changesOf(fight).slice(2)).toEqual(['10 late 0', '10 early 0']);
});
