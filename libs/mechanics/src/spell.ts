import type { Delivery, StatusFacts } from '@quintain/combat';
import {
  defaulted,
  of,
  optional,
  type FieldTable,
  type Skill,
  type SpellTuning,
  type Status,
  type Written,
} from '@quintain/model';

export interface SpellIdentity {
  readonly name: string;
  readonly doc: string;
  readonly school: string;
  readonly symbols: readonly string[];
}

/** A spell: its identity and behavior are code, and its numbers are data. */
export abstract class Spell {
  readonly name: string;
  readonly doc: string;
  readonly school: string;
  readonly symbols: readonly string[];
  readonly fields: FieldTable;

  constructor(identity: SpellIdentity, numbers: Readonly<Record<string, Written>>) {
    ({ name: this.name, doc: this.doc, school: this.school, symbols: this.symbols } = identity);
    this.fields = {
      power: defaulted(of.amount(), numbers.power ?? 0, 'Its damage, or what it absorbs or heals.'),
      mana: defaulted(of.amount(), numbers.mana ?? 0, 'Its cost.'),
      time: defaulted(of.time(), numbers.time ?? '1s', 'How long it takes to cast.'),
      cooldown: defaulted(of.time(), numbers.cooldown ?? 0, 'The time from one cast to the next.'),
      velocity: defaulted(of.amount(), numbers.velocity ?? 20, 'Units each second.'),
      range: defaulted(of.distance(), numbers.range ?? 12, 'How near the target must be.'),
      push: defaulted(of.distance(), numbers.push ?? 0, 'How far it pushes.'),
      duration: defaulted(of.time(), numbers.duration ?? 0, 'How long its status lasts.'),
      critChance: defaulted(of.percent({ min: 0 }), numbers.critChance ?? '0%', 'Its chance to crit.'),
      damagePerLevel: defaulted(of.percent(), '0%', 'Added damage for each level after the first.'),
      damageByLevel: optional(of.list(of.percent({ min: 0 })), 'Its damage at each level.'),
    };
  }

  get leavesStatus(): boolean {
    return this.status !== undefined;
  }

  /** The skill that it is, with these numbers. */
  abstract skill(tuning: SpellTuning): Skill;

  /** The status that it leaves, which is named by `spellStatusId`. */
  status?(tuning: SpellTuning): Status;

  /** For a spell with behavior of its own: what replaces its form's delivery. */
  delivery?(tuning: SpellTuning, form: Delivery, status: StatusFacts | undefined): Delivery;
}

export const SPELL_STATUS_PREFIX = 'spell:';

export function spellStatusId(spell: string): string {
  return SPELL_STATUS_PREFIX + spell;
}
