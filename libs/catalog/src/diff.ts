import { isDeepStrictEqual } from 'node:util';
import {
  Ruleset,
  itemId,
  matchItems,
  movedItems,
  type FieldType,
  type Path,
  type Written,
} from '@quintain/model';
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
  /** An item only changed its place in its list. `before` and `after` then read as `position 2`. */
  readonly moved?: true;
  /** The path that was edited, if this entry only inherits the change. */
  readonly inheritedFrom?: string;
}

interface Difference extends Pick<PackChange, 'before' | 'after' | 'moved'> {
  readonly steps: Path;
  /** The list that the change is in, if `steps` name an item whose position has changed. */
  readonly within?: Path;
}

/** The parts to compare one by one, if both values have the same shape. */
function partsOf(type: FieldType, before: unknown, after: unknown): [string, FieldType][] | undefined {
  if (!isRecord(before) || !isRecord(after)) return undefined;
  if (type.kind === 'either') return partsOf(type.map, before, after);
  if (type.kind === 'map') return Object.keys({ ...before, ...after }).map((key) => [key, type.value]);
  if (type.kind !== 'record' && type.kind !== 'variant') return undefined;
  if (type.kind === 'variant' && before[type.by] !== after[type.by]) return undefined;
  return Object.entries(fieldsOfHeld(type, before)).map(([name, field]) => [name, field.type]);
}

/** While a list keeps its items in their order, they go by position. Otherwise they go by id, where that is theirs alone. */
function itemDifferences(type: FieldType, before: unknown[], after: unknown[], steps: Path): Difference[] {
  const [was, now] = [before, after].map((items) => items.map((item) => formatValue(type, item))) as [
    Written[],
    Written[],
  ];
  const matches = matchItems(type, was, now);
  if (before.length === after.length && matches.every((earlier, index) => earlier === index))
    return after.flatMap((item, index) => differences(type, before[index], item, [...steps, index]));

  const stepsIn = (items: Written[]): Path[] => {
    const ids = items.map((item) => itemId(type, item));
    return ids.map((id, index) => [
      ...steps,
      id && !/^(0|[1-9]\d*)$/.test(id) && ids.indexOf(id) === ids.lastIndexOf(id) ? id : index,
    ]);
  };
  const [wasAt, nowAt] = [stepsIn(was), stepsIn(now)];
  const [kept, moved] = [new Set(matches), movedItems(matches)];
  const removed = was.flatMap((item, index) =>
    kept.has(index) ? [] : [{ steps: wasAt[index]!, before: item, after: null }],
  );
  const others = matches.flatMap((earlier, index): Difference[] => {
    const at = nowAt[index]!;
    if (earlier === undefined) return [{ steps: at, before: null, after: now[index]! }];
    const move = {
      steps: at,
      before: `position ${earlier}`,
      after: `position ${index}`,
      moved: true,
    } as const;
    return [...(moved.has(index) ? [move] : []), ...differences(type, before[earlier], after[index], at)];
  });
  return [...removed, ...others].map((difference) => ({ ...difference, within: steps }));
}

/** A list of names is short enough to read whole, and so is one of numbers that has changed its length. */
function isToldByItem(item: FieldType, before: unknown[], after: unknown[]): boolean {
  if ([...before, ...after].some(isRecord)) return true;
  return before.length === after.length && !['reference', 'tag', 'text'].includes(item.kind);
}

function differences(type: FieldType, before: unknown, after: unknown, steps: Path): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (
    type.kind === 'list' &&
    Array.isArray(before) &&
    Array.isArray(after) &&
    isToldByItem(type.item, before, after)
  )
    return itemDifferences(type.item, before, after, steps);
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
  return pathOf(section, writer.id);
}

const joinedRulesets = new WeakMap<PackCatalog, WeakMap<PackCatalog, Ruleset>>();

/** With the names of both packs, so that a field that only one of them has is seen. */
function rulesetOfBoth(before: PackCatalog, after: PackCatalog): Ruleset {
  if (before.ruleset === after.ruleset) return after.ruleset;
  const known = joinedRulesets.get(before) ?? joinedRulesets.set(before, new WeakMap()).get(before)!;
  const [was, now] = [before.ruleset.own, after.ruleset.own];
  if (known.has(after)) return known.get(after)!;
  const ruleset = new Ruleset({
    stats: [...was.stats, ...now.stats],
    damageTypes: [...was.damageTypes, ...now.damageTypes],
    resources: [...was.resources, ...now.resources],
    rows: [...was.rows, ...now.rows],
  });
  known.set(after, ruleset);
  return ruleset;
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
    return differences(
      entryField(section, id, rulesetOfBoth(before, after)).type,
      was?.value,
      now?.value,
      [],
    );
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
      entryDifferences(before, after, section, id).map(({ steps, within, ...values }) => {
        const origin = originOf([after, before], section, id, within ?? steps);
        const inheritedFrom = origin && [origin, ...steps].join('.');
        const path = [pathOf(section, id), ...steps].join('.');
        return { path, section, id, ...values, ...(inheritedFrom && { inheritedFrom }) };
      }),
    ),
  );
}
