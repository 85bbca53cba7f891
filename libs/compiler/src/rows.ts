// A row is one thing that a source says: a modifier, a behavior, a rule or a weapon.
import { BEHAVIORS, RULES, type BehaviorKind, type RuleKind } from '@quintain/mechanics';
import { MINION_TAG, type Behavior, type Modifier, type Rule, type Ruleset } from '@quintain/model';
import type { Source, Stat, Status, TagFilter, Weapon } from '@quintain/model';
import type { Tape } from './terms/tape';

interface Origin {
  readonly source: Source;
  /** Where in its actor's `stacks` the status that it comes from is counted, or -1. */
  readonly status: number;
  /** For a minion's copy of a row, its owner's. */
  readonly origin: Row | null;
}

export interface ModifierRow extends Origin {
  readonly kind: 'modifier';
  readonly modifier: Modifier;
  readonly stat: Stat;
  readonly operation: 'flat' | 'increased' | 'more';
  /** A bit for each type that it covers. */
  readonly types: number;
}

export interface BehaviorRow extends Origin {
  readonly kind: 'behavior';
  readonly behavior: Behavior;
  readonly mechanic: BehaviorKind;
}

export interface RuleRow extends Origin {
  readonly kind: 'rule';
  readonly rule: Rule;
  readonly mechanic: RuleKind;
}

export interface WeaponRow extends Origin {
  readonly kind: 'weapon';
  readonly weapon: Weapon;
}

export type Row = ModifierRow | BehaviorRow | RuleRow | WeaponRow;

export function emitRows(source: Source, ruleset: Ruleset, status = -1): Row[] {
  const origin = null;
  const rows = source.modifiers.map((modifier): Row => {
    const operation =
      modifier.flat !== undefined ? 'flat' : modifier.more !== undefined ? 'more' : 'increased';
    const types = ruleset.typeMask(modifier.type);
    return { kind: 'modifier', source, status, origin, modifier, stat: modifier.stat, operation, types };
  });
  for (const behavior of source.behaviors) {
    rows.push({
      kind: 'behavior',
      source,
      status,
      origin,
      behavior,
      mechanic: BEHAVIORS.get(behavior.kind)!,
    });
  }
  for (const rule of source.rules)
    rows.push({ kind: 'rule', source, status, origin, rule, mechanic: RULES.get(rule.kind)! });
  if (source.weapon) rows.push({ kind: 'weapon', source, status, origin, weapon: source.weapon });
  return rows;
}

export function statusSource(id: string, { modifiers = [], behaviors = [], rules = [] }: Status): Source {
  return { id: `status:${id}`, scope: 'entity', modifiers, behaviors, rules };
}

export function isInScope({ source }: Row, skillSlot: number): boolean {
  return source.scope === 'entity' || source.skillSlot === skillSlot;
}

export function filterOf(row: Row): TagFilter | undefined {
  return row.kind === 'modifier' ? row.modifier : row.kind === 'behavior' ? row.behavior : undefined;
}

export function isForMinions(row: Row): boolean {
  return filterOf(row)?.require.includes(MINION_TAG) ?? false;
}

/** An owner's row as its minion has it. The owner's stacks follow the minion's own, which number `statuses`. */
export function minionsCopy(row: Row, statuses: number): Row {
  const require = filterOf(row)!.require.filter((tag) => tag !== MINION_TAG);
  const source: Source = { ...row.source, scope: 'entity' };
  const shared = { source, status: row.status < 0 ? -1 : statuses + row.status, origin: row };
  if (row.kind === 'modifier') return { ...row, ...shared, modifier: { ...row.modifier, require } };
  return row.kind === 'behavior' ? { ...row, ...shared, behavior: { ...row.behavior, require } } : row;
}

/** The rows that are in force while an actor has these stacks, by kind. */
export class ActiveRows {
  readonly modifiers: ModifierRow[] = [];
  readonly behaviors: BehaviorRow[] = [];
  readonly rules: RuleRow[] = [];
  readonly weapons: WeaponRow[] = [];

  constructor(
    rows: readonly Row[],
    private readonly stacks: Int32Array,
    readonly tape: Tape | null = null,
  ) {
    for (const row of rows) {
      if (this.stacksOf(row) === 0) continue;
      if (row.kind === 'modifier') this.modifiers.push(row);
      else if (row.kind === 'behavior') this.behaviors.push(row);
      else if (row.kind === 'rule') this.rules.push(row);
      else this.weapons.push(row);
    }
  }

  stacksOf({ status }: Row): number {
    return status < 0 ? 1 : this.stacks[status]!;
  }
}
