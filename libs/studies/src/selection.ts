import type { PackCatalog } from '@quintain/catalog';
import type { Selection } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { sideSection } from './matchup';

type PlainSection = 'builds' | 'encounters' | 'supports' | 'items';

/** Refuses an id that is absent or was dropped. */
export function requireEntry(catalog: PackCatalog, section: PlainSection, id: string): void {
  const actual = section === 'builds' ? sideSection(catalog, id) : section;
  if (!catalog.entry(actual, id)) throw new Refusal(catalog.diagnosticsOf(actual, id));
}

/** `all` includes dropped entries, so that a study reports them instead of passing over them. */
export function selectIds(
  catalog: PackCatalog,
  section: PlainSection,
  selection: Selection,
): readonly string[] {
  if (selection !== 'all') {
    for (const id of selection) requireEntry(catalog, section, id);
    return [...new Set(selection)];
  }
  const ids = catalog.definedIds(section);
  if (ids.length === 0) throw Refusal.of('invalid-value', section, `The pack has no ${section}.`);
  return ids;
}

/** An id need only be in one of the packs: a patch may add or remove it. */
export function selectAcross(
  catalogs: readonly [before: PackCatalog, after: PackCatalog],
  sections: readonly ('builds' | 'parties' | 'encounters')[],
  selection: Selection,
): string[] {
  const section = sections[0]!;
  const defined = new Set(
    sections.flatMap((name) => catalogs.flatMap((catalog) => catalog.definedIds(name))),
  );
  const ids = selection === 'all' ? [...defined] : [...new Set(selection)];
  const unknown = ids.find((id) => !defined.has(id));
  if (unknown !== undefined) throw new Refusal(catalogs[1].diagnosticsOf(section, unknown));
  if (ids.length === 0) throw Refusal.of('invalid-value', section, `Neither pack has any ${section}.`);
  return ids;
}
