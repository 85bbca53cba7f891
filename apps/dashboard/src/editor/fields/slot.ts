import type { Diagnostic, Field, FieldTable, FieldType, Written } from '@quintain/model';
import { pathOf, type EntryName } from '../draft/draft-pack';
import {
  at,
  fieldOf,
  isMap,
  keysOf,
  mapOf,
  same,
  spelledIn,
  textOf,
  withKey,
  type Value,
} from '../draft/written';
import type { Session } from '../session';

export type TypeOf<Kind extends FieldType['kind']> = Extract<FieldType, { kind: Kind }>;

/** One place in a pack where a value may be written. */
export interface Slot {
  /** Dotted. It is also the control's name, since a field's own name is seldom unique on a page. */
  readonly path: string;
  readonly field: Field;
  readonly own: Value;
  /** What `own` is in the stored version. */
  readonly saved: Value;
  /** The same place in the entries that this one extends, nearest first. */
  readonly ancestors: readonly Value[];
  /** About this place or anything inside it. */
  readonly diagnostics: readonly Diagnostic[];
  readonly set: (value: Value) => void;
}

export function entrySlot({ pack, diagnostics, write }: Session, entry: EntryName): Slot {
  const isFixed = pack.saved.sections.get(entry.section)!.fixed !== undefined;
  return {
    path: pathOf(entry),
    field: pack.field(entry),
    own: pack.value(entry),
    saved: pack.savedValue(entry),
    // A name tells entries apart, so it is not inherited.
    ancestors: pack.ancestors(entry).map((value) => withField(value, 'name', undefined)),
    diagnostics: diagnostics.of(entry),
    set: (value) => write(entry, value ?? (isFixed ? undefined : blankOf(pack.field(entry).type))),
  };
}

export function inheritedOf({ ancestors }: Slot): Value {
  return ancestors.find((value) => value !== undefined);
}

/** What holds if the entry writes nothing here. */
export function fallbackOf(slot: Slot): Value {
  return inheritedOf(slot) ?? slot.field.default;
}

export function standingOf(slot: Slot): Value {
  return slot.own ?? fallbackOf(slot);
}

function isWithin({ path }: Diagnostic, place: string): boolean {
  return path === place || path.startsWith(`${place}.`);
}

export function placeIn(parent: Slot, step: string | number): Pick<Slot, 'path' | 'diagnostics'> {
  const path = `${parent.path}.${step}`;
  return { path, diagnostics: parent.diagnostics.filter((diagnostic) => isWithin(diagnostic, path)) };
}

/** The diagnostics that none of these inner slots will show. */
export function leftOver(slot: Slot, inner: readonly Pick<Slot, 'path'>[]): Diagnostic[] {
  return slot.diagnostics.filter((diagnostic) => !inner.some(({ path }) => isWithin(diagnostic, path)));
}

export function withField(map: Value, name: string, value: Value): Written {
  return withKey(map, spelledIn(keysOf(map), name) ?? name, value);
}

/** Maps merge down the line of ancestors as far as the first that is not a map. */
function mergedMaps({ ancestors }: Slot): Value[] {
  const written = ancestors.filter((value) => value !== undefined);
  const end = written.findIndex((value) => !isMap(value));
  return end < 0 ? written : written.slice(0, end);
}

/** A map that is left empty goes too, unless that is how it is stored. */
function setMap(slot: Slot, map: Written): void {
  slot.set(same(map, {}) && !same(slot.saved, {}) ? undefined : map);
}

function fieldSlot(parent: Slot, name: string, field: Field): Slot {
  return {
    ...placeIn(parent, name),
    field,
    own: fieldOf(parent.own, name),
    saved: fieldOf(parent.saved, name),
    ancestors: mergedMaps(parent).map((value) => fieldOf(value, name)),
    set: (value) => setMap(parent, withField(parent.own, name, value)),
  };
}

export function keySlot(parent: Slot, key: string, type: FieldType): Slot {
  return {
    ...placeIn(parent, key),
    field: { type, doc: '', default: at(parent.field.default, key) },
    own: at(parent.own, key),
    saved: at(parent.saved, key),
    ancestors: mergedMaps(parent).map((value) => at(value, key)),
    set: (value) => setMap(parent, withKey(parent.own, key, value)),
  };
}

function memberFields(type: TypeOf<'variant'>, member: Value): FieldTable {
  const name = spelledIn(Object.keys(type.variants), textOf(member));
  return name === undefined ? {} : type.variants[name]!;
}

/**
 * The slots of a record's fields. A change of variant takes away the fields that only the old one had, and a change
 * back returns them: from `shelved`, which keeps each variant as it was left, or else as they are saved.
 */
export function fieldSlots(
  slot: Slot,
  type: TypeOf<'record' | 'variant'>,
  shelved: Map<string, Value>,
): Map<string, Slot> {
  const slotsOf = (fields: FieldTable): [string, Slot][] =>
    Object.entries(fields).map(([name, field]) => [name, fieldSlot(slot, name, field)]);
  if (type.kind === 'record') return new Map(slotsOf(type.fields));

  const picker = fieldSlot(slot, type.by, type.fields[type.by]!);
  const member = standingOf(picker);
  const own = memberFields(type, member);
  const set = (next: Value): void => {
    const kept = { ...type.fields, ...memberFields(type, next ?? fallbackOf(picker)) };
    const stale = Object.keys(own).filter((name) => !Object.hasOwn(kept, name));
    const rest = mapOf(keysOf(slot.own), (key) => (spelledIn(stale, key) ? undefined : at(slot.own, key)));
    shelved.set(textOf(member), slot.own);
    const nextName = textOf(next ?? fallbackOf(picker));
    const earlier = shelved.has(nextName) ? shelved.get(nextName) : slot.saved;
    const returning = Object.keys(kept).filter((name) => !Object.hasOwn({ ...type.fields, ...own }, name));
    const restored = mapOf(
      keysOf(earlier, rest),
      (key) => at(rest, key) ?? (spelledIn(returning, key) && at(earlier, key)),
    );
    setMap(slot, withField(restored, type.by, next));
  };
  const doc = type.docs?.[spelledIn(Object.keys(type.variants), textOf(member)) ?? ''] ?? picker.field.doc;
  return new Map([[type.by, picker], ...slotsOf(own), ...slotsOf({ ...type.fields, ...own })]).set(type.by, {
    ...picker,
    field: { ...picker.field, doc },
    set,
  });
}

/** What a new entry or item starts as. Its diagnostics then say what it still needs. */
export function blankOf(type: FieldType): Written {
  if (type.kind === 'either') return blankOf(type.plain);
  if (type.kind === 'list') return type.min === 2 ? ['', ''] : [];
  return type.kind === 'record' || type.kind === 'variant' || type.kind === 'map' ? {} : '';
}
