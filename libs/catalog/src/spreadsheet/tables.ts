// What sheets know of a pack's field tables.
import type { Field, FieldType } from '@quintain/model';
import { namesIn } from '../names';
import type { PackCatalog } from '../pack-catalog';
import { entryField, SECTIONS, type PackSection } from '../tables/sections';
import { variantFields } from '../tables/shapes';

export function fieldOf(catalog: PackCatalog, section: PackSection, id: string): Field {
  return entryField(section, id, catalog.ruleset);
}

/** The ids of a section whose entries code defines. */
export function fixedIds(_catalog: PackCatalog, section: PackSection): readonly string[] | undefined {
  const { fixed } = SECTIONS[section];
  return fixed && namesIn(fixed);
}

/** One shape for an open section, and one for each entry of a fixed one. */
export function shapesOf(catalog: PackCatalog, section: PackSection): Field[] {
  return (fixedIds(catalog, section) ?? ['']).map((id) => fieldOf(catalog, section, id));
}

export function fieldNames(type: FieldType): readonly string[] {
  if (type.kind === 'either') return fieldNames(type.map);
  if (type.kind === 'variant') return namesIn(variantFields(type, undefined));
  return type.kind === 'record' ? namesIn(type.fields) : [];
}

/** The type of the single values in a cell of this type. */
export function scalarType(type: FieldType): FieldType {
  if (type.kind === 'list') return scalarType(type.item);
  return type.kind === 'either' ? scalarType(type.plain) : type;
}

export function isName({ kind }: FieldType): boolean {
  return ['text', 'reference', 'tag', 'choice', 'flag'].includes(kind);
}

export function isStructured({ kind }: FieldType): boolean {
  return ['record', 'variant', 'map', 'either'].includes(kind);
}

/** A low and a high value may stand here, or one for both. */
export function takesRange(type: FieldType): boolean {
  return type.kind === 'range' || (type.kind === 'either' && type.map.kind === 'list' && !isName(type.plain));
}
