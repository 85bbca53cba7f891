import { exportWorkbook, resolvedPack, SECTION_NAMES, updateSheets } from '@quintain/catalog';
import { expect, test } from 'vitest';
import { catalogOf } from './packs';
import { csvOf, importCsv, mapFile } from './sheets';

const PACK = `stats:
  strength: {}
  attack_power: { base: 2 * strength + 3 * level }
  blockChance: { unit: percent, max: 75% }
damageTypes:
  holy: {}
resources:
  rage: { max: 100, start: 0, every: 2s }
curves:
  growth: { 1: 80, 1.5: 90, 60: 4000 }
  luck: { 1: 5%, 60: 20% }
tables:
  swing:
    - { name: miss, chance: 8%, lands: false }
    - { name: block, chance: target.blockChance, damage: [40%, 60%] }
statuses:
  hush: { kind: silence, duration: 2s, diminishes: {} }
  daze: { kind: stun, duration: 1s, diminishes: { group: control } }
skills:
  smite:
    form: strike
    time: 'clamp(2s - level * 10ms, 1s, 2s)'
    cost: { rage: 15 }
    tables: [swing]
    applies: [{ status: hush }]
    damage: { holy: 0.45 * attack_power + 20, fire: ['min(level, 5)', 'curve(growth, level)'] }
  great_smite: { extends: smite, cooldown: 6s, applies: [] }
sets:
  vows: { bonuses: [{ count: 2, modifiers: [{ stat: strength, increased: 10% }] }] }
items:
  band: { slot: ring, set: vows, modifiers: [{ stat: strength, flat: 5 }] }
builds:
  novice: { items: [band], skills: [{ skill: smite, when: rage >= 15 }] }
  knight:
    stats: { strength: 40 }
    items: [band, { id: band, when: level >= 10 }]
    skills: [{ skill: great_smite }]
`;
const FILES = { 'pack.yaml': PACK };

test("a pack's own game goes out and comes back unchanged, and can be rebuilt from its workbook", async () => {
  const catalog = catalogOf(PACK);
  for (const section of SECTION_NAMES)
    expect(await importCsv(FILES, 'a.csv', csvOf(catalog, section), { section })).toMatchObject({
      files: FILES,
      diagnostics: [],
    });
  const bytes = await exportWorkbook(catalog, {});
  const rebuilt = await importCsv({ 'pack.yaml': '' }, 'game.xlsx', bytes);
  expect(rebuilt.diagnostics).toEqual([]);
  expect(resolvedPack(catalogOf(rebuilt.files))).toEqual(resolvedPack(catalog));

  const tuned = catalogOf(PACK, {
    'builds.novice.skills.0.level': 3,
    'statuses.hush.duration': '3s',
    'builds.knight.stats.strength': 45,
  });
  const updated = await updateSheets(tuned, { name: 'game.xlsx', bytes }, {});
  expect(resolvedPack(catalogOf((await importCsv(FILES, 'game.xlsx', updated.bytes)).files))).toEqual(
    resolvedPack(tuned),
  );
});

test('an engine gets a formula as text', () => {
  expect(resolvedPack(catalogOf(PACK))).toMatchObject({
    stats: { attack_power: { base: '2 * strength + 3 * level' }, blockChance: { max: 0.75 } },
    resources: { rage: { every: 2 } },
    curves: { growth: { 1.5: 90 } },
    tables: { swing: [{ chance: 0.08 }, { chance: 'target.blockChance', damage: [0.4, 0.6] }] },
    skills: {
      great_smite: {
        cooldown: 6,
        time: 'clamp(2s - level * 10ms, 1s, 2s)',
        damage: { fire: ['min(level, 5)', 'curve(growth, level)'] },
      },
    },
  });
});

test('a cell may hold a formula with commas, and a range is never taken for one', async () => {
  const map = mapFile('{ section: skills, columns: { Holy: damage.holy, Fire: damage.fire } }');
  const { files } = await importCsv(FILES, 'a.csv', 'id,Holy,Fire\nsmite,"clamp(strength, 1, 2)",40 - 60\n', {
    map,
  });
  expect(resolvedPack(catalogOf(files)).skills).toMatchObject({
    smite: { damage: { holy: ['clamp(strength, 1, 2)', 'clamp(strength, 1, 2)'], fire: [40, 60] } },
  });
});

test.each([
  ['id,damage.holy\nsmite,80/120/160\n', 'could be a value for each rank'],
  ['id,cooldown\nsmite,12s / 11s / 10s\n', 'could be a value for each rank'],
  ['id,cooldown\nsmite,12/11\n', 'could be a value for each rank'],
  ['id,cost.rage\nsmite,4 - 6\n', 'looks like two values, but there is room for one'],
  ['id,damage.fire\nsmite,"[min(level, 3), 9]"\n', 'needs quotes around it'],
  ['id,firstAfter (ms)\nsmite,"[10 * level, 900]"\n', 'does not reach into "10 * level"'],
  ['id,20,section\nluck,6,curves\n', "Cell B2: The curve's other points have a unit"],
])('refuses %j', async (csv, message) => {
  await expect(importCsv(FILES, 'a.csv', csv)).rejects.toThrow(message);
});

test("a column's scale is never left off a formula, and its share reaches a modifier", async () => {
  const map = mapFile(`
- { section: skills, columns: { Holy: { path: damage.holy, scale: 2 } } }
- { section: items, columns: { Block: { path: modifiers.flat, unit: share, where: { stat: blockChance } } } }`);
  const read = (csv, section) => importCsv(FILES, 'a.csv', csv, { map, section });
  await expect(read('id,Holy\nsmite,10% * strength\n', 'skills')).rejects.toThrow('has a scale');
  const { files } = await read('id,Block\nband,0.05\n', 'items');
  expect(files['pack.yaml']).toContain('{ stat: blockChance, flat: 5% }');
});

const LEVELS = 'Level,Notes,HP,Crit (%)\n1,start,80,5\n10,,250,\n60,cap,4000,20\n';
const levelMap = mapFile('{ x: Level, columns: { HP: toughness, Crit (%): luck } }');

test('a level table has a column for each curve, both ways', async () => {
  const { files, diagnostics } = await importCsv(FILES, 'a.csv', LEVELS, { map: levelMap });
  expect(diagnostics).toEqual([]);
  expect(resolvedPack(catalogOf(files)).curves).toMatchObject({
    toughness: { 1: 80, 10: 250, 60: 4000 },
    luck: { 1: 0.05, 60: 0.2 },
  });
  expect((await importCsv(files, 'a.csv', LEVELS, { map: levelMap })).files).toEqual(files);

  const tuned = catalogOf(files, {
    'curves.toughness.10': 300,
    'curves.luck.10': '7.5%',
    'curves.luck.70': '25%',
  });
  const updated = await updateSheets(tuned, { name: 'a.csv', bytes: Buffer.from(LEVELS) }, { map: levelMap });
  expect(Buffer.from(updated.bytes).toString()).toBe(LEVELS.replace('10,,250,', '10,,300,7.5'));
  expect(updated.diagnostics).toMatchObject([{ message: expect.stringContaining('"luck.70"') }]);
  expect(csvOf(tuned, 'curves', { map: levelMap })).toBe(
    'Level,HP,Crit (%)\n1,80,5\n10,300,7.5\n60,4000,20\n70,,25\n',
  );
});

test.each([
  [`${LEVELS}10.0,,1,1\n`, 'Cell A5: "10.0" is also in row 3'],
  [`${LEVELS}Total,,1,1\n`, 'Cell A5: "Total" is not a number'],
])('a level table needs a number of its own in each row', async (csv, message) => {
  await expect(importCsv(FILES, 'a.csv', csv, { map: levelMap })).rejects.toThrow(message);
});

test('a level table, or a layout with an id and little else that is known, is offered a map', async () => {
  await expect(importCsv(FILES, 'a.csv', LEVELS)).rejects.toMatchObject({
    map: 'section: curves\nx: Level\ncolumns:\n  Notes: notes\n  HP: hp\n  Crit (%): crit\n',
  });
  const guns = 'label,id,tier,spin,kick,ammo\n#Guns,,,,,\n#Old,,,,,\nGun,gun,1,2,3,4\n';
  await expect(importCsv(FILES, 'a.csv', guns, { section: 'skills' })).rejects.toMatchObject({
    diagnostics: [{ message: expect.stringContaining('no id. So it is with 1 more') }],
    map: expect.stringContaining("skip: ''"),
  });
});
