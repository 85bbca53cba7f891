import { isDeepStrictEqual } from 'node:util';
import { isFormula, shapeOf, sideOf, type FieldType, type Written } from '@quintain/model';
import { addressOf, follow, type PackPath } from './editing/paths';
import type { PackCatalog } from './pack-catalog';
import { formatQuantity } from './reading/quantities';
import { defaultOf } from './reading/value-reader';
import { toWritten } from './syntax/nodes';
import { pathOf, type PackSection } from './tables/sections';
import { fieldsOfHeld } from './tables/shapes';

export type HeldRecord = Readonly<Record<string, unknown>>;

export function isRecord(held: unknown): held is HeldRecord {
  return shapeOf(held) === 'map';
}

export function ownValue(held: unknown, name: string | number): unknown {
  return typeof held === 'object' && held !== null && Object.hasOwn(held, name)
    ? (held as HeldRecord)[name]
    : undefined;
}

/** A held value as a pack would write it, leaving out fields that are at their default. */
export function formatValue(type: FieldType, held: unknown): Written {
  if (held === undefined) return null;
  if (isFormula(held)) return held.formula;
  switch (type.kind) {
    case 'percent':
    case 'time':
    case 'distance':
      return formatQuantity(type.kind, held as number);
    case 'range': {
      if (!Array.isArray(held)) return held as number;
      const ends = held.map((end) => formatValue({ kind: 'amount' }, end));
      return ends[0] === ends[1] ? ends[0]! : ends;
    }
    case 'position':
      return (held as number[]).map((coordinate) => formatQuantity('distance', coordinate));
    case 'list':
      return Array.isArray(held) ? held.map((item) => formatValue(type.item, item)) : (held as string);
    case 'either':
      return formatValue(sideOf(type, shapeOf(held)), held);
    case 'map':
      return Object.fromEntries(
        Object.entries(held as HeldRecord).map(([key, value]) => [key, formatValue(type.value, value)]),
      );
    case 'record':
    case 'variant':
      return Object.fromEntries(
        Object.entries(fieldsOfHeld(type, held as HeldRecord)).flatMap(([name, field]) => {
          const value = ownValue(held, name);
          const unremarkable = value === undefined || isDeepStrictEqual(value, defaultOf(field));
          return unremarkable ? [] : [[name, formatValue(field.type, value)]];
        }),
      );
    default:
      return held as Written;
  }
}

interface ValueAtPath {
  /** With each field in its own spelling. */
  readonly path: string;
  readonly type: FieldType;
  /** What the pack writes or inherits, else the default, else null. */
  readonly written: Written;
  /** Absent if there is no value, or the entry was dropped. */
  readonly held: unknown;
}

/** Refuses a path to no known field or entry. */
export function valueAt(catalog: PackCatalog, path: PackPath): ValueAtPath {
  const address = addressOf(catalog, path);
  const { section, id } = address;
  const { field, node, steps } = follow(address, catalog.reading(section, id)!.node, catalog.ruleset);
  const held = steps.reduce(ownValue, catalog.held(section, id));
  const type = field.type.kind === 'either' ? sideOf(field.type, node?.kind ?? 'scalar') : field.type;
  const written = node ? toWritten(node) : (field.default ?? formatValue(type, held));
  return { path: [pathOf(section, id), ...steps].join('.'), type, written, held };
}

/** An entry as its file writes it, and with what it inherits. Null where the pack writes nothing. */
export function writtenEntry(
  catalog: PackCatalog,
  section: PackSection,
  id: string,
): { own: Written; merged: Written } {
  const { entry, node } = catalog.reading(section, id) ?? {};
  return { own: entry?.node ? toWritten(entry.node) : null, merged: node ? toWritten(node) : null };
}
