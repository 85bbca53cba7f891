import {
  diffCatalogs,
  editPack,
  loadCatalog,
  parseOverride,
  parsePack,
  SECTION_NAMES,
  valueAt,
} from '@quintain/catalog';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brief, catalogOf, refusalOf, SAMPLE } from './packs';

const pack = parsePack({ 'pack.yaml': SAMPLE });
const overridden = (...texts) => loadCatalog(pack, Object.fromEntries(texts.map(parseOverride)));

const SOUND = [
  ['supports.heft.modifiers.1.more=-10%', 'supports.heft.modifiers.1.more', -1000],
  ['SKILLS.jab.Time=2s', 'skills.jab.time', 2_000_000],
  ['skills.jab.cost.stamina=4', 'skills.jab.cost', { stamina: 4 }],
  ['skills.splash.damage.cold.1=120', 'skills.splash.damage.cold', [90, 120]],
  ['skills.jab.tags=[spear, area]', 'skills.jab.tags', ['spear', 'area']],
  ['builds.veteran.skills.1.level=3', 'builds.veteran.skills.1.supports', ['heft']],
  ['builds.ferryman.stats.mana=9', 'builds.veteran.stats.mana', 9],
  ['monsters.old_eel.stats.life=9', 'monsters.old_eel.stats', { life: 9, armor: 50 }],
  ['spells.Flame.power=7', 'spells.flame.power', 7],
  ['attacks.kick.speed=80%', 'attacks.kick.speed', 8000],
  ['balance.supportSlotLevels.1=3', 'balance.supportSlotLevels', [1, 3, 4, 6, 8, 11, 14, 17, 20]],
  ['balance.caps.supportModifiers=8', 'balance.caps.supportModifiers', 8],
  ['builds.guest={ extends: veteran, items: [] }', 'builds.guest.passives', ['footing']],
  ['tags.1=hook', 'tags', ['spear', 'hook']],
];

test.each(SOUND)('%s', (text, path, held) => {
  expect(valueAt(overridden(text), path).held).toEqual(held);
});

test.each([
  ['skills.jab.tmie=2s', 'unknown-field', 'Did you mean "time"?'],
  ['skills.jab.sound=x', 'unknown-field', 'no field "sound"'],
  ['skills.jab.radius=2', 'unknown-field', 'no field "radius"'],
  ['skills.jab.time.x=2', 'unknown-field', 'single value'],
  ['skills.jabb.time=2s', 'unknown-reference', 'Did you mean "jab"?'],
  ['builds.nobody.stats={ life: 1 }', 'unknown-reference', 'no build'],
  ['spells.wish={ power: 1 }', 'unknown-reference', 'no spell'],
  ['skill.jab.time=2s', 'unknown-field', 'Did you mean "skills"?'],
  ['skills=5', 'unknown-field', 'name one skill'],
  ['supports.heft.modifiers.7.more=1%', 'unknown-field', '2 items'],
  ['skills.jab.time=2', 'missing-unit', '2s or 2ms'],
  ['skills.jab.time=', 'invalid-value', 'nothing'],
  ['balance.maxResist=lots', 'invalid-value', 'percentage'],
  ['builds.ferryman.items.0=oar', 'unknown-reference', 'no item'],
  ['builds.ferryman.extends=veteran', 'invalid-value', 'extends itself'],
  ['builds.crew={}', 'duplicate-id', 'party'],
  ['skills.jab.tags=[spear', 'syntax', 'YAML'],
  ['skills.jab.time', 'invalid-value', 'PATH=VALUE'],
])('refuses %s', (text, code, words) => {
  expect(refusalOf(() => overridden(text))).toContainEqual(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test('an id may have dots in it', () => {
  const catalog = catalogOf('classes: { v1: {}, v1.2: {} }', { 'classes.v1.2.stats.life': 3 });
  expect(catalog.entry('classes', 'v1.2').stats).toEqual({ life: 3 });
  expect(catalog.entry('classes', 'v1').stats).toBeUndefined();
});

test('an override can mend an entry, which brings back what needs it', () => {
  const broken = SAMPLE.replace('more: -20%', 'more: -20');
  expect(catalogOf(broken, { 'statuses.soaked.modifiers.0.more': '-1%' }).ids('parties')).toEqual(['crew']);
  const stillBroken = catalogOf(broken, { 'statuses.soaked.duration': '1s' });
  expect(brief(stillBroken.diagnosticsOf('statuses', 'soaked'))).toEqual([
    'missing-unit statuses.soaked.modifiers.0.more',
  ]);
});

test('only what an override touches is read again, and the plain catalog stays as it was', () => {
  const [plain, changed] = [overridden(), overridden('monsters.eel.iq=5%')];
  expect(changed.entry('builds', 'veteran')).toBe(plain.entry('builds', 'veteran'));
  expect([plain, changed].map((catalog) => catalog.entry('monsters', 'old_eel').iq)).toEqual([10_000, 500]);
});

test('overrides, in any order, give what saving them and loading afresh gives', () => {
  const everything = (catalog) =>
    SECTION_NAMES.map(
      (section) => new Map(catalog.ids(section).map((id) => [id, catalog.held(section, id)])),
    );
  fc.assert(
    fc.property(fc.shuffledSubarray(SOUND.map(([text]) => text)), (texts) => {
      const edits = texts.map(parseOverride).map(([path, value]) => ({ path, value }));
      expect(everything(overridden(...texts))).toEqual(
        everything(catalogOf(editPack(parsePack({ 'pack.yaml': SAMPLE }), edits))),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ['skills.jab.TIME', { path: 'skills.jab.time', type: { kind: 'time' }, written: '500ms', held: 500_000 }],
  ['skills.jab.effectiveness', { written: '100%', held: 10_000 }],
  ['builds.veteran.stats.mana', { written: 5000 }],
  ['builds.veteran.stats.armor', { written: null, held: undefined }],
  ['supports.heft.modifiers.1.flat', { type: { kind: 'percent' } }],
])('the value at %s', (path, found) => {
  expect(valueAt(overridden(), path)).toMatchObject(found);
});

describe('a diff', () => {
  const diff = (from, to) => diffCatalogs(catalogOf(SAMPLE), catalogOf(SAMPLE.replace(from, to)));

  test.each([
    ['500ms', '0.5s'],
    ['Quick Jab', 'Poke'],
    ['form: strike', 'FORM: Strike\n    cooldown: 0s'],
    ['cold: 90', 'cold: [90, 90]'],
  ])('sees no change from %s to %s', (from, to) => expect(diff(from, to)).toEqual([]));

  test.each([
    ['more: 30%', 'more: 35%', 'supports.heft.modifiers.0.more', '30%', '35%'],
    ['    cooldown: 3s\n', '', 'skills.splash.cooldown', '3s', '0s'],
    ['[40, 60]', '50', 'skills.jab.damage.physical', [40, 60], 50],
    ['time: 500ms', 'time: 500ms\n    cost: { life: 2 }', 'skills.jab.cost.life', null, 2],
    ['[footing]', '[]', 'builds.veteran.passives', ['footing'], []],
    ['  critMultiplier: 175%', '', 'balance.critMultiplier', '175%', '150%'],
    ['items:\n', 'items:\n  oar: { slot: back }\n', 'items.oar', null, { slot: 'back' }],
  ])('sees %j become %j', (from, to, path, before, after) => {
    expect(diff(from, to)).toMatchObject([{ path, before, after }]);
  });

  test('traces an inherited change to its edit', () => {
    expect(diff('life: 800', 'life: 900').map(({ path, inheritedFrom }) => [path, inheritedFrom])).toEqual([
      ['monsters.eel.stats.life', undefined],
      ['monsters.old_eel.stats.life', 'monsters.eel.stats.life'],
    ]);
  });
});
