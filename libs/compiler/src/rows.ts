import { BEHAVIORS, RULES, type BehaviorKind, type RuleKind } from '@quintain/mechanics';
import {
  typeMask,
  type Behavior,
  type Modifier,
  type Rule,
  type Source,
  type Stat,
  type Status,
  type Weapon,
} from '@quintain/model';

type Operation = 'flat' | 'increased' | 'more';

interface Origin {
  readonly source: Source;
  /** The index of the status that it comes from, or -1. */
  readonly status: number;
}

export interface ModifierRow extends Origin {
  readonly kind: 'modifier';
  readonly modifier: Modifier;
  readonly stat: Stat;
  readonly operation: Operation;
  /** In the held unit. They differ only for a range of flat damage. */
  readonly low: number;
  readonly high: number;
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

interface WeaponRow extends Origin {
  readonly kind: 'weapon';
  readonly weapon: Weapon;
}

export type Row = ModifierRow | BehaviorRow | RuleRow | WeaponRow;

function modifierRow(modifier: Modifier, source: Source, status: number): ModifierRow {
  const operation = modifier.flat !== undefined ? 'flat' : modifier.more !== undefined ? 'more' : 'increased';
  const value = modifier[operation]!;
  const [low, high] = typeof value === 'number' ? [value, value] : value;
  const types = typeMask(modifier.type);
  return { kind: 'modifier', source, status, modifier, stat: modifier.stat, operation, low, high, types };
}

export function emitRows(source: Source, status = -1): Row[] {
  const rows: Row[] = source.modifiers.map((modifier) => modifierRow(modifier, source, status));
  for (const behavior of source.behaviors) {
    rows.push({ kind: 'behavior', source, status, behavior, mechanic: BEHAVIORS.get(behavior.kind)! });
  }
  for (const rule of source.rules)
    rows.push({ kind: 'rule', source, status, rule, mechanic: RULES.get(rule.kind)! });
  if (source.weapon) rows.push({ kind: 'weapon', source, status, weapon: source.weapon });
  return rows;
}

export function statusSource(id: string, { modifiers = [], behaviors = [], rules = [] }: Status): Source {
  return { id: `status:${id}`, scope: 'entity', modifiers, behaviors, rules };
}

export function isInScope({ source }: Row, skillSlot: number): boolean {
  return source.scope === 'entity' || source.skillSlot === skillSlot;
}

/** The rows that are in force, by kind, with each status's modifiers multiplied by its stacks. */
export class ActiveRows {
  readonly modifiers: ModifierRow[] = [];
  readonly behaviors: BehaviorRow[] = [];
  readonly rules: RuleRow[] = [];
  weapon: Weapon | undefined = undefined;

  constructor(rows: readonly Row[], stacks: Int32Array) {
    for (const row of rows) {
      const count = row.status < 0 ? 1 : stacks[row.status]!;
      if (count === 0) continue;
      if (row.kind === 'modifier') this.modifiers.push(count === 1 ? row : multiplied(row, count));
      else if (row.kind === 'behavior') this.behaviors.push(row);
      else if (row.kind === 'rule') this.rules.push(row);
      else this.weapon = row.weapon;
    }
  }
}

function multiplied(row: ModifierRow, count: number): ModifierRow {
  const { kind, source, status, modifier, stat, operation, low, high, types } = row;
  return { kind, source, status, modifier, stat, operation, low: low * count, high: high * count, types };
}
