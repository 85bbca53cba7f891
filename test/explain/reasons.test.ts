import { explain } from '@quintain/compiler';
import { explanationSchema } from '@quintain/contracts';
import { expect, test } from 'vitest';
import { catalogOf } from './explaining';

const more = (value, filter = {}) => ({ modifiers: [{ stat: 'damage', more: value, ...filter }] });

const catalog = catalogOf({
  statuses: {
    rot: { kind: 'damageOverTime', type: 'chaos', rate: '10%', duration: '2s' },
    zeal: { kind: 'modifier', duration: '2s', stacking: 'stack', maxStacks: 4, ...more('5%') },
  },
  skills: {
    jab: {
      form: 'strike',
      damage: { physical: [100, 200] },
      applies: [{ status: 'rot' }, { status: 'zeal', to: 'self' }],
    },
    dart: { form: 'projectile', damage: { cold: 10 } },
  },
  supports: {
    first: more('20%'),
    second: more('30%'),
    far: more('40%'),
    longer: { behaviors: [{ kind: 'pierce', value: 1 }] },
  },
  imprints: {
    ranged: more('50%', { require: ['projectile'] }),
    aloof: more('60%', { exclude: ['melee'] }),
    festering: more('100%', { require: ['dot'] }),
    learned: more('10%', { require: ['spell'] }),
    battlemage: { rules: [{ kind: 'rewire', from: 'spell', to: 'melee' }] },
    skewer: { behaviors: [{ kind: 'pierce', value: 2 }] },
  },
  builds: {
    monk: {
      skills: [
        { skill: 'jab', level: 1, supports: ['first', 'second'] },
        { skill: 'dart', supports: ['far', 'longer'] },
      ],
      imprints: ['ranged', 'aloof', 'festering', 'learned', 'battlemage', 'skewer'],
    },
    primed: { extends: 'monk', startsWith: ['zeal'] },
  },
  parties: {
    pair: {
      members: [
        { build: 'monk', at: [0, 0] },
        { build: 'primed', at: [0, 1] },
      ],
    },
  },
});

const explained = (request = {}) => explain({ build: 'monk', with: [], ...request }, catalog);
const jab = (request = {}) => explained({ skill: 'jab', ...request }).members[0].parts[0];
const stat = (sheet, name) => sheet.stats.find((found) => found.stat === name);

test.each([
  ['support:jab/first', true, 'it needs no tag'],
  ['imprint:learned', true, 'rewired to count as spell'],
  ['support:jab/second', false, 'support slot 2 is locked until level 2'],
  ['support:dart/far', false, 'it supports another skill'],
  ['imprint:ranged', false, 'it requires the tag projectile'],
  ['imprint:aloof', false, 'it excludes the tag melee'],
  ['imprint:festering', false, 'it requires the tag dot, so it reaches only the damage over time'],
  ['imprint:skewer', false, 'it is for a projectile, and this is a strike'],
  ['status:zeal', false, 'the status is not held'],
])('%s: applied is %s, since %s', (source, applied, reason) => {
  expect(jab().rows.filter((row) => row.source === source)).toMatchObject([{ applied, reason }]);
});

test('a row keeps where it is socketed', () => {
  const row = jab().rows.find(({ source }) => source === 'support:dart/longer');
  expect(row).toMatchObject({ skillSlot: 1, supportSlot: 1, scope: 'skill', effect: 'pierce: 1' });
});

test('damage over time reads the hit, and then takes only what requires dot', () => {
  const part = jab();
  // 100 to 200, x 1.1 x 1.2; a tenth of that, doubled.
  expect(stat(part, 'damage').value).toEqual([expect.closeTo(132), expect.closeTo(264)]);
  expect(stat(part.applies[0], 'damagePerSecond')).toMatchObject({
    value: [expect.closeTo(26.4), expect.closeTo(52.8)],
    formula: '[132, 264] hit × 10% rate × (1 + 100% more)',
    rows: [{ source: 'imprint:festering' }],
  });
});

test('a held status counts once for each stack', () => {
  expect(stat(jab({ with: ['zeal=4'] }), 'damage').value[0]).toBeCloseTo(132 * 1.2);
});

test('each member of a party holds what it starts with', () => {
  const explanation = explanationSchema.parse(explained({ build: 'pair' }));
  expect(explanation.members).toMatchObject([
    { member: 'monk', holds: [] },
    { member: 'primed', holds: [{ status: 'zeal', stacks: 1 }] },
  ]);
});

test.each([
  [{ build: 'monks' }, 'monk'],
  [{ skill: 'kick' }, 'It has: jab, dart'],
  [{ with: ['zeel'] }, 'zeal'],
  [{ with: ['spell:spark'] }, 'no status'],
  [{ with: ['zeal=5'] }, 'its most is 4'],
])('%j is refused', (request, cause) => {
  expect(() => explained(request)).toThrow(
    expect.objectContaining({ name: 'Refusal', message: expect.stringContaining(cause) }),
  );
});

test('a channel, charges and a summon each have their figures', () => {
  const pack = catalogOf({
    skills: {
      beam: { form: 'strike', time: '4s', pulses: 4, cooldown: '6s', charges: 2, damage: { fire: 10 } },
      call: { form: 'summon', summon: { monster: 'post', count: 2, limit: 5 } },
    },
    builds: { monk: { skills: [{ skill: 'beam' }, { skill: 'call' }] } },
  });
  const { parts } = explain({ build: 'monk', with: [] }, pack).members[0];
  const figures = parts.map(({ stats }) => Object.fromEntries(stats.map(({ stat, value }) => [stat, value])));
  expect(figures).toMatchObject([
    { pulses: 4, charges: 2 },
    { minions: 2, minionLimit: 5 },
  ]);
});
