import { exportCsv, resolvedPack, updateSheets } from '@quintain/catalog';
import { expect, test } from 'vitest';
import { catalogOf, refusalOf, SAMPLE } from './packs';
import { csvOf, importCsv, mapFile } from './sheets';

const FILES = { 'pack.yaml': SAMPLE };
const SPELLS = `Spring spells,,,,,,
Key,Icon,Frames,Crit,Low,High,Kind
# fire,,,,,,
ember,"ember, large.png",7,0.05,30,45,Bolt
poke,poke.png,60,0,10,10,
`;
const map = mapFile(`
section: skills
id: Key
skip: '#*'
defaults: { form: strike }
columns:
  Frames: { path: time, unit: s, scale: 1/60 }
  Crit: { path: critChance, unit: share }
  Low: damage.fire.0
  High: damage.fire.1
  Kind: { path: form, values: { Bolt: projectile, Melee: strike } }
`);

async function updated(catalog, csv, options) {
  const { bytes, diagnostics } = await updateSheets(
    catalog,
    { name: 'sheet.csv', bytes: Buffer.from(csv) },
    options,
  );
  return { text: Buffer.from(bytes).toString(), diagnostics };
}

test("a map reads a studio's own layout, and a second import changes nothing", async () => {
  const { files, diagnostics } = await importCsv(FILES, 'sheet.csv', SPELLS, { map });
  expect(diagnostics).toEqual([]);
  expect(resolvedPack(catalogOf(files)).skills).toMatchObject({
    ember: { form: 'projectile', time: 0.116667, critChance: 0.05, damage: { fire: [30, 45] } },
    poke: { form: 'strike', time: 1, critChance: 0, damage: { fire: [10, 10] } },
  });
  expect((await importCsv(files, 'sheet.csv', SPELLS, { map })).files).toEqual(files);
  expect((await updated(catalogOf(files), SPELLS, { map })).text).toBe(SPELLS);
});

test('export changes only the mapped cells that differ', async () => {
  const { files } = await importCsv(FILES, 'sheet.csv', SPELLS, { map });
  const set = {
    'skills.ember.time': '183333us',
    'skills.ember.critChance': '12.5%',
    'skills.ember.form': 'strike',
  };
  const { text, diagnostics } = await updated(catalogOf(files, set), SPELLS.replaceAll('\n', '\r\n'), {
    map,
  });
  expect(text).toBe(SPELLS.replace('7,0.05,30,45,Bolt', '11,0.125,30,45,Melee').replaceAll('\n', '\r\n'));
  expect(diagnostics[0].message).toContain('"jab", "splash"');
  expect((await updated(catalogOf(files), SPELLS, { map, addRows: true })).text).toBe(
    `${SPELLS}jab,,30,0,,,Melee\nsplash,,60,0,,,Bolt\n`,
  );
});

test('a sheet with decimal commas gets them back', async () => {
  const { text } = await updated(
    catalogOf(SAMPLE, { 'skills.jab.time': '1125ms' }),
    'id;time (s);notes\njab;0,5;x\nsplash;;\n',
    { section: 'skills' },
  );
  expect(text).toBe('id;time (s);notes\njab;1,1250;x\nsplash;;\n');
});

test('a sheet in our own layout gains the rows and columns that it lacks', async () => {
  const set = { 'supports.reach': { scope: 'entity' }, 'supports.heft.modifiers.0.more': '35%' };
  const { text } = await updated(catalogOf(SAMPLE, set), csvOf(catalogOf(SAMPLE), 'supports'), {});
  expect(text.split('\n').slice(1)).toEqual([
    'heft,damage,35%,speed,-7.5%,supports,',
    'reach,,,,,supports,entity',
    '',
  ]);
});

test("one section is never exported into another's sheet", async () => {
  const catalog = catalogOf(SAMPLE);
  for (const csv of [csvOf(catalog, 'skills'), 'id,name\njab,Jab\n'])
    await expect(updated(catalog, csv, { section: 'items' })).rejects.toThrow(
      'not items. Export to another file.',
    );
});

test('mapped columns hold final values, and bring back no default or inherited one', async () => {
  const monsters = mapFile(
    '{ section: monsters, id: Name, columns: { HP: stats.life, AC: stats.armor, IQ: { path: iq, unit: "%" }, Move: skills.0.skill, Rank: skills.0.level } }',
  );
  const { csv } = exportCsv(catalogOf(SAMPLE), { map: monsters });
  expect(csv).toBe('Name,HP,AC,IQ,Move,Rank\neel,800,,100,jab,20\nold_eel,800,50,100,jab,20\n');
  expect((await importCsv(FILES, 'sheet.csv', csv, { map: monsters })).files).toEqual(FILES);
  const heirFirst = 'Name,HP,AC,IQ,Move,Rank\nold_eel,800,50,100,jab,20\neel,900,,100,jab,20\n';
  const { monsters: after } = resolvedPack(
    catalogOf((await importCsv(FILES, 'sheet.csv', heirFirst, { map: monsters })).files),
  );
  expect(after).toMatchObject({ eel: { stats: { life: 900 } }, old_eel: { stats: { life: 800 } } });
});

test('`where` adds, changes and removes a modifier, in the rows that `only` picks', async () => {
  const supports = mapFile(`
    section: supports
    only: { Type: gem }
    empty: '-'
    columns:
      Might: { path: modifiers.more, unit: '%', where: { stat: damage } }
      Speed: { path: modifiers.more, unit: '%', where: { stat: speed } }
      Haste: { path: modifiers.increased, unit: '%', where: { stat: speed } }`);
  const csv = 'id,Type,Might,Speed,Haste\nheft,Gem,-,-5,12\noar,tool,1,1,1\n';
  const { files } = await importCsv(FILES, 'sheet.csv', csv, { map: supports });
  expect(resolvedPack(catalogOf(files)).supports).toEqual({
    heft: expect.objectContaining({
      modifiers: [
        expect.objectContaining({ stat: 'speed', more: -0.05 }),
        expect.objectContaining({ stat: 'speed', increased: 0.12 }),
      ],
    }),
  });
  expect((await updated(catalogOf(SAMPLE), csv, { map: supports })).text).toBe(
    csv.replace('-,-5,12', '30,-7.5,'),
  );
});

test.each([
  ['columns: { Frame: time }', 'sheet.csv has no column "Frame". Did you mean "Frames"?'],
  ['columns: { Frames: tyme }', 'Did you mean "time"?'],
  ['columns: { Frames: { path: time, unit: ticks } }', 'columns.Frames.unit'],
  ['colums: {}', 'There is no field "colums"'],
])('the map %s is refused at its line', async (text, message) => {
  const bad = mapFile(`section: skills\nid: Key\n${text}`);
  await expect(importCsv(FILES, 'sheet.csv', SPELLS, { map: bad })).rejects.toMatchObject({
    diagnostics: expect.arrayContaining([
      expect.objectContaining({ file: 'map.yaml', line: 3, message: expect.stringContaining(message) }),
    ]),
  });
});

test('a sheet that is not understood gives a map that works', async () => {
  const csv = 'Skill Key,Cooldown (s),Time,Notes\njab,4,500,fast\n';
  const refusal = await importCsv(FILES, 'skills.csv', csv).catch((error) => error);
  expect(refusal.map).toContain('# Time: { path: time, unit: s or ms } # 500');
  const { changes } = await importCsv(FILES, 'skills.csv', csv, { map: mapFile(refusal.map) });
  expect(changes).toMatchObject([{ path: 'skills.jab.cooldown', after: '4s' }]);
});

test('UTF-16 is read, and written back', async () => {
  const encoded = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  const sheet = encoded('id\tname\njab\tÉclair\nsplash\t\n');
  expect((await importCsv(FILES, 'skills.txt', sheet)).changes).toMatchObject([{ after: 'Éclair' }]);
  const { bytes } = await updateSheets(catalogOf(SAMPLE), { name: 'skills.txt', bytes: sheet }, {});
  expect(bytes).toEqual(encoded('id\tname\njab\tQuick Jab\nsplash\t\n'));
});

test('an engine gets seconds, shares and units, with all that is inherited or its own', () => {
  expect(
    resolvedPack(
      catalogOf(SAMPLE.replace('sound: jab.ogg', 'sound: { file: jab.ogg, gain: 0.50, take: 007 }')),
    ),
  ).toMatchObject({
    balance: { critMultiplier: 1.75, caps: { moreMultipliers: 5, supportSlots: 9 } },
    tags: ['spear'],
    spells: { flame: { school: 'fire' } },
    skills: {
      jab: {
        name: 'Quick Jab',
        time: 0.5,
        range: 2,
        applies: [{ chance: 0.25 }],
        sound: { file: 'jab.ogg', gain: 0.5, take: '007' },
      },
    },
    monsters: { old_eel: { archetype: 'brute', stats: { life: 800, armor: 50 } } },
    parties: { crew: { members: [{ at: [0, 1] }, { at: [0, -1] }] } },
  });
  expect(refusalOf(() => resolvedPack(catalogOf(SAMPLE.replace('500ms', 'soon'))))[0].path).toBe(
    'skills.jab.time',
  );
});

test('brackets that are no unit stay part of a heading, and a flag may be 1 or 0', async () => {
  const map = mapFile(`
section: skills
columns: { Damage (min): damage.physical.0, Damage (H): damage.physical.1, Wait (min): cooldown, Moves: whileMoving }`);
  const csv = 'id,Damage (min),Damage (H),Wait (min),Moves\njab,5,9,2,1\n';
  const { files } = await importCsv(FILES, 'a.csv', csv, { map });
  expect(resolvedPack(catalogOf(files)).skills).toMatchObject({
    jab: { damage: { physical: [5, 9] }, cooldown: 120, whileMoving: true },
  });
  const still = catalogOf(files, { 'skills.jab.whileMoving': false });
  expect((await updated(still, csv, { map })).text).toBe(csv.replace('2,1', '2,0'));
});
