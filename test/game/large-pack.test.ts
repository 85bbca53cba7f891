import { checkCatalog, linkScenario } from '@quintain/compiler';
import { expect, test } from 'vitest';
import { LARGE, largePack } from '../../scripts/bench/large-pack';
import { catalogOf } from '../catalog/packs';

const catalogWith = (entries) => catalogOf({ 'pack.json': JSON.stringify(largePack(entries)) });

test("the benchmarks' large pack is sound, has its size, and no two of its builds are alike", () => {
  expect(Object.values(largePack(500)).flatMap(Object.keys)).toHaveLength(500);
  const catalog = catalogWith(500);
  expect(checkCatalog(catalog)).toEqual([]);
  expect(new Set(catalog.ids('builds').map((id) => JSON.stringify(catalog.entry('builds', id)))).size).toBe(
    50,
  );
});

test('a fight is the same in a small pack and a large one', () => {
  const choice = { build: LARGE.party, encounter: LARGE.raid };
  expect(linkScenario(catalogWith(500), choice)).toEqual(linkScenario(catalogWith(50), choice));
});
