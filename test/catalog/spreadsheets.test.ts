import { exportCsv, importCsv, SECTION_NAMES } from '@quintain/catalog';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf, SAMPLE } from './packs';

const FILES = { 'pack.yaml': SAMPLE };
const merged = async (csv, section = 'skills') =>
  (await importCsv(FILES, 'sheet.csv', csv, section)).files['pack.yaml'];

test('a row is an entry, and a column a path', async () => {
  expect(await exportCsv(catalogOf(SAMPLE), 'supports')).toBe(
    'id,modifiers.0.stat,modifiers.0.more,modifiers.1.stat,modifiers.1.more,section\nheft,damage,30%,speed,-7.5%,supports\n',
  );
});

test('knobs, verbs and spells show their defaults too', async () => {
  const rows = async (section) =>
    parse(await exportCsv(catalogOf(SAMPLE), section), { columns: true, objname: 'id' });
  expect(await rows('attacks')).toMatchObject({
    thrust: { damage: '110%', speed: '100%' },
    kick: { damage: '100%' },
  });
  expect(await rows('balance')).toMatchObject({
    'caps.moreMultipliers': { value: '5' },
    'slots.ring': { value: '2' },
  });
});

test.each(SECTION_NAMES)('%s comes back unchanged, and can be rebuilt from its sheet', async (section) => {
  const catalog = catalogOf(SAMPLE);
  const without = SAMPLE.replace(new RegExp(`^${section}:.*\n(?: .*\n)*`, 'm'), '');
  expect(without).not.toBe(SAMPLE);
  for (const delimiter of [',', ';', '\t']) {
    const csv = await exportCsv(catalog, section, { delimiter });
    expect(await importCsv(FILES, 'sheet.csv', csv)).toEqual({
      section,
      files: FILES,
      changes: [],
      diagnostics: [],
    });
    const rebuilt = catalogOf((await importCsv({ 'pack.yaml': without }, 'sheet.csv', csv)).files);
    for (const id of catalog.ids(section))
      expect(rebuilt.held(section, id)).toEqual(catalog.held(section, id));
  }
});

test.each([
  ['commas', 'id,time\njab,0.75s\n'],
  ['semicolons and a decimal comma', 'id;time\njab;0,75s\n'],
  ['a number that was only restyled', 'id,time,cost.mana\njab,0.75s,\nsplash,,"1,200"\n'],
  ['tabs', 'id\ttime\njab\t0.75s'],
  ['a byte-order mark and CRLF', '\uFEFFid,time\r\njab,0.75s\r\n'],
  ['empty rows and columns', '\n,,,\n,id,time,\n\n,jab,0.75s,\n,,,\n'],
  ['a title', '"Skills", spring, draft, 2nd\n\nid;time\njab;0.75s\n'],
  ['headers in another case and order', ' TIME , Id\n0.75s , jab\n'],
  [
    'values that mean the same',
    'id,time,form,tags,cooldown,damage.physical\njab,0.75s,STRIKE,spear,0s,"[40.0, 60]"\n',
  ],
])('reads %s', async (_, csv) => {
  expect(await merged(csv)).toBe(SAMPLE.replace('500ms', '0.75s'));
});

test.each(['Crit Chance', 'crit_chance'])('the heading %s is a field', async (heading) => {
  const { changes } = await importCsv(FILES, 'skills.csv', `id,${heading}\njab,5%\n`);
  expect(changes).toMatchObject([{ path: 'skills.jab.critChance', after: '5%' }]);
});

test.each([
  ['skills', 'id,cooldown\nsplash,\n', '    cooldown: 3s\n', ''],
  ['skills', 'id,cost.mana\nsplash,\n', '    cost:\n      mana: 1200\n', ''],
  ['skills', 'id;cost.mana\nsplash;1.300,5\n', 'mana: 1200', 'mana: 1300.5'],
  ['skills', 'id,damage.physical.1\njab,70\n', '[40, 60]', '[40, 70]'],
  [
    'supports',
    'id,modifiers.1.stat,modifiers.1.more\nheft,,\n',
    '      # The price of it\n      - stat: speed\n        more: -7.5%\n',
    '',
  ],
  ['items', 'id,slot\noar,back\n', '20] } } }\n', '20] } } }\n  oar: { slot: back }\n'],
  ['monsters', 'id,iq\nold_eel,100%\n', 'armor: 50 } }', 'armor: 50 }, iq: 100% }'],
  [
    'balance',
    'id,value\ncaps.supportSlots,4\nmaxResist,75%\n',
    'Multipliers: 5 }',
    'Multipliers: 5, supportSlots: 4 }',
  ],
  ['tags', 'id\nhook\n', '\ntags: [spear]', '\ntags: [spear, hook]'],
])('%s from %j', async (section, csv, from, to) => {
  expect(await merged(csv, section)).toBe(SAMPLE.replace(from, to));
});

test.each([
  ['id,cost.mana\n\nsplash,"1,300"\n', 'Cell B3: "1,300" could mean 1.3 or 1300.'],
  ['id;cost.mana\nsplash;1.300\n', 'Cell B2: "1.300" could mean 1.3 or 1300.'],
  ['Title\nid,time,critChance\njab,1s,0.2\n', 'Cell C3: 0.2 needs a unit: it could mean 0.2% or 20%.'],
  ['id,name,time\nsplash,"two\nlines",1s\njab,,#REF!\n', 'Cell C3: This must be a time'],
  ['id,applies.0.status\njab,bled\n', 'Cell B2: There is no status "bled". Did you mean "bleed"?'],
  ['id,time\nkick,1s\n', 'Cell B2: form is required'],
  ['id,time\nJAB,1s\n', 'Cell A2: "JAB" could be a new entry'],
  ['id,time\njab,1s\njab,2s\n', 'Cell A3: "jab" is also in row 2.'],
  ['id,time\n,1s\n', 'Cell A2: This row has values but no id.'],
  ['id,time\njab,0,5s\n', 'Cell C2: This is past the last heading.'],
  ['id,time\njab\n', 'Cell B2: The row ends before this cell.'],
  ['id,time,Time\njab,1s,2s\n', 'Cell C1: There are two columns for time.'],
  ['id,time\njab,"1s\n', 'not valid CSV'],
  ['skill,time\njab,1s\n', 'a column named id'],
])('refuses %j', async (csv, message) => {
  await expect(merged(csv)).rejects.toThrow(message);
});

test('a bad cell is told alone, without all that it would drop', async () => {
  await expect(merged('id,cooldown\nsplash,soon\n')).rejects.toMatchObject({
    diagnostics: [{ line: 2, column: 2 }],
  });
  await expect(importCsv(FILES, 'sheet.csv', 'id,section\njab,skils')).rejects.toThrow(
    'Cell B2: There is no section',
  );
});

test('a column that is no path is ignored, with a warning', async () => {
  const { files, diagnostics } = await importCsv(FILES, 'sheet.csv', 'id,cooldwn\njab,1s\nsplash,2s\n');
  expect(files).toEqual(FILES);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('Did you mean "cooldown"?') },
  ]);
});

test("the section comes from the file's name or its ids, and is never guessed", async () => {
  expect((await importCsv(FILES, 'New items (2).csv', 'id,slot\noar,back')).section).toBe('items');
  await expect(importCsv(FILES, 'sheet.csv', 'id,slot\noar,back')).rejects.toThrow('--section');
  await expect(importCsv(FILES, 'sheet.csv', 'id,name\njab,a\npike,b')).rejects.toThrow('skills or items');
});

test('any text stays text in a spreadsheet, and comes back unchanged', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`=+-@'",;\t\n a1é[`.split('')), minLength: 1 })
    .filter((made) => made === made.trim());
  await fc.assert(
    fc.asyncProperty(text, text, fc.constantFrom(',', ';', '\t'), async (id, name, delimiter) => {
      const files = { 'pack.json': JSON.stringify({ imprints: { [id]: { name, labels: [name] } } }) };
      const csv = await exportCsv(catalogOf(files), 'imprints', { delimiter });
      for (const cell of parse(csv, { delimiter }).flat())
        if (Number.isNaN(Number(cell))) expect(cell).not.toMatch(/^[-=+@]/);
      expect((await importCsv(files, 'sheet.csv', csv)).files).toEqual(files);
      const rebuilt = catalogOf((await importCsv({ 'pack.yaml': '' }, 'sheet.csv', csv)).files);
      expect(rebuilt.presentation('imprints', id)).toEqual({ name, labels: [name] });
    }),
    { seed: 1, numRuns: 300 },
  );
});
