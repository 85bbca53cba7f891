import { defaulted, of, optional, required } from '@quintain/model';
import type { FieldsOf, FieldTable, FieldType, Support, Weapon } from '@quintain/model';
import { BASE_STATS } from './actors';
import { checked, noRepeats, type Check } from './checks';
import { checkSkillScope, EMITTER_FIELDS } from './rows';
import { DAMAGE_RANGES, idsOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

const checkScope: Check<Support> = ({ scope, modifiers }, _node, vocabulary) =>
  scope === 'skill' ? checkSkillScope(modifiers, vocabulary, 'Give the support scope: entity.') : undefined;

export const SUPPORT = checked(
  of.record({
    scope: defaulted(
      of.choice(['skill', 'entity']),
      'skill',
      'It reaches its own skill, or the whole actor.',
    ),
    modifiers: EMITTER_FIELDS.modifiers,
    behaviors: EMITTER_FIELDS.behaviors,
    ...PRESENTATION_FIELDS,
  }),
  checkScope,
);

function emitter(fields: FieldTable): FieldType {
  return of.record({ ...fields, ...EMITTER_FIELDS, ...PRESENTATION_FIELDS });
}

const WEAPON_FIELDS: FieldsOf<Weapon> = {
  damage: optional(DAMAGE_RANGES, 'What weaponDamage takes its share of.'),
  critChance: defaulted(
    of.computed(of.portion(), 'use'),
    '0%',
    'Added to the base of parts that use the weapon.',
  ),
  speed: defaulted(MULTIPLIER, '100%', 'Multiplies the speed of skills that use the weapon.'),
  time: defaulted(of.computed(of.time(), 'stats'), '1s', 'What a formula reads as `weapon.time`.'),
};

export const ITEM = emitter({
  slot: required(of.text(), 'Where it is worn. The names are yours.'),
  weapon: optional(
    of.record(WEAPON_FIELDS),
    'Makes it a weapon. The first that a build lists is its main one.',
  ),
  set: optional(of.reference('sets'), 'The set that it is a piece of.'),
});

const SET_BONUS = of.strict(
  of.record({
    count: required(of.count({ min: 1 }), 'How many different pieces a build must wear.'),
    ...EMITTER_FIELDS,
  }),
);

export const ITEM_SET = of.record({
  bonuses: required(
    checked(
      of.list(SET_BONUS, { min: 1 }),
      noRepeats<{ count: number }>(({ count }) => String(count)),
    ),
    'A build has each bonus whose count it reaches.',
  ),
  ...PRESENTATION_FIELDS,
});

export const PASSIVE = emitter({
  class: optional(of.reference('classes'), 'The class whose tree it is in.'),
  after: idsOf('passives', 'A build must take one of these too.'),
});

export const CLASS = emitter({ stats: optional(BASE_STATS, 'Base stats.') });
export const PLAIN_SOURCE = emitter({});
