import { readValue, SECTION_NAMES, valueAt, writtenEntry } from '@quintain/catalog';
import { explain } from '@quintain/compiler';
import type { ExplainRequest, Explanation, Outline, PackNumber, SweepRequest } from '@quintain/contracts';
import { orRefusal, Refusal, type Diagnostic, type Written } from '@quintain/model';
import { outlineOf } from '@quintain/reports';
import type { StoredPack } from '@quintain/store';
import { linkMatchup, PackSet } from '@quintain/studies';
import { catalogOf } from '../packs/catalog-of';

export { buildSlots } from './build-slots';

/** A number, with or without a unit. */
const QUANTITY = /^[+-]?[\d.]+ ?(%|m?s)?$/;
const MOST_INVALID_VALUES = 10;

export function outline(pack: StoredPack): Outline {
  return outlineOf(catalogOf(pack), pack.version);
}

function* numbersIn(path: string, value: Written | undefined): Generator<PackNumber> {
  if (typeof value === 'number' || (typeof value === 'string' && QUANTITY.test(value))) yield { path, value };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* numbersIn(`${path}.${key}`, inner);
}

/** The first few numbers that a pack writes at a path which holds this text. */
export function findNumbers(pack: StoredPack, text: string, limit: number): PackNumber[] {
  const catalog = catalogOf(pack);
  const found: PackNumber[] = [];
  for (const section of SECTION_NAMES) {
    for (const id of catalog.ids(section)) {
      for (const number of numbersIn(`${section}.${id}`, writtenEntry(catalog, section, id).merged)) {
        if (number.path.toLowerCase().includes(text.toLowerCase()) && found.push(number) === limit)
          return found;
      }
    }
  }
  return found;
}

/** Why the first few of a sweep's listed numbers and words do not fit their fields. */
export function invalidValues(content: StoredPack, { axes, set }: SweepRequest): Diagnostic[] {
  const catalog = new PackSet({ content }).catalog(set);
  const faults = axes.flatMap((axis, index) => {
    if (!('values' in axis)) return [];
    const { type } = valueAt(catalog, axis.path);
    // Such a field may take a plain value too, which only the catalog can tell.
    if (type.kind === 'record' || type.kind === 'map') return [];
    return axis.values.flatMap((value) => {
      const read =
        typeof value !== 'object' && orRefusal(() => readValue(type, value, `axes.${index}.values`));
      return read instanceof Refusal ? read.diagnostics : [];
    });
  });
  return faults.slice(0, MOST_INVALID_VALUES);
}

export function matchupKey(pack: StoredPack, build: string, encounter: string): string | null {
  const matchup = orRefusal(() => linkMatchup(catalogOf(pack), build, encounter));
  return matchup instanceof Refusal ? null : matchup.scenarioKey;
}

export function explainOverridden(
  content: StoredPack,
  request: ExplainRequest,
  set: SweepRequest['set'],
): Explanation {
  return explain(request, new PackSet({ content }).catalog(set));
}
