import type { Delivery, StatusFacts } from '@quintain/combat';
import {
  DEFAULT_TIMING,
  WHOLE,
  type DamageType,
  type FieldTable,
  type Modifier,
  type Part,
  type Recipient,
  type Skill,
  type SpellTuning,
  type Status,
} from '@quintain/model';
import { castDelivery } from './cast-delivery';
import type { CastServices } from './cast-services';
import { schoolOf, type SpellSymbol } from './schools';
import { commonFields, type SpellNumbers } from './spell-fields';

export interface SpellDesign {
  readonly name: string;
  readonly doc: string;
  /** Its recipe. The symbols decide its school. */
  readonly symbols: readonly SpellSymbol[];
  readonly numbers: SpellNumbers;
  /** Numbers that only this spell has. */
  readonly fields?: FieldTable;
}

/** The common numbers and a spell's own, with the pack's laid over the defaults. */
export type Tuned<Own = unknown> = SpellTuning & Own;

/** A form and whatever else differs from a part that does nothing. */
export type SpellPart = Pick<Part, 'form'> & Partial<Skill>;

export const BLANK_PART: Pick<
  Part,
  'tags' | 'critChance' | 'weaponDamage' | 'effectiveness' | 'applies' | 'push'
> = {
  tags: [],
  critChance: 0,
  weaponDamage: 0,
  effectiveness: WHOLE,
  applies: [],
  push: 0,
};

/** A spell: its identity and behavior are code, and its numbers are data. */
export abstract class Spell<Own = unknown> {
  readonly name: string;
  readonly doc: string;
  readonly school: string;
  readonly symbols: readonly string[];
  readonly fields: FieldTable;
  protected readonly schoolType: DamageType | undefined;
  /** Who gets its status, if not whoever its form gives statuses to. */
  protected readonly recipient: Recipient | undefined = undefined;

  constructor({ name, doc, symbols, numbers, fields }: SpellDesign) {
    const school = schoolOf(name, symbols);
    this.name = name;
    this.doc = doc;
    this.school = school.name;
    this.schoolType = school.type;
    this.symbols = symbols;
    this.fields = { ...commonFields({ mana: 0, time: '1s', cooldown: 0, ...numbers }), ...fields };
  }

  get leavesStatus(): boolean {
    return this.status !== undefined;
  }

  /** The skill that it is, with these numbers. The compiler treats it as it does a pack's own. */
  skill(tuning: Tuned<Own>): Skill {
    const { mana, time, cooldown, damagePerLevel, damageByLevel } = tuning;
    const status = { status: spellStatusId(this.name), chance: WHOLE, to: this.recipient };
    return {
      ...BLANK_PART,
      ...DEFAULT_TIMING,
      hits: 1,
      modifiers: [],
      behaviors: [],
      tags: ['spell'],
      applies: this.leavesStatus ? [status] : [],
      cost: mana === 0 ? {} : { mana },
      time,
      cooldown,
      damagePerLevel,
      damageByLevel,
      ...this.part(tuning),
    };
  }

  /** How a use of it reaches the fight: by its form, unless it overrides `cast`. */
  delivery(tuning: Tuned<Own>, form: Delivery, status: StatusFacts | undefined): Delivery {
    if (this.cast === undefined) return form;
    return castDelivery((services) => this.cast!(services, tuning), form, status);
  }

  /** The status that it leaves, which is named by `spellStatusId`. */
  status?(tuning: Tuned<Own>): Status;

  /** What it does when it lands on a target, in place of what its form would do. */
  protected cast?(services: CastServices, tuning: Tuned<Own>): void;

  protected abstract part(tuning: Tuned<Own>): SpellPart;
}

export const SPELL_STATUS_PREFIX = 'spell:';

export function spellStatusId(spell: string): string {
  return SPELL_STATUS_PREFIX + spell;
}

/** A status of the kind `modifier` that lasts for the spell's `duration`. */
export function modifierStatus(
  { duration }: SpellTuning,
  ...modifiers: Pick<Modifier, 'stat' | 'increased' | 'more'>[]
): Status {
  return {
    kind: 'modifier',
    duration,
    maxStacks: 1,
    modifiers: modifiers.map((modifier) => ({ ...modifier, require: [], exclude: [] })),
    behaviors: [],
    rules: [],
  };
}
