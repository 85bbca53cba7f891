import type { FieldTable, Ruleset } from '@quintain/model';

interface Fault {
  readonly field: string;
  readonly message: string;
}

/** A member of a closed set. A pack chooses it by name, and tunes it through its fields and knobs. */
export interface Member<Definition> {
  readonly name: string;
  readonly doc: string;
  readonly fields: FieldTable;
  /** Fields of `balance` that only this member reads. */
  readonly knobs?: FieldTable;
  /** Finds what the field table alone cannot. */
  check?(definition: Definition, ruleset: Ruleset): Fault | undefined;
}

export function byName<Named extends { readonly name: string }>(
  members: readonly Named[],
): ReadonlyMap<string, Named> {
  const named = new Map(members.map((member) => [member.name, member]));
  if (named.size < members.length) throw new Error('Two members of a closed set have the same name');
  return named;
}
