import {
  idFieldOf,
  itemId,
  of,
  optional,
  Refusal,
  type Field,
  type FieldTable,
  type FieldType,
  type Path,
  type Ruleset,
} from '@quintain/model';
import { canonical, didYouMean, namesIn } from '../names';
import { noSuchEntry } from '../reading/links';
import { COORDINATE } from '../reading/value-reader';
import type { EntryIndex } from '../reading/vocabulary';
import { childOf, fromWritten, isNull, list, quote, toWritten, type Node } from '../syntax/nodes';
import { entryField, pathOf, SECTION_NAMES, SECTIONS, type PackSection } from '../tables/sections';
import { fieldsOf, variantFields } from '../tables/shapes';

/** Dotted, or as steps, which leaves no doubt about an id that has dots in it. */
export type PackPath = string | Path;

export interface Address {
  readonly section: PackSection;
  readonly id: string;
  readonly steps: readonly string[];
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

function idsIn(item: FieldType, node: Node | undefined): (string | undefined)[] {
  return node?.kind === 'list' ? node.items.map((written) => itemId(item, toWritten(written))) : [];
}

/** The positions of the items that have this id. Names from a closed set match in any letter case. */
function positionsOf(item: FieldType, node: Node | undefined, id: string): number[] {
  const ids = idsIn(item, node);
  const isExact = ids.includes(id);
  const found = [...ids.keys()].filter((index) =>
    isExact ? ids[index] === id : ids[index]?.toLowerCase() === id.toLowerCase(),
  );
  // A skill that is listed again has the level and supports of its first entry.
  return idFieldOf(item) === 'skill' ? found.slice(0, 1) : found;
}

function itemStep(item: FieldType, node: Node | undefined, step: string): Step | undefined {
  // Digits are a position, unless they are an id such as `007`.
  const named = /^(0|[1-9]\d*)$/.test(step) ? [] : positionsOf(item, node, step);
  const [position, twin] = named.length === 0 && /^\d{1,7}$/.test(step) ? [Number(step)] : named;
  return position === undefined || twin !== undefined
    ? undefined
    : { name: position, field: optional(item, '') };
}

/** With `anyMember`, a field of another member will do, since a later edit may change the member. */
export function stepInto(
  type: FieldType,
  node: Node | undefined,
  step: string,
  anyMember = false,
): Step | undefined {
  const item = itemType(type);
  if (item) return itemStep(item, node, step);
  if (type.kind === 'map') return { name: step, field: optional(type.value, '') };
  if (type.kind === 'either') return stepInto(type.map, node, step, anyMember);
  if (type.kind !== 'record' && type.kind !== 'variant') return undefined;
  const own = named(fieldsOf(type, node), step);
  return (
    own ?? (anyMember && type.kind === 'variant' ? named(variantFields(type, undefined), step) : undefined)
  );
}

/** The first of these steps. An item's id may have dots in it, so it may take several. */
export function stepAlong(
  type: FieldType,
  node: Node | undefined,
  steps: readonly string[],
  anyMember = false,
): [step: Step | undefined, rest: readonly string[]] {
  for (let length = type.kind === 'list' ? Math.min(steps.length, 32) : 1; length > 0; length--) {
    const step = stepInto(type, node, steps.slice(0, length).join('.'), anyMember);
    if (step) return [step, steps.slice(length)];
  }
  return [undefined, steps];
}

/** The type of a field or an item, where it is known. */
export function partType(
  type: FieldType | undefined,
  node: Node | undefined,
  step: string,
): FieldType | undefined {
  return type && stepInto(type, node, step, true)?.field.type;
}

/** A whole document of a pack. */
export const PACK_TYPE = of.record(
  Object.fromEntries(
    SECTION_NAMES.map((section) => {
      const { entry, fixed = {} } = SECTIONS[section];
      const entries: FieldType = entry ? { kind: 'map', value: entry.type } : of.record(fixed);
      return [section, fixed[''] ?? optional(entries, '')];
    }),
  ),
);

function whyNoItem(item: FieldType, node: Node | undefined, step: string): string {
  const twins = positionsOf(item, node, step);
  if (twins.length > 1)
    return `Several items are ${quote(step)}, so name one by its position: ${twins.join(' or ')}.`;
  const ids = idsIn(item, node).filter((id) => id !== undefined);
  if (ids.length === 0) return `${quote(step)} is not a position in a list. They count from 0.`;
  const hint = didYouMean(step, ids) || ` Its items are ${ids.slice(0, 20).join(', ')}.`;
  return `The list has no item ${quote(step)}.${hint}`;
}

export function whyNoStep(type: FieldType, node: Node | undefined, step: string): string {
  if (type.kind === 'either') return whyNoStep(type.map, node, step);
  const item = itemType(type);
  if (item) return whyNoItem(item, node, step);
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
  if (standing?.kind !== 'scalar') return standing;
  const { type } = field;
  if (type.kind === 'either' && type.map.kind === 'list')
    return list(type.map.min === 2 ? [standing, standing] : [standing]);
  return type.kind === 'range' ? list([standing, standing]) : standing;
}

export interface Found {
  readonly field: Field;
  readonly node?: Node;
  readonly steps: Path;
}

/** Follows an address through its entry's node. Refuses a step to no known field. */
export function follow(address: Address, entryNode: Node | undefined, ruleset: Ruleset): Found {
  let field = entryField(address.section, address.id, ruleset);
  let node = entryNode;
  const steps: (string | number)[] = [];
  for (let left = address.steps; left.length > 0;) {
    const parent = opened(field, node);
    const [step, rest] = stepAlong(field.type, parent, left);
    if (!step) throw badPath(addressPath(address), whyNoStep(field.type, parent, left[0]!));
    left = rest;
    const length = parent?.kind === 'list' ? parent.items.length : 0;
    if (typeof step.name === 'number' && step.name > length)
      throw badPath(addressPath(address), noSuchItem(length));
    node = childOf(parent, step.name);
    field = step.field;
    steps.push(step.name);
  }
  return { field, node, steps };
}
