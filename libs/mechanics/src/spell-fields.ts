import {
  defaulted,
  of,
  optional,
  WHOLE,
  type FieldTable,
  type FieldType,
  type Written,
} from '@quintain/model';

/** The `doc` of a common field that a spell accepts and does not read. */
export const UNREAD = 'Has no effect on this spell.';

const COMMON = {
  power: [of.amount(), 'Its damage, or what its status absorbs, heals or returns.'],
  mana: [of.amount(), 'Its cost.'],
  time: [of.time(), 'How long it takes to cast.'],
  cooldown: [of.time(), 'The time from the start of one cast to the next.'],
  velocity: [of.amount(), 'Units that it flies each second.'],
  range: [of.distance(), 'How near the target must be.'],
  push: [of.distance(), 'How far each hit moves its victim away.'],
  duration: [of.time(), 'How long its status lasts.'],
  critChance: [of.percent({ min: 0, max: WHOLE }), 'Its chance to crit.'],
  damagePerLevel: [of.percent(), 'Added damage for each level after the first.'],
} satisfies Record<string, [FieldType, string]>;

/** Defaults for the common fields that a spell reads, as a pack would write them. */
export type SpellNumbers = Readonly<Partial<Record<keyof typeof COMMON, Written>>>;

/** Every spell accepts every common field, so that one spreadsheet can hold them all. */
export function commonFields(numbers: SpellNumbers): FieldTable {
  const fields = Object.entries(COMMON).map(([name, [type, doc]]) => {
    const written = numbers[name as keyof SpellNumbers];
    return [name, defaulted(type, written ?? 0, written === undefined ? UNREAD : doc)] as const;
  });
  const byLevel =
    numbers.damagePerLevel === undefined ? UNREAD : 'Its damage at each level. The last holds beyond.';
  return {
    ...Object.fromEntries(fields),
    damageByLevel: optional(of.list(of.percent({ min: 0 }), { min: 1 }), byLevel),
  };
}
