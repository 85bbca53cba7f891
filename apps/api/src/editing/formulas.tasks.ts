import { editPack, packVersion, sectionNamed, valueAt, type PackCatalog } from '@quintain/catalog';
import { presentValues, type FormulaReader, type PlacedFormula } from '@quintain/compiler';
import type { FormulaValues, FormulaValuesRequest } from '@quintain/contracts';
import { isFormula, orRefusal, Refusal, type FieldType, type Formula, type Path } from '@quintain/model';
import type { StoredPack } from '@quintain/store';
import { catalogOf } from '../packs/catalog-of';

function formulasIn(held: unknown, path: Path): { path: Path; formula: Formula }[] {
  if (isFormula(held)) return [{ path, formula: held }];
  if (typeof held !== 'object' || held === null) return [];
  return Object.entries(held).flatMap(([name, inner]) => formulasIn(inner, [...path, name]));
}

function unitAt(catalog: PackCatalog, path: Path): PlacedFormula['unit'] {
  if (path[0] === 'stats' && catalog.ruleset.stats.get(String(path[1]))?.unit === 'percent') return 'share';
  const found = orRefusal(() => valueAt(catalog, path));
  const units: Partial<Record<FieldType['kind'], PlacedFormula['unit']>> = {
    percent: 'share',
    time: 'seconds',
    flag: 'flag',
  };
  return (found instanceof Refusal ? undefined : units[found.type.kind]) ?? 'number';
}

/** The nearest build or monster that needs the entry, and the skill that it needs it through. Else the first build. */
function readerOf(catalog: PackCatalog, key: string): FormulaReader {
  const { readings, referrers } = catalog.links;
  const skills = new Map<string, string | undefined>([[key, undefined]]);
  for (const [next, through] of skills) {
    const { section, id } = readings.get(next)!.entry;
    const skill = through ?? (section === 'skills' || section === 'spells' ? id : undefined);
    if (section === 'builds' && catalog.entry(section, id)) return { build: id, skill };
    if (section === 'monsters') return { monster: id };
    for (const referrer of referrers.get(next) ?? []) if (!skills.has(referrer)) skills.set(referrer, skill);
  }
  return { build: catalog.ids('builds')[0] };
}

export function formulaValues(
  pack: StoredPack,
  { edits, section: name, id, build }: FormulaValuesRequest,
): FormulaValues {
  const files = edits.length > 0 ? editPack(catalogOf(pack).pack, edits) : pack.files;
  const catalog = catalogOf({ version: packVersion(files), files });
  const section = sectionNamed(name);
  const reading = catalog.reading(section, id);
  if (!reading) return { formulas: [] };
  const nearest = readerOf(catalog, `${section}.${id}`);
  const reader =
    build !== undefined && catalog.entry('builds', build) ? { build, skill: nearest.skill } : nearest;
  const found = formulasIn(reading.value, [section, id]);
  const values = presentValues(
    catalog,
    reader,
    found.map(({ path, formula }) => ({ formula, unit: unitAt(catalog, path) })),
  );
  const formulas = found.flatMap(({ path, formula }, index) =>
    values[index] ? [{ path: path.join('.'), formula: formula.formula, ...values[index] }] : [],
  );
  return { build: reader.build, monster: reader.monster, formulas };
}
