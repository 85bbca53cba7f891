import { diffCatalogs, loadCatalog, parsePack, valueAt } from '@quintain/catalog';
import { expect, test } from 'vitest';
import { refusalOf } from '../catalog/packs';

const strike = { form: 'strike' };
const PACK = {
  skills: { jab: strike, kick: strike, 'v1.5': strike, '007': strike, dash: strike },
  items: { axe: { slot: 'hand' }, bow: { slot: 'hand' } },
  supports: {
    s: {
      modifiers: [
        { stat: 'damage', more: '5%' },
        { stat: 'speed', more: '1%' },
        { stat: 'damage', increased: '9%' },
      ],
    },
  },
  builds: {
    a: { items: ['axe'], skills: ['jab', 'kick', 'v1.5', '007'].map((skill) => ({ skill })) },
    heir: { extends: 'a' },
  },
};
const pack = parsePack({ 'pack.json': JSON.stringify(PACK) });
const changesOf = (set) => diffCatalogs(loadCatalog(pack), loadCatalog(pack, set));

test.each([
  ['builds.a.skills.kick.level', 'builds.a.skills.1.level', 3],
  ['builds.a.skills.v1.5.level', 'builds.a.skills.2.level', 3],
  ['builds.a.skills.007.level', 'builds.a.skills.3.level', 3],
  ['builds.heir.skills.kick.level', 'builds.heir.skills.1.level', 3],
  ['builds.a.skills.kick.skill', 'builds.a.skills.1.skill', 'dash'],
  ['builds.a.items.axe', 'builds.a.items.0', 'bow'],
  ['supports.s.modifiers.Speed.more', 'supports.s.modifiers.1.more', '2%'],
])('%s is %s', (byId, byPosition, value) => {
  expect(valueAt(loadCatalog(pack), byId).path).toBe(byPosition);
  expect(valueAt(loadCatalog(pack, { [byId]: value }), byPosition).written).toBe(value);
});

test.each([
  ['builds.a.skills.kik.level', 'Did you mean "kick"?'],
  ['builds.a.skills.flame.level', 'Its items are jab, kick'],
  ['supports.s.modifiers.damage.more', 'by its position: 0 or 2'],
])('refuses %s', (path, reason) => {
  expect(refusalOf(() => changesOf({ [path]: 1 }))[0].message).toContain(reason);
});

test('a diff tells a moved, an added and a removed item as one change each', () => {
  const skills = [{ skill: '007' }, { skill: 'dash' }, { skill: 'jab', level: 3 }, { skill: 'kick' }];
  const changes = changesOf({ 'builds.a.skills': skills });
  expect(changes.filter(({ id }) => id === 'a')).toMatchObject([
    { path: 'builds.a.skills.v1.5', before: { skill: 'v1.5' }, after: null },
    { path: 'builds.a.skills.007', before: 'position 3', after: 'position 0', moved: true },
    { path: 'builds.a.skills.dash', before: null, after: { skill: 'dash' } },
    { path: 'builds.a.skills.jab.level', before: 20, after: 3 },
  ]);
  expect(changes.at(-1)).toMatchObject({ id: 'heir', inheritedFrom: 'builds.a.skills.jab.level' });
});

test('one value cannot be set under both of its names', () => {
  const set = { 'builds.a.skills.kick.level': 2, 'builds.a.skills.1.level': 3 };
  expect(refusalOf(() => changesOf(set))[0].message).toContain('both set builds.a.skills.1.level');
});
