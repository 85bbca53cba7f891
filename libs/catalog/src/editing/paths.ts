import { optional, Refusal, type Field, type FieldTable, type FieldType, type Path } from '@quintain/model';
import { canonical, didYouMean, namesIn } from '../names';
import { noSuchEntry } from '../reading/links';
import { COORDINATE } from '../reading/value-reader';
import type { EntryLookup } from '../reading/vocabulary';
import { childOf, fromWritten, isNull, list, quote, type Node } from '../syntax/nodes';
import { entryField, pathOf, SECTION_NAMES, SECTIONS, type PackSection } from '../tables/sections';
import { fieldsOf, variantFields } from '../tables/shapes';

/** Dotted, or as steps, which leaves no doubt about an id that has dots in it. */
export type PackPath = string | Path;

export interface Address {
  readonly section: PackSection;
  readonly id: string;
  readonly steps: readonly string[];
}

export interface EntryIndex {
  readonly written: EntryLookup;
  definedIds(section: PackSection): readonly string[];
}

export function addressPath({ section, id, steps }: Address): string {
  return [pathOf(section, id), ...steps].join('.');
}

export function badPath(path: string, reason: string): Refusal {
  return Refusal.of('unknown-field', path, `The path ${quote(path)} leads to no known field. ${reason}`);
}

export function sectionNamed(name: string): PackSection {
  const section = canonical(SECTIONS, name) as PackSection | undefined;
  if (section) return section;
  const hint = didYouMean(name, SECTION_NAMES) || ` The sections are ${SECTION_NAMES.join(', ')}.`;
  throw Refusal.of('unknown-field', name, `There is no section ${quote(name)}.${hint}`);
}

/** Finds the entry that a path is in. With `creates`, a path that ends at an id may name a new entry. */
export function addressOf(index: EntryIndex, path: PackPath, creates = false): Address {
  const dotted = typeof path === 'string';
  const [name = '', ...rest] = dotted ? path.split('.') : path.map(String);
  const section = sectionNamed(name);
  if (section === 'tags') return { section, id: '', steps: rest };
  const { fixed, noun } = SECTIONS[section];
  const text = dotted ? path : path.join('.');
  const [first] = rest;
  if (first === undefined) throw badPath(text, `It must go on to name one ${noun}.`);
  for (let length = dotted ? Math.min(rest.length, 32) : 1; length > 0; length--) {
    const written = rest.slice(0, length).join('.');
    const id = fixed ? canonical(fixed, written) : written;
    if (id !== undefined && index.written(section, id)) return { section, id, steps: rest.slice(length) };
  }
  if (creates && !fixed && rest.length === 1) return { section, id: first, steps: [] };
  const message = noSuchEntry(section, first, didYouMean(first, index.definedIds(section)));
  throw Refusal.of(section === 'balance' ? 'unknown-field' : 'unknown-reference', text, message);
}

export interface Step {
  /** A field's own spelling, a key, or an index. */
  readonly name: string | number;
  readonly field: Field;
}

function itemType(type: FieldType): FieldType | undefined {
  if (type.kind === 'list') return type.item;
  if (type.kind === 'range') return { ...type, kind: 'amount' };
  return type.kind === 'position' ? COORDINATE : undefined;
}

function named(fields: FieldTable, step: string): Step | undefined {
  const name = canonical(fields, step);
  return name === undefined ? undefined : { name, field: fields[name]! };
}

/** With `anyMember`, a field of another member will do, since a later edit may change the member. */
export function stepInto(
  type: FieldType,
  node: Node | undefined,
  step: string,
  anyMember = false,
): Step | undefined {
  const item = itemType(type);
  if (item) return /^\d{1,7}$/.test(step) ? { name: Number(step), field: optional(item, '') } : undefined;
  if (type.kind === 'map') return { name: step, field: optional(type.value, '') };
  if (type.kind === 'either') return stepInto(type.map, node, step, anyMember);
  if (type.kind !== 'record' && type.kind !== 'variant') return undefined;
  const own = named(fieldsOf(type, node), step);
  return (
    own ?? (anyMember && type.kind === 'variant' ? named(variantFields(type, undefined), step) : undefined)
  );
}

export function whyNoStep(type: FieldType, node: Node | undefined, step: string): string {
  if (type.kind === 'either') return whyNoStep(type.map, node, step);
  if (itemType(type)) return `${quote(step)} is not a position in a list. They count from 0.`;
  if (type.kind !== 'record' && type.kind !== 'variant')
    return `There is a single value before ${quote(step)}.`;
  const names = namesIn(fieldsOf(type, node));
  return `There is no field ${quote(step)} there.${didYouMean(step, names) || ` The fields are ${names.join(', ')}.`}`;
}

export function noSuchItem(length: number): string {
  return `The list has ${length} item${length === 1 ? '' : 's'}, counted from 0.`;
}

/** What stands at a field, with a default written out and a single number opened to a range. */
export function opened(field: Field, node: Node | undefined): Node | undefined {
  const standing =
    node && !isNull(node) ? node : field.default === undefined ? undefined : fromWritten(field.default);
  return field.type.kind === 'range' && standing?.kind === 'scalar' ? list([standing, standing]) : standing;
}

export interface Found {
  readonly field: Field;
  readonly node?: Node;
  readonly steps: Path;
}

/** Follows an address through its entry's node. Refuses a step to no known field. */
export function follow(address: Address, entryNode: Node | undefined): Found {
  let field = entryField(address.section, address.id);
  let node = entryNode;
  const steps: (string | number)[] = [];
  for (const text of address.steps) {
    const parent = opened(field, node);
    const step = stepInto(field.type, parent, text);
    if (!step) throw badPath(addressPath(address), whyNoStep(field.type, parent, text));
    const length = parent?.kind === 'list' ? parent.items.length : 0;
    if (typeof step.name === 'number' && step.name > length)
      throw badPath(addressPath(address), noSuchItem(length));
    node = childOf(parent, step.name);
    field = step.field;
    steps.push(step.name);
  }
  return { field, node, steps };
}
