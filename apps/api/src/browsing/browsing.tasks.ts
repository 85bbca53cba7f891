import { SECTION_NAMES, writtenEntry } from '@quintain/catalog';
import { OUTLINED_SECTIONS, type Outline, type PackNumber } from '@quintain/contracts';
import { ENGINE_VERSION, type Written } from '@quintain/model';
import type { StoredPack } from '@quintain/store';
import { catalogOf } from '../packs/catalog-of';

/** A number, with or without a unit. */
const QUANTITY = /^[+-]?[\d.]+ ?(%|m?s)?$/;

export function outline(pack: StoredPack): Outline {
  const catalog = catalogOf(pack);
  const sections = OUTLINED_SECTIONS.map((section) => [
    section,
    catalog.definedIds(section).map((id) => ({ id, name: catalog.presentation(section, id).name ?? id })),
  ]);
  const slots = new Set(catalog.ids('items').map((id) => catalog.entry('items', id)!.slot));
  return {
    engine: ENGINE_VERSION,
    content: pack.version,
    sections: Object.fromEntries(sections) as Outline['sections'],
    slots: [...slots],
  };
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
