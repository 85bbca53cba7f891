import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editPack, parsePack, WrittenDocument } from '@quintain/catalog';
import { readPackFiles, writePackFiles } from '@quintain/runtime';
import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../cli/quintain';
import { refusalOf, SAMPLE } from './packs';

const edited = (text, path, value?, name = 'pack.yaml') =>
  editPack(parsePack({ [name]: text }), [{ path, value }])[name];

test.each([
  ['skills.jab.time', '1s', 'time: 500ms #', 'time: 1s #'],
  ['skills.jab.damage.physical.1', 65, '[40, 60]', '[40, 65]'],
  ['skills.jab.damage.fire', 5, '[40, 60] }', '[40, 60], fire: 5 }'],
  ['skills.jab.name', '=A1: "#x"', 'Quick Jab', String.raw`"=A1: \"#x\""`],
  ['skills.jab.time', undefined, '    time: 500ms # keep under a second\n', ''],
  ['skills.splash.cost.life', 3, '      mana: 1200\n', '      mana: 1200\n      life: 3\n'],
  ['balance.maxResist', '80%', '5 }\ntags', '5 }\n  maxResist: 80%\ntags'],
  ['supports.heft.modifiers.0', undefined, '      - stat: damage\n        more: 30%\n', ''],
  ['supports.heft.modifiers.0.stat', undefined, '- stat: damage\n        more', '- more'],
  [
    'supports.heft.modifiers.2',
    { stat: 'cost', more: '5%' },
    '-7.5%\n',
    '-7.5%\n      - { stat: cost, more: 5% }\n',
  ],
  ['items.oar', { slot: 'back' }, '20] } } }\n', '20] } } }\n  oar: { slot: back }\n'],
  ['monsters.old_eel', undefined, '  old_eel: { extends: eel, stats: { armor: 50 } }\n', ''],
  ['monsters.old_eel.stats.life', 5, 'armor: 50 }', 'armor: 50, life: 5 }'],
  [
    'monsters.old_eel.skills.0.level',
    5,
    'armor: 50 } }',
    'armor: 50 }, skills: [{ skill: jab, level: 5 }] }',
  ],
  ['tags', ['spear', 'hook'], '\ntags: [spear]', '\ntags: [spear, hook]'],
])('setting %s to %j touches nothing else', (path, value, from, to) => {
  const expected = SAMPLE.replace(from, to);
  expect(edited(SAMPLE, path, value)).toBe(expected);
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(edited(windows(SAMPLE), path, value)).toBe(windows(expected));
  expect(edited(SAMPLE.replaceAll('\n', '\r'), path, value)).toBe(expected.replaceAll('\n', '\r'));
});

test.each([
  ['an empty file', '', 'classes:\n  a: { stats: { life: 5 } }\n'],
  ['a comment', '# soon', '# soon\nclasses:\n  a: { stats: { life: 5 } }\n'],
  ['an empty section', 'classes:\nitems:\n', 'classes:\n  a: { stats: { life: 5 } }\nitems:\n'],
  ['an empty entry', 'classes:\n  a: # soon\n', 'classes:\n  a: { stats: { life: 5 } } # soon\n'],
  [
    'an anchor',
    'classes:\n  a: &a { stats: { life: 4 } }\n  b: *a\n',
    'classes:\n  a: &a { stats: { life: 5 } }\n  b: { stats: { life: 4 } }\n',
  ],
  [
    'an alias',
    'classes:\n  b: &b { stats: { life: 4 } }\n  a: *b\n',
    'classes:\n  b: &b { stats: { life: 4 } }\n  a: { stats: { life: 5 } }\n',
  ],
  [
    'a merge key',
    'classes:\n  b: &b { stats: { life: 4 } }\n  a: { <<: *b }\n',
    'classes:\n  b: &b { stats: { life: 4 } }\n  a: { <<: *b, stats: { life: 5 } }\n',
  ],
  [
    'a bracket under its key',
    'classes: {\n  b: {} # old\n}\nitems:\n',
    'classes: {\n  b: {}, # old\n  a: { stats: { life: 5 } }\n}\nitems:\n',
  ],
])('saves into %s', (_, text, expected) => {
  expect(edited(text, 'classes.a', { stats: { life: 5 } })).toBe(expected);
});

test("a new entry goes to its section's file, and other files keep their bytes", () => {
  const files = { 'a.yaml': 'items: {  x: {slot: y}}', 'gear/items.yaml': 'items:\n  z: { slot: y }\n' };
  const edits = [
    { path: ['items', 'v1.2'], value: { slot: 'y' } },
    { path: 'spells.spark.power', value: 5 },
  ];
  expect(editPack(parsePack(files), edits)).toEqual({
    'a.yaml': files['a.yaml'],
    'gear/items.yaml': 'items:\n  z: { slot: y }\n  v1.2: { slot: y }\n',
    'spells.yaml': 'spells:\n  spark: { power: 5 }\n',
  });
});

test('a path to no known field is refused', () => {
  expect(refusalOf(() => edited(SAMPLE, 'skills.jab.radius', 2))).toMatchObject([{ code: 'unknown-field' }]);
});

test('any entry can be saved over any other, in any layout', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.constantFrom(1, 2, null, true, 'a', '5%', 'two\nlines\n'),
        fc.string({ unit: 'binary', maxLength: 4 }),
        fc.string({ maxLength: 4 }),
      ),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('p', 'q', 'r', 's t', '<<'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const layouts = fc.constantFrom(
    ['pack.json', (pack) => JSON.stringify(pack)],
    ['pack.json', (pack) => JSON.stringify(pack, null, '\t')],
    ['pack.yaml', (pack) => JSON.stringify(pack, null, 2).replaceAll('\n', ' # note\n')],
    ['pack.yaml', (pack) => dump(pack)],
    ['pack.yaml', (pack) => dump(pack, { seqNoIndent: true, noRefs: true })],
    ['pack.yaml', (pack) => dump(pack, { flowLevel: 3, indent: 4 })],
  );
  fc.assert(
    fc.property(value, value, layouts, (before, after, [name, write]) => {
      const text = write({ imprints: { a: { notes: before }, b: { notes: before } } });
      const saved = edited(text, 'imprints.a', { notes: after }, name);
      const read = name.endsWith('json') ? JSON.parse(saved) : load(saved);
      expect(read.imprints.b.notes).toEqual(before);
      expect(new WrittenDocument(saved, name).written.imprints.a).toEqual({ notes: after });
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 1000) },
  );
});

describe('on disk', () => {
  test('a folder is read at any depth, without hidden files, schemas or a circle of links', async () => {
    const folder = folderWith({
      'a.YML': '\uFEFF1',
      'b/c/d.json': '2',
      '.git/e.yaml': '',
      'pack.schema.json': '',
      'notes.md': '',
    });
    symlinkSync(folder, join(folder, 'b/loop'), 'junction');
    expect(await readPackFiles(folder)).toEqual({ 'a.YML': '\uFEFF1', 'b/c/d.json': '2' });
    expect(await readPackFiles(join(folder, 'b/c/d.json'))).toEqual({ 'd.json': '2' });
  });

  test('what cannot be read is refused with the cause', async () => {
    const folder = folderWith({});
    await expect(readPackFiles(folder)).rejects.toThrow('has no .yaml');
    await expect(readPackFiles(join(folder, 'a.yaml'))).rejects.toThrow('no such file');
    writeFileSync(join(folder, 'a.yaml'), Buffer.from('name: é', 'latin1'));
    await expect(readPackFiles(folder)).rejects.toThrow('not UTF-8');
  });

  test('only changed files are written, and they keep their mode', async () => {
    const before = { 'a.yaml': '1', 'b.yaml': '2' };
    const folder = folderWith(before);
    chmodSync(join(folder, 'a.yaml'), 0o600);
    const after = { ...before, 'a.yaml': '3', 'c/d.yaml': '4' };
    expect(await writePackFiles(folder, before, after)).toEqual(['a.yaml', 'c/d.yaml']);
    expect(await readPackFiles(folder)).toEqual(after);
    expect(statSync(join(folder, 'a.yaml')).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['cannot be written', { 'b.yaml/c.yaml': '' }],
    ['is outside the pack', { '../c.yaml': '' }],
    ['was changed by someone else', { 'b.yaml': '' }],
  ])('nothing is saved if one file %s', async (_, more) => {
    const folder = join(folderWith({ 'pack/a.yaml': '1', 'pack/b.yaml': '2' }), 'pack');
    await expect(writePackFiles(folder, { 'a.yaml': '1' }, { 'a.yaml': '3', ...more })).rejects.toThrow(
      /[bc]\.yaml/,
    );
    expect(readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe('1');
    expect(readdirSync(folder)).toEqual(['a.yaml', 'b.yaml']);
  });
});
