import { noteHindrance, type Actor, type AuraHooks } from '@quintain/combat';
import {
  defaulted,
  of,
  optional,
  type Amount,
  type BasisPoints,
  type Field,
  type FieldTable,
  type Microseconds,
  type Stacking,
  type Status,
  type TypeSelector,
} from '@quintain/model';
import type { Member } from './member';

/** The fields that mean the same to the compiler in every kind that has them. */
export interface StatusFields {
  readonly type?: TypeSelector;
  readonly interval?: Microseconds;
  readonly amount?: Amount;
  readonly rate?: Amount<BasisPoints>;
  readonly from?: readonly TypeSelector[];
  readonly ticks?: 'smooth' | 'whole';
  readonly keepsClock?: boolean;
  readonly tables?: readonly string[];
}

/** A kind of status. */
export interface StatusKind extends Member<Status & StatusFields> {
  readonly defaultStacking?: Stacking;
  /** Whether it has `modifiers`, `behaviors` and `rules`, and is a source on its holder. */
  readonly emitsRows?: boolean;
  /** The stat whose increased and more modifiers scale its strength. */
  readonly scalesWith?: 'damage' | 'healingDone';
  /** Whether a healer gives it to the most hurt ally. */
  readonly helps?: boolean;
  hooks(definition: Status): Partial<AuraHooks>;
}

export const INTERVAL_FIELD: Field = defaulted(of.period(), '1s', 'How often what has accrued is paid.');

export const STATUS_AMOUNT = of.computed(of.amount(), 'hit');

/** For a kind that is paid in ticks. */
export const TICK_FIELDS: FieldTable = {
  interval: INTERVAL_FIELD,
  ticks: defaulted(
    of.choice(['smooth', 'whole']),
    'smooth',
    'With `whole`, it is paid only at whole intervals, and a part of a tick is lost.',
  ),
  keepsClock: defaulted(of.flag(), false, 'A new application leaves the rhythm of its ticks alone.'),
  tables: optional(of.list(of.reference('tables')), 'Hit tables that each tick rolls.'),
};

/** Keeps the holder from using skills with these tags, or lets it again. */
export function bar(holder: Actor, tags: readonly string[], held: boolean): void {
  const { barredTags } = holder;
  for (const tag of tags) {
    if (held) barredTags.push(tag);
    else barredTags.splice(barredTags.indexOf(tag), 1);
  }
  noteHindrance(holder);
}
