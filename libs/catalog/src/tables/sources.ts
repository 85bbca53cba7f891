import { defaulted, of, optional, required, STATS } from '@quintain/model';
import type { FieldsOf, FieldTable, FieldType, Support, Weapon } from '@quintain/model';
import { BASE_STATS } from './actors';
import { checked, type Fault } from './checks';
import { EMITTER_FIELDS } from './rows';
import { DAMAGE_RANGES, idsOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

function checkScope({ scope, modifiers }: Support): Fault | undefined {
  const index = modifiers.findIndex(({ stat }) => STATS[stat].owner === 'actor');
  if (scope !== 'skill' || index < 0) return undefined;
  return {
    field: `modifiers.${index}.stat`,
    message: `${modifiers[index]!.stat} is a stat of the actor, so no skill would read it. Give the support scope: entity.`,
  };
}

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
  critChance: defaulted(of.portion(), '0%', 'Added to the base of parts that use the weapon.'),
  speed: defaulted(MULTIPLIER, '100%', 'Multiplies the speed of skills that use the weapon.'),
};

export const ITEM = emitter({
  slot: required(of.text(), 'Where it is worn. The names are yours.'),
  weapon: optional(of.record(WEAPON_FIELDS), 'Makes it a weapon. A build has at most one.'),
});

export const PASSIVE = emitter({
  class: optional(of.reference('classes'), 'The class whose tree it is in.'),
  after: idsOf('passives', 'A build must take one of these too.'),
});

export const CLASS = emitter({ stats: optional(BASE_STATS, 'Base stats.') });
export const PLAIN_SOURCE = emitter({});
