// A study that changes a build asks how it fares against the same enemies. But an override of a build also changes
// its mirror, so such a rival is first swapped for a copy.
import { formatValue, valueAt, type PackCatalog } from '@quintain/catalog';
import type { Written } from '@quintain/model';
import { buildsIn, sideSection } from './matchup';
import type { Overrides } from './pack-set';

type Entry = Record<string, Written>;

/** An entry as a pack writes it, whole: it extends nothing. */
export function writtenWhole(
  catalog: PackCatalog,
  section: 'builds' | 'parties',
  id: string,
  held: unknown,
): Entry {
  const { extends: _, ...entry } = formatValue(valueAt(catalog, [section, id]).type, held) as Entry;
  return entry;
}

export function unusedBuildId(catalog: PackCatalog, wanted: string): string {
  const isTaken = catalog.defines('builds', wanted) || catalog.defines('parties', wanted);
  return isTaken ? unusedBuildId(catalog, `${wanted}_`) : wanted;
}

/** Overrides under which these encounters' rivals stay as they are, whatever is then done to `build`. */
export function keptRivals(catalog: PackCatalog, build: string, encounters: readonly string[]): Overrides {
  const set: Entry = {};
  const follows = (id: string | undefined): boolean =>
    id !== undefined &&
    (id === build || follows((catalog.entry('builds', id) as { extends?: string } | undefined)?.extends));
  const copyOf = (id: string): string => {
    const section = sideSection(catalog, id);
    const copy = unusedBuildId(catalog, `${id}_rival`);
    const members = catalog
      .entry('parties', id)
      ?.members.map((one) => ({ ...one, build: copyOf(one.build) }));
    set[`${section}.${copy}`] = writtenWhole(
      catalog,
      section,
      id,
      members ? { members } : catalog.entry('builds', id),
    );
    return copy;
  };
  for (const encounter of encounters) {
    catalog.entry('encounters', encounter)?.waves.forEach(({ monsters }, wave) => {
      monsters.forEach(({ build: rival }, group) => {
        if (rival !== undefined && buildsIn(catalog, rival).some(follows))
          set[`encounters.${encounter}.waves.${wave}.monsters.${group}.build`] = copyOf(rival);
      });
    });
  }
  return set;
}
