// A pack as a game's engine wants it: every value in place, and no units to parse.
import {
  FOREVER,
  isFormula,
  Refusal,
  SECOND,
  shapeOf,
  sideOf,
  UNIT,
  WHOLE,
  type FieldType,
  type Written,
} from '@quintain/model';
import { canonical } from './names';
import type { PackCatalog } from './pack-catalog';
import { BARE_SECTIONS } from './reading/entry-reader';
import { fieldOf } from './spreadsheet/tables';
import { childOf, toWritten, type Node } from './syntax/nodes';
import { SECTION_NAMES, type PackSection } from './tables/sections';
import { fieldsOfHeld } from './tables/shapes';
import { isRecord, ownValue, type HeldRecord } from './values';

const SIZES: Partial<Record<FieldType['kind'], number>> = { percent: WHOLE, time: SECOND, distance: UNIT };

/** The parser keeps `1.50` as text, so that it can be saved as it was. An engine wants the number. */
function asWritten(node: Node): Written {
  if (node.kind === 'list') return node.items.map(asWritten);
  if (node.kind === 'map')
    return Object.fromEntries(Array.from(node.pairs, ([key, { value }]) => [key, asWritten(value)]));
  const isNumber = node.bare && /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d{1,2})?$/i.test(String(node.value));
  return isNumber ? Number(node.value) : toWritten(node);
}

function resolved(type: FieldType, held: unknown, node: Node | undefined): Written {
  if (isFormula(held)) return held.formula;
  switch (type.kind) {
    case 'range':
      return (held as unknown[]).map((end) => resolved({ kind: 'amount' }, end, undefined));
    case 'position':
      return (held as number[]).map((coordinate) => coordinate / UNIT);
    case 'list':
      return Array.isArray(held)
        ? held.map((item, index) => resolved(type.item, item, childOf(node, index)))
        : (held as string);
    case 'either':
      return resolved(sideOf(type, shapeOf(held)), held, node);
    case 'map':
      return Object.fromEntries(
        Object.entries(held as HeldRecord).map(([key, value]) => [
          key,
          resolved(type.value, value, childOf(node, key)),
        ]),
      );
    case 'record':
    case 'variant': {
      const fields = fieldsOfHeld(type, held as HeldRecord);
      const known = Object.entries(fields).flatMap(([name, field]): [string, Written][] => {
        const value = ownValue(held, name);
        if (value !== undefined) return [[name, resolved(field.type, value, childOf(node, name))]];
        return field.identity ? [[name, field.default!]] : [];
      });
      const unknown = [...(node?.kind === 'map' ? node.pairs : [])].filter(
        ([key]) => !canonical(fields, key),
      );
      return Object.fromEntries([
        ...known,
        ...unknown.map(([key, { value }]) => [key, asWritten(value)]),
      ]) as Written;
    }
    default: {
      const size = SIZES[type.kind];
      if (type.kind === 'time' && (held as number) >= FOREVER) return 'forever';
      return size ? (held as number) / size : (held as Written);
    }
  }
}

function resolvedEntry(catalog: PackCatalog, section: PackSection, id: string): Written {
  const { value, presentation, node } = catalog.reading(section, id)!;
  const held = !BARE_SECTIONS.has(section) && isRecord(value) ? { ...value, ...presentation } : value;
  return held === undefined ? null : resolved(fieldOf(catalog, section, id).type, held, node);
}

/** `{SECTION: {ID: entry}}`. Refuses a pack with an error there, of which an engine would otherwise get only a part. */
export function resolvedPack(catalog: PackCatalog, only?: PackSection): Record<string, Written> {
  const errors = catalog.diagnostics.filter(
    ({ severity, path }) => severity === 'error' && (!only || path.split('.')[0] === only),
  );
  if (errors.length > 0) throw new Refusal(errors);
  const entriesOf = (section: PackSection): Written =>
    section === 'tags'
      ? resolvedEntry(catalog, section, '')
      : Object.fromEntries(catalog.ids(section).map((id) => [id, resolvedEntry(catalog, section, id)]));
  return Object.fromEntries((only ? [only] : SECTION_NAMES).map((section) => [section, entriesOf(section)]));
}
