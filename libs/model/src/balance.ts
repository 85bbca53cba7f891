import type { OwnFields } from './definitions';
import { defaulted, of, type FieldsOf } from './fields';
import type { Cap } from './limits';
import { type BasisPoints, type Microseconds } from './units';

/** The knobs that every fight reads. A mechanic declares those that only it reads. */
export interface CoreKnobs {
  readonly critMultiplier: BasisPoints;
  readonly minHitChance: BasisPoints;
  readonly armorFactor: number;
  readonly maxArmorReduction: BasisPoints;
  readonly maxResist: BasisPoints;
  readonly minUseTime: Microseconds;
  readonly stepTime: Microseconds;
}

export const CORE_KNOBS: FieldsOf<CoreKnobs> = {
  critMultiplier: defaulted(of.percent({ min: 0 }), '150%', 'The base multiplier of a critical hit.'),
  minHitChance: defaulted(of.portion(), '5%', 'The least chance that an attack has to hit.'),
  armorFactor: defaulted(of.amount(), 5, 'Armor halves a physical hit when it is this many times the hit.'),
  maxArmorReduction: defaulted(of.portion(), '90%', 'The most that armor removes.'),
  maxResist: defaulted(of.portion(), '75%', 'The most resistance that counts.'),
  minUseTime: defaulted(of.period(), '10ms', 'The shortest that a use can take.'),
  stepTime: defaulted(of.period(), '0.25s', 'How long an actor walks before it decides again.'),
};

export type Knobs = CoreKnobs & OwnFields;

export interface Balance extends Knobs {
  /** The skill level from which each support slot is active. */
  readonly supportSlotLevels: readonly number[];
  /** How many items a slot holds, where that is not 1. Read with `Object.hasOwn`. */
  readonly slots: Readonly<Record<string, number>>;
  readonly caps: Readonly<Record<Cap, number>>;
}
