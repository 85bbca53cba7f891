import { loadCatalog, parsePack } from '@quintain/catalog';
import { SPELLS, VERBS } from '@quintain/mechanics';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BoltSpell } from '../../libs/mechanics/src/casting/bolt-spell';
import { SCHOOLS } from '../../libs/mechanics/src/casting/schools';
import { spellbook } from '../../libs/mechanics/src/casting/spellbook';
import { REGISTRY_FILE, registrySource } from '../../scripts/registry-source';

const bolt = (name, symbols) => new BoltSpell({ name, doc: '', symbols, numbers: {} });

test('the registry lists every file (if not, run `npm run registry`)', async () => {
  expect(readFileSync(REGISTRY_FILE, 'utf8')).toBe(await registrySource());
});

test.each([
  ['spells', SPELLS],
  ['attacks', VERBS],
])('the starter pack and the code name the same %s', async (section, registry) => {
  const files = await readPackFiles(STARTER_PACK);
  const shipped = Object.values(files).flatMap((text) => Object.keys(parse(text)[section] ?? {}));
  expect(shipped.toSorted()).toEqual([...registry.keys()].toSorted());
  const { diagnostics } = loadCatalog(parsePack(files));
  expect(diagnostics.filter(({ path }) => path.startsWith(`${section}.`))).toEqual([]);
});

test('a symbol belongs to one school', () => {
  const symbols = SCHOOLS.flatMap((school) => school.symbols);
  expect(new Set(symbols).size).toBe(symbols.length);
});

test('a recipe decides the school, and must come from one', () => {
  expect(bolt('sleet', ['mist', 'water']).school).toBe('tide');
  expect(() => bolt('steam', ['fire', 'water'])).toThrow('steam, [fire, water], must be symbols of one');
  expect(() => bolt('hush', [])).toThrow('one school');
  expect(() => bolt('glare', ['sun'])).toThrow('the school dawn has no damage type');
});

test('two spells cannot share a recipe, but may share its symbols in another order', () => {
  const sleet = bolt('sleet', ['mist', 'water']);
  expect(() => spellbook([sleet, bolt('hail', ['mist', 'water'])])).toThrow('sleet and hail have the same');
  expect(spellbook([sleet, bolt('hail', ['water', 'mist'])]).size).toBe(2);
});
