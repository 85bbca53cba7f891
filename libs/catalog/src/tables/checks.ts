import type { DiagnosticCode, FieldTable, FieldType, OwnFields, OwnOptions, Ruleset } from '@quintain/model';
import { of, required } from '@quintain/model';
import type { Vocabulary } from '../reading/vocabulary';
import { quote, type Node } from '../syntax/nodes';

export interface Fault {
  /** Dotted, from the value that was checked. */
  readonly field: string;
  readonly message: string;
  readonly code?: DiagnosticCode;
  readonly severity?: 'warning';
}

/** What a field table cannot say. It only sees values whose fields are each sound. */
export type Check<Held> = (held: Held, node: Node, vocabulary: Vocabulary) => Fault | undefined;

// Kept beside the types, which stay plain data.
const checks = new WeakMap<FieldType, readonly Check<never>[]>();

export function checked<Held>(type: FieldType, ...added: Check<Held>[]): FieldType {
  const copy = { ...type };
  checks.set(copy, [...checksOf(type), ...added]);
  return copy;
}

export function withChecksOf(original: FieldType, type: FieldType): FieldType {
  checks.set(type, checksOf(original));
  return type;
}

export function checksOf(type: FieldType): readonly Check<never>[] {
  return checks.get(type) ?? [];
}

/** For a list in which a name may stand only once. */
export function noRepeats<Item>(nameOf: (item: Item) => string = String): Check<readonly Item[]> {
  return (items) => {
    const seen = new Set<string>();
    for (const [index, name] of items.map(nameOf).entries()) {
      if (seen.has(name)) return { field: String(index), message: `${quote(name)} is in this list twice.` };
      seen.add(name);
    }
    return undefined;
  };
}

export interface Member {
  readonly doc: string;
  readonly fields?: FieldTable;
  check?(definition: never, ruleset: Ruleset): Fault | undefined;
}

/** A record whose field `by` names a member of a closed set, which adds its own fields and check. */
export function memberOf(
  members: ReadonlyMap<string, Member>,
  by: string,
  doc: string,
  shared: FieldTable,
  { plus, ...strictness }: { strict?: boolean; exclusive?: boolean; plus?: OwnOptions } = {},
): FieldType {
  const variants = Object.fromEntries(Array.from(members, ([name, member]) => [name, member.fields ?? {}]));
  const fields = { [by]: required(of.choice([...members.keys()], plus), doc), ...shared };
  const docs = Object.fromEntries(Array.from(members, ([name, member]) => [name, member.doc]));
  return checked<OwnFields>(
    { kind: 'variant', by, fields, variants, docs, ...strictness },
    (held, _node, { ruleset }) => members.get(held[by] as string)?.check?.(held as never, ruleset),
  );
}
