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
tables:
  swing:
    - { name: miss, chance: 8%, lands: false }
    - { name: block, chance: target.blockChance, damage: [40%, 60%] }
skills:
  smite:
    form: strike
    time: 'clamp(2s - level * 10ms, 1s, 2s)'
    cost: { rage: 15 }
    tables: [swing]
    damage: { holy: 0.45 * attack_power + 20, fire: ['min(level, 5)', 'curve(growth, level)'] }
  great_smite: { extends: smite, cooldown: 6s }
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

  const tuned = catalogOf(PACK, { 'builds.novice.skills.0.level': 3, 'builds.knight.stats.strength': 45 });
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
