import { SECTION_NAMES } from '@quintain/catalog';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf, SAMPLE } from './packs';
import { csvOf, importCsv } from './sheets';

const FILES = { 'pack.yaml': SAMPLE };
const merged = async (csv, section = 'skills') =>
  (await importCsv(FILES, 'sheet.csv', csv, { section })).files['pack.yaml'];

test('a row is an entry, and a column a path', async () => {
  expect(csvOf(catalogOf(SAMPLE), 'supports')).toBe(
    'id,modifiers.0.stat,modifiers.0.more,modifiers.1.stat,modifiers.1.more,section\nheft,damage,30%,speed,-7.5%,supports\n',
  );
});

test('knobs, verbs and spells show their defaults too', async () => {
  const rows = async (section) => parse(csvOf(catalogOf(SAMPLE), section), { columns: true, objname: 'id' });
  expect(await rows('attacks')).toMatchObject({
    thrust: { damage: '110%', speed: '100%' },
    kick: { damage: '100%' },
  });
  expect(await rows('balance')).toMatchObject({
    'caps.moreMultipliers': { value: '5' },
    'slots.ring': { value: '2' },
  });
});

// own-game-sheets.test.ts has the other sections.
const SAMPLED = SECTION_NAMES.filter((section) => SAMPLE.includes(`\n${section}:`));

test.each(SAMPLED)('%s comes back unchanged, and can be rebuilt from its sheet', async (section) => {
  const catalog = catalogOf(SAMPLE);
  const without = SAMPLE.replace(new RegExp(`^${section}:.*\n(?: .*\n)*`, 'm'), '');
  expect(without).not.toBe(SAMPLE);
  for (const delimiter of [',', ';', '\t']) {
    const csv = csvOf(catalog, section, { delimiter });
    expect(await importCsv(FILES, 'sheet.csv', csv)).toMatchObject({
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
  ['a title with a cell that says ID', 'Sheet,ID,42\nid,time\njab,0.75s\n'],
  ['a title of fields and an ID', 'Name,ID,Spring\nid,time\njab,0.75s\n'],
  ['a range without its brackets, as it stands', 'id,time,damage.physical\njab,0.75s,"40,60"\n'],
  ['a quote inside a cell', 'id,time,notes\njab,0.75s,a 6" spike\n'],
  ['a unit in the heading', 'id,Time [s]\njab,0.75\n'],
  ['full-width brackets', 'id,time（s）\njab,0.75\n'],
  ['full-width digits', 'id,time (s)\njab,０．７５\n'],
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
  ['skills', 'id,damage.physical\njab,45-65\n', '[40, 60]', '[45, 65]'],
  ['skills', 'id,damage.cold\nsplash,1.125\n', 'cold: 90', 'cold: 1.125'],
  ['skills', 'id;damage.cold\nsplash;80,99\n', 'cold: 90', 'cold: 80.99'],
  ['skills', 'id,Time (ms),applies.0.chance (%)\njab,500,30\n', 'chance: 25%', 'chance: 30%'],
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
  ['id,name,time\nsplash,"two\nlines",1s\njab,,#REF!\n', 'Cell C3: The spreadsheet shows #REF!'],
  ['id,applies.0.status\njab,bled\n', 'Cell B2: There is no status "bled". Did you mean "bleed"?'],
  ['id,time\nkick,1s\n', 'Cell B2: form is required'],
  ['id,time\nJAB,1s\n', 'Cell A2: "JAB" could be a new entry'],
  ['id,time\njab,1s\njab,2s\n', 'Cell A3: "jab" is also in row 2.'],
  ['id,time\n,1s\n', 'Cell A2: This row has values but no id.'],
  ['id,time\njab,0,5s\n', 'Cell C2: This is past the last heading.'],
  ['id,time\njab\n', 'Cell B2: The row ends before this cell.'],
  ['id,time,Time\njab,1s,2s\n', 'Cell C1: There are two columns for time.'],
  ['id,time\njab,"1s\n', 'not valid CSV'],
  ['id\tcost.mana\tdamage.cold\nsplash\t12.000\t50,5\n', 'Cell B2: "12.000" could mean 12 or 12000.'],
  ['id\tcost.mana\nsplash\t12.500\n', 'could mean 12.5 or 12500'],
  ['id,cost.mana,time\nsplash,99.500,"0,5s"\n', 'could mean 99.5 or 99500'],
  ['id,cost.mana\nsplash,1.300\n', 'could mean 1.3 or 1300'],
  ['id,damage.fire\nsplash,12.000\n', 'could mean 12 or 12000'],
  ['id;damage.physical\njab;[12.000, 15.000]\n', '"12.000" could mean 12 or 12000'],
  ['id,damage.physical\njab,"45,65"\n', 'could mean 45.65 or [45, 65]'],
  ['id;damage.physical\njab;45,65\n', 'could mean 45.65 or [45, 65]'],
  ['id;damage.physical\njab;100 200\n', 'could mean 100200 or [100, 200]'],
  ['id,damage.cold\nsplash,"80,99"\n', 'could mean 80.99 or [80, 99]'],
  ['id,cost.mana\nsplash,4-6\n', 'looks like two values'],
  ['id,cooldown\nsplash,1s-2s\n', 'looks like two values'],
  ['id,cooldown (ms)\nsplash,900 - 10 * level\n', 'does not reach into'],
  ['id,damage.cold\nsplash,4/6/2026\n', 'looks like a date'],
  ['id,name\njab,#REF!\n', 'The spreadsheet shows #REF! here'],
  ['id,description,time\njab,"long blade,1s\nsplash,a 6" spike,2s\n', 'Cell B2: This opens a quote'],
  [
    'id,description,time\njab,"long blade,1s\nsplash,spike of 6",2s\n',
    'Cell B2: This seems to hold the next row',
  ],
  ['id,cost.mana,description\nsplash,1,250,\n', 'Cell D2: This is past the last heading.'],
  ['id,cost.mana,\nsplash,1,250\n', 'Cell C2: This is under no heading.'],
  ['id,time,cooldown\njab,3s\n', 'Cell C2: The row ends before this cell'],
  ['id,time,cooldown\njab,1s,2s\nid,cooldown,time\nsplash,1s,2s\n', 'Cell A3: This starts a second table'],
  ['id,applies.2.status\njab,soaked\n', 'Cell B2: A second import would change this list again.'],
  ['id,Swing Delay,Min Dmg\njab,3000,515\n', 'No column of sheet.csv is a field of skills.'],
  ['id,cost.mana (ms)\nsplash,5\n', "The column's unit is ms, which does not fit cost.mana."],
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
  const { files, diagnostics } = await importCsv(
    FILES,
    'sheet.csv',
    'id,form,cooldwn\njab,strike,1s\nsplash,projectile,2s\n',
  );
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
      const csv = csvOf(catalogOf(files), 'imprints', { delimiter });
      for (const cell of parse(csv, { delimiter }).flat())
        if (Number.isNaN(Number(cell))) expect(cell).not.toMatch(/^[-=+@]/);
      expect((await importCsv(files, 'sheet.csv', csv)).files).toEqual(files);
      const rebuilt = catalogOf((await importCsv({ 'pack.yaml': '' }, 'sheet.csv', csv)).files);
      expect(rebuilt.presentation('imprints', id)).toEqual({ name, labels: [name] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('clearing a list item is refused if a second import would clear the next', async () => {
  const csv = 'id,modifiers.0.stat,modifiers.0.more\nheft,,\n';
  await expect(merged(csv, 'supports')).rejects.toThrow('A second import would change this list again.');
});

test('changes of text are listed', async () => {
  const { changes } = await importCsv(FILES, 'skills.csv', 'id,name,labels\njab,Slow Jab,basic\n');
  expect(changes).toMatchObject([
    { path: 'skills.jab.name', before: 'Quick Jab', after: 'Slow Jab' },
    { path: 'skills.jab.labels', before: null, after: ['basic'] },
  ]);
});

test.each([
  ['point', '1.3'],
  ['comma', '1300'],
])('a stated decimal %s leaves no doubt', async (decimal, mana) => {
  const { files } = await importCsv(FILES, 'skills.csv', 'id;cost.mana\nsplash;1.300\n', { decimal });
  expect(files['pack.yaml']).toBe(SAMPLE.replace('mana: 1200', `mana: ${mana}`));
});
