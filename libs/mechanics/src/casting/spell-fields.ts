import {
  defaulted,
  of,
  optional,
  type Field,
  type FieldTable,
  type FieldType,
  type Written,
} from '@quintain/model';

const COMMON = {
  power: [of.computed(of.amount(), 'use'), 'Its damage, or what its status absorbs, heals or returns.'],
  mana: [of.computed(of.amount(), 'skill'), 'Its cost.'],
  time: [of.computed(of.time(), 'use'), 'How long it takes to cast.'],
  cooldown: [of.computed(of.time(), 'use'), 'The time from the start of one cast to the next.'],
  velocity: [of.amount(), 'Units that it flies each second.'],
  range: [of.distance(), 'How near the target must be.'],
  push: [of.distance(), 'How far each hit moves its victim away.'],
  duration: [of.computed(of.time(), 'hit'), 'How long its status lasts.'],
  critChance: [of.computed(of.portion(), 'use'), 'Its chance to crit.'],
  damagePerLevel: [of.percent(), 'Added damage for each level after the first.'],
} satisfies Record<string, [FieldType, string]>;

/** Defaults for the common fields that a spell reads, as a pack would write them. */
export type SpellNumbers = Readonly<Partial<Record<keyof typeof COMMON, Written>>>;

function unread(field: Field): Field {
  return { ...field, doc: 'Has no effect on this spell.', unread: true };
}

/** Every spell accepts every common field, so that one spreadsheet can hold them all. */
export function commonFields(numbers: SpellNumbers): FieldTable {
  const fields = Object.entries(COMMON).map(([name, [type, doc]]) => {
    const written = numbers[name as keyof SpellNumbers];
    const field = defaulted(type, written ?? 0, doc);
    return [name, written === undefined ? unread(field) : field] as const;
  });
  const byLevel = optional(
    of.list(of.percent({ min: 0 }), { min: 1 }),
    'Its damage at each level. The last holds beyond.',
  );
  return {
    ...Object.fromEntries(fields),
    damageByLevel: numbers.damagePerLevel === undefined ? unread(byLevel) : byLevel,
  };
}
