import { editPack, loadCatalog, packTables, parsePack, SECTION_NAMES, writtenEntry } from '@quintain/catalog';
import { of } from '@quintain/model';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DraftPack, SavedPack } from '../../apps/dashboard/src/editor/draft/draft-pack';
import { scaleOf } from '../../apps/dashboard/src/editor/fields/quantity';
import { readWritten } from '../../apps/dashboard/src/forms/draft';

function savedPack(files) {
  const catalog = loadCatalog(parsePack(files));
  const entries = SECTION_NAMES.flatMap((section) =>
    catalog
      .definedIds(section)
      .map((id) => ({ section, id, written: writtenEntry(catalog, section, id).own })),
  );
  return new SavedPack(packTables(), { version: 'v', entries, diagnostics: [] });
}

const filesOf = (builds) => ({ 'pack.json': JSON.stringify({ builds }, null, 2) });
const IDS = ['a', 'a.b', 'constructor', '__proto__', '7'];
const some = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
const build = some({
  name: fc.constantFrom('x', '12', 'true', '<b>'),
  stats: some({ life: fc.nat(3), resist: some({ fire: fc.constantFrom('1%', '2%') }) }),
  items: fc.array(fc.constantFrom('p', 'q'), { maxLength: 3 }),
  skills: fc.array(some({ level: fc.nat(2), unknown: fc.nat(1) }), { maxLength: 3 }),
});
const builds = fc.array(fc.tuple(fc.constantFrom(...IDS), build)).map((pairs) => new Map(pairs));

function drafted(saved, wanted) {
  return IDS.reduce(
    (pack, id) => new DraftPack(saved, pack.with({ section: 'builds', id }, wanted.get(id)).changed),
    new DraftPack(saved),
  );
}

it('sends edits that make the pack just what the editor showed', () => {
  fc.assert(
    fc.property(builds, builds, (before, wanted) => {
      const files = filesOf(Object.fromEntries(before));
      const edits = JSON.parse(JSON.stringify(drafted(savedPack(files), wanted).edits()));
      const after = savedPack(editPack(parsePack(files), edits));
      for (const id of IDS) expect(after.value({ section: 'builds', id })).toEqual(wanted.get(id));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  [of.percent({ min: 0, max: 10_000 }), '75%', '80 %', { min: 0, max: 100, step: 1, value: 80 }, '2%'],
  [of.percent(), '0%', '-5%', { min: -100, max: 100, step: 1, value: -5 }, '2%'],
  [of.period(), '10ms', '0.02s', { min: 1, max: 30, step: 0.1, value: 20 }, '2ms'],
  [of.time(), 0, 0, { min: 0, max: 10, step: 0.1, value: 0 }, '2s'],
  [of.count({ min: 1, limit: { max: 1_000 } }), 3, 3, { min: 1, max: 9, step: 1, value: 3 }, 2],
  [{ kind: 'amount', or: 'percent' } as const, '5%', '6%', { min: -15, max: 15, step: 0.1, value: 6 }, '2%'],
  [of.count(), 4, 5, { min: 0, max: 12, step: 1, value: 5 }, 2],
])('lays a slider out in the stored unit: %j at %s', (type, stored, current, layout, two) => {
  const scale = scaleOf(type, stored, current);
  expect(scale).toMatchObject(layout);
  expect(scale.written(2)).toBe(two);
});

it('reads ids that look like numbers as they were typed', () => {
  expect(readWritten('[007, 1.10, 1.5, { skill: 010, level: 3 }, true]', '')).toEqual([
    '007',
    '1.10',
    1.5,
    { skill: '010', level: 3 },
    true,
  ]);
});
