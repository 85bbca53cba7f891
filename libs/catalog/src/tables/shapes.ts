import type { FieldTable, FieldType } from '@quintain/model';
import { canonical } from '../names';
import { childOf, textOf, type Node } from '../syntax/nodes';

export type Variant = Extract<FieldType, { kind: 'variant' }>;
export type Structured = Extract<FieldType, { kind: 'record' | 'variant' }>;

const tables = new WeakMap<Variant, Map<string | undefined, FieldTable>>();

/** The shared fields and this member's. Without a member, those of every member. */
export function variantFields(type: Variant, member: string | undefined): FieldTable {
  let byMember = tables.get(type);
  if (!byMember) tables.set(type, (byMember = new Map()));
  let table = byMember.get(member);
  if (!table) {
    const own = member === undefined ? Object.values(type.variants) : [type.variants[member]];
    table = Object.assign({}, type.fields, ...own) as FieldTable;
    byMember.set(member, table);
  }
  return table;
}

export function memberNamed(type: Variant, node: Node | undefined): string | undefined {
  return canonical(type.variants, textOf(childOf(node, type.by))?.trim() ?? '');
}

export function fieldsOf(type: Structured, node: Node | undefined): FieldTable {
  return type.kind === 'record' ? type.fields : variantFields(type, memberNamed(type, node));
}

export function fieldsOfHeld(type: Structured, held: Readonly<Record<string, unknown>>): FieldTable {
  return type.kind === 'record' ? type.fields : variantFields(type, held[type.by] as string);
}
