import { isDeepStrictEqual } from 'node:util';
import type { FieldType, Path, Written } from '@quintain/model';
import type { PackCatalog } from './pack-catalog';
import { ancestorsOf } from './reading/inheritance';
import { childOf, type Node } from './syntax/nodes';
import { entryField, pathOf, SECTION_NAMES, type PackSection } from './tables/sections';
import { fieldsOfHeld } from './tables/shapes';
import { formatValue, isRecord, ownValue, writtenEntry } from './values';

export interface PackChange {
  readonly path: string;
  readonly section: PackSection;
  readonly id: string;
  /** As a pack would write it. Null where there is no value. */
  readonly before: Written;
  readonly after: Written;
  /** The path that was edited, if this entry only inherits the change. */
  readonly inheritedFrom?: string;
}

interface Difference extends Pick<PackChange, 'before' | 'after'> {
  readonly steps: Path;
}

/** The parts to compare one by one, if both values have the same shape. */
function partsOf(
  type: FieldType,
  before: unknown,
  after: unknown,
): [string | number, FieldType][] | undefined {
  if (Array.isArray(before) && Array.isArray(after)) {
    if (type.kind !== 'list' || before.length !== after.length) return undefined;
    const namesOnly = ['reference', 'tag', 'text'].includes(type.item.kind);
    return namesOnly ? undefined : before.map((_, index) => [index, type.item]);
  }
  if (!isRecord(before) || !isRecord(after)) return undefined;
  if (type.kind === 'either') return partsOf(type.map, before, after);
  if (type.kind === 'map') return Object.keys({ ...before, ...after }).map((key) => [key, type.value]);
  if (type.kind !== 'record' && type.kind !== 'variant') return undefined;
  if (type.kind === 'variant' && before[type.by] !== after[type.by]) return undefined;
  return Object.entries(fieldsOfHeld(type, before)).map(([name, field]) => [name, field.type]);
}

function differences(type: FieldType, before: unknown, after: unknown, steps: Path): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  // A record that comes or goes inside an entry is told field by field, as `--set` would make it.
  const empty = type.kind === 'record' && steps.length > 0 ? {} : undefined;
  const found = partsOf(type, before ?? empty, after ?? empty)?.flatMap(([name, part]) =>
    differences(part, ownValue(before, name), ownValue(after, name), [...steps, name]),
  );
  return found ?? [{ steps, before: formatValue(type, before), after: formatValue(type, after) }];
}

/** The entry that writes a value: this one, or the nearest that it extends. */
function writerOf(catalog: PackCatalog, section: PackSection, id: string, steps: Path): number {
  const entry = catalog.written(section, id);
  if (!entry) return 0;
  const index = [entry, ...ancestorsOf(entry, catalog.written)].findIndex(({ node }) =>
    steps.reduce<Node | undefined>(childOf, node),
  );
  return index < 0 ? Infinity : index;
}

function originOf(
  catalogs: readonly PackCatalog[],
  section: PackSection,
  id: string,
  steps: Path,
): string | undefined {
  const distances = catalogs.map((catalog) => writerOf(catalog, section, id, steps));
  const distance = Math.min(...distances);
  if (distance === 0 || distance === Infinity) return undefined;
  const catalog = catalogs[distances.indexOf(distance)]!;
  const writer = ancestorsOf(catalog.written(section, id)!, catalog.written)[distance - 1]!;
  return [pathOf(section, writer.id), ...steps].join('.');
}

function entryDifferences(
  before: PackCatalog,
  after: PackCatalog,
  section: PackSection,
  id: string,
): Difference[] {
  const [was, now] = [before.reading(section, id), after.reading(section, id)];
  if (was === now) return [];
  if (!was?.faulty && !now?.faulty)
    return differences(entryField(section, id).type, was?.value, now?.value, []);
  const whole = {
    steps: [],
    before: writtenEntry(before, section, id).merged,
    after: writtenEntry(after, section, id).merged,
  };
  return isDeepStrictEqual(whole.before, whole.after) ? [] : [whole];
}

/** What differs in meaning: `500ms` equals `0.5s`, a default equals its value, and names and labels do not count. */
export function diffCatalogs(before: PackCatalog, after: PackCatalog): PackChange[] {
  return SECTION_NAMES.flatMap((section) =>
    [...new Set([...after.definedIds(section), ...before.definedIds(section)])].flatMap((id) =>
      entryDifferences(before, after, section, id).map(({ steps, ...values }) => {
        const inheritedFrom = originOf([after, before], section, id, steps);
        const path = [pathOf(section, id), ...steps].join('.');
        return { path, section, id, ...values, ...(inheritedFrom && { inheritedFrom }) };
      }),
    ),
  );
}
