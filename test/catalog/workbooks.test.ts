import { exportWorkbook, updateSheets } from '@quintain/catalog';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { catalogOf, SAMPLE } from './packs';
import { importCsv as importFile } from './sheets';

const FILES = { 'pack.yaml': SAMPLE };
const SHEET = 'xl/worksheets/sheet1.xml';
const percent = (value) => ({ value, style: { numFmt: '0.0%' } });
const formula = (text, result) => ({ formula: text, formulaResult: result });

/** A cell that is an object has a format or a formula. */
function workbook(sheets, extras = {}) {
  const isRich = (cell) => cell?.constructor === Object;
  return writeXlsx({
    sheets: Object.entries<any[][]>(sheets).map(([name, rows]) => ({
      name,
      rows: rows.map((row) => row.map((cell) => (isRich(cell) ? null : cell))),
      cells: new Map(
        rows.flatMap((row, y) =>
          row.flatMap((cell, x) => (isRich(cell) ? [[`${y},${x}`, cell] as const] : [])),
        ),
      ),
      ...extras,
    })),
  });
}

const withPart = (bytes, path, content) => zipSync({ ...unzipSync(bytes), [path]: content }, { level: 1 });

test('a whole pack goes out and comes back unchanged, and can be rebuilt', async () => {
  const catalog = catalogOf(SAMPLE);
  const bytes = await exportWorkbook(catalog, {});
  expect(await importFile(FILES, 'game.xlsx', bytes)).toMatchObject({
    files: FILES,
    changes: [],
    diagnostics: [],
  });
  expect((await updateSheets(catalog, { name: 'game.xlsx', bytes }, {})).cells).toBe(0);
  const rebuilt = await importFile({ 'pack.yaml': '' }, 'game.xlsx', bytes);
  for (const section of rebuilt.sections)
    for (const id of catalog.ids(section))
      expect(catalogOf(rebuilt.files).held(section, id)).toEqual(catalog.held(section, id));
});

test('formulas, percentages and merged cells are read as they show', async () => {
  const rows = [
    ['id', 'critChance', 'cost.mana', 'cooldown (s)'],
    ['jab', percent(0.07), formula('0.1+0.2', 0.1 + 0.2), 1.125],
    ['splash', { value: '3%' }, formula('1-1', 0), null],
  ];
  const merges = [{ startRow: 1, endRow: 2, startCol: 3, endCol: 3 }];
  const { changes, diagnostics } = await importFile(
    FILES,
    'a.xlsx',
    await workbook({ Notes: [['Hello']], Skills: rows }, { merges }),
  );
  expect(Object.fromEntries(changes.map(({ path, after }) => [path, after]))).toEqual({
    'skills.jab.critChance': '7%',
    'skills.jab.cost.mana': 0.3,
    'skills.jab.cooldown': '1.125s',
    'skills.splash.critChance': '3%',
    'skills.splash.cost.mana': 0,
    'skills.splash.cooldown': '1.125s',
  });
  expect(diagnostics).toMatchObject([{ file: 'a.xlsx[Notes]' }]);
});

test.each([
  [{ value: 46000, style: { numFmt: 'd-mmm' } }, 'took this for a date'],
  [{ formula: 'A1' }, 'no stored value'],
  [{ value: 5, style: { numFmt: '0"%"' } }, 'needs a unit'],
])('the cell %j is refused', async (cell, message) => {
  const bytes = await workbook({
    skills: [
      ['id', 'critChance'],
      ['jab', cell],
    ],
  });
  await expect(importFile(FILES, 'a.xlsx', bytes)).rejects.toThrow(new RegExp(`Cell B2: .*${message}`));
});

test('an export into a workbook keeps its formats, its formulas and its other parts', async () => {
  const rows = [
    ['id', 'critChance', 'time (ms)', 'Twice', 'name'],
    ['jab', percent(0.5), 900, formula('C2*2', 1800), null],
  ];
  const bytes = withPart(await workbook({ skills: rows }), 'xl/charts/chart1.xml', strToU8('<chart/>'));
  const catalog = catalogOf(SAMPLE, {
    'skills.jab.critChance': '12.5%',
    'skills.jab.name': '=A1 <&> $& _x0041_',
  });
  const updated = (await updateSheets(catalog, { name: 'a.xlsx', bytes }, {})).bytes;
  const [sheet] = (await readXlsx(updated, { readStyles: true })).sheets;
  expect(sheet.rows.slice(1)).toEqual([
    ['jab', 0.125, 500, 1800, '=A1 <&> $& _x0041_'],
    ['splash', null, null, null, null],
  ]);
  expect(sheet.cells.get('1,1').style.numFmt).toBe('0.0%');
  expect([sheet.cells.get('1,3').formula, sheet.cells.get('1,4')?.formula]).toEqual(['C2*2', undefined]);
  expect(unzipSync(updated)['xl/charts/chart1.xml']).toEqual(strToU8('<chart/>'));
});

test('a formula is never overwritten', async () => {
  const bytes = await workbook({
    skills: [
      ['id', 'time (ms)'],
      ['jab', formula('2*450', 900)],
    ],
  });
  await expect(updateSheets(catalogOf(SAMPLE), { name: 'a.xlsx', bytes }, {})).rejects.toThrow(
    'Cell B2: This formula gives "900", but the pack has "500".',
  );
});

test('any text stays text in a workbook, and comes back unchanged', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`=+@'"<&%\n 01é\u0007`.split(''), '_x0041_'), minLength: 1 })
    .filter((made) => made === made.trim());
  await fc.assert(
    fc.asyncProperty(text, text, async (id, name) => {
      const files = { 'pack.json': JSON.stringify({ imprints: { [id]: { name } } }) };
      const bytes = await exportWorkbook(catalogOf(files), { section: 'imprints' });
      expect(Buffer.from(unzipSync(bytes)[SHEET]).toString()).not.toContain('<f>');
      expect((await readXlsx(bytes)).sheets[0].rows[1]).toEqual([id, name, 'imprints']);
      expect((await importFile(files, 'a.xlsx', bytes)).files).toEqual(files);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a workbook past a limit, or broken, is refused', async () => {
  const small = await workbook({ skills: [['id']] });
  const refused = (bytes) => importFile(FILES, 'a.xlsx', bytes).catch((error) => error.diagnostics[0]);
  const stating = (size) => {
    const bytes = Buffer.from(withPart(small, 'z.bin', new Uint8Array(100_000)));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const far = strToU8(
    '<worksheet><sheetData><row r="900000"><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>',
  );
  expect(await refused(Buffer.alloc(2 ** 24 + 1))).toMatchObject({ code: 'limit-exceeded' });
  expect((await refused(stating(2 ** 28))).message).toContain('128 MB, once unpacked');
  expect((await refused(withPart(small, SHEET, far))).message).toContain('as far as XFD900000');
  expect(await refused(stating(10))).toMatchObject({ code: 'syntax' });
  expect(await refused(small.subarray(0, 500))).toMatchObject({ code: 'syntax' });
});

test("LibreOffice's TRUE() is a value, which an export may change", async () => {
  const bytes = await workbook({
    skills: [
      ['id', 'whileMoving'],
      ['jab', formula('TRUE()', 1)],
    ],
  });
  const { files, changes } = await importFile(FILES, 'a.xlsx', bytes);
  expect(changes).toMatchObject([{ path: 'skills.jab.whileMoving', after: true }]);
  const still = catalogOf(files, { 'skills.jab.whileMoving': false });
  const updated = await updateSheets(still, { name: 'a.xlsx', bytes }, {});
  expect((await importFile(files, 'a.xlsx', updated.bytes)).changes).toMatchObject([{ after: false }]);
});
