import type { OwnFields, Player } from './definitions';
import { defaulted, of, type FieldsOf } from './fields';
import type { Cap } from './limits';
import { type BasisPoints, type Microseconds } from './units';

export const ROUNDINGS = ['none', 'down', 'nearest', 'up'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

/** The knobs that every fight reads. A mechanic declares those that only it reads. */
export interface CoreKnobs {
  readonly critMultiplier: BasisPoints;
  readonly minHitChance: BasisPoints;
  readonly armorFactor: number;
  readonly maxArmorReduction: BasisPoints;
  readonly maxResist: BasisPoints;
  readonly minUseTime: Microseconds;
  readonly stepTime: Microseconds;
  readonly pollTime: Microseconds;
  readonly rounding: Rounding;
  readonly beginsAtEnd: boolean;
}

export const CORE_KNOBS: FieldsOf<CoreKnobs> = {
  critMultiplier: defaulted(of.percent({ min: 0 }), '150%', 'The base multiplier of a critical hit.'),
  minHitChance: defaulted(of.portion(), '5%', 'The least chance that an attack has to hit.'),
  armorFactor: defaulted(of.amount(), 5, 'Armor halves a physical hit when it is this many times the hit.'),
  maxArmorReduction: defaulted(of.portion(), '90%', 'The most that armor removes.'),
  maxResist: defaulted(of.portion(), '75%', 'The most resistance that counts.'),
  minUseTime: defaulted(of.period(), '10ms', 'The shortest that a use can take.'),
  stepTime: defaulted(of.period(), '0.25s', 'How long an actor walks before it decides again.'),
  pollTime: defaulted(
    of.period(),
    '50ms',
    'How often an actor looks at a `when` that time alone can change.',
  ),
  rounding: defaulted(of.choice(ROUNDINGS), 'none', 'How each type of a hit or tick is made a whole number.'),
  beginsAtEnd: defaulted(
    of.flag(),
    false,
    "A use may begin on a fight's last instant, and counts if it lands at once.",
  ),
};

export type Knobs = CoreKnobs & OwnFields;

export interface Balance extends Knobs {
  /** Of each build and monster that writes none. */
  readonly level: number;
  /** Of each build that writes none. */
  readonly player: Player;
  /** The skill level from which each support slot is active. */
  readonly supportSlotLevels: readonly number[];
  /** How many items a slot holds, where that is not 1. Read with `Object.hasOwn`. */
  readonly slots: Readonly<Record<string, number>>;
  readonly caps: Readonly<Record<Cap, number>>;
}
