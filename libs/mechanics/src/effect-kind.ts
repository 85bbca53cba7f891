import type { EffectKind } from '@quintain/combat';
import {
  defaulted,
  of,
  type BasisPoints,
  type DamageType,
  type Field,
  type Microseconds,
  type Stacking,
  type Status,
  type TypeSelector,
} from '@quintain/model';
import type { Member } from './member';

/** The fields that mean the same to the compiler in every kind that has them. */
export interface EffectFields {
  readonly type?: TypeSelector;
  readonly interval?: Microseconds;
  readonly amount?: number;
  readonly rate?: BasisPoints;
  readonly from?: readonly (DamageType | 'elemental')[];
}

/** A kind of status. */
export interface StatusKind extends Member<Status & EffectFields> {
  readonly defaultStacking?: Stacking;
  /** Whether it has `modifiers`, `behaviors` and `rules`, and is a source on its holder. */
  readonly emitsRows?: boolean;
  /** Whether `damage` modifiers scale its strength. */
  readonly scalesWithDamage?: boolean;
  /** Whether a healer gives it to the most hurt ally. */
  readonly helps?: boolean;
  readonly hooks: Partial<EffectKind>;
}

export const INTERVAL_FIELD: Field = defaulted(of.period(), '1s', 'How often what has accrued is paid.');
