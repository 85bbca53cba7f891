import { DAMAGE_TYPES, of, optional } from '@quintain/model';
import { defaulted, type Field, type FieldTable, type FieldType, type Section } from '@quintain/model';
import { checked, noRepeats } from './checks';

export const MULTIPLIER = of.percent({ min: 0 });

/** A table with the same type under each name. */
export function eachOf(names: readonly string[], type: FieldType, doc: (name: string) => string): FieldTable {
  return Object.fromEntries(names.map((name) => [name, optional(type, doc(name))]));
}

export const DAMAGE_RANGES = of.strict(
  of.record(
    eachOf(DAMAGE_TYPES, of.computed(of.range(), 'use'), (type) => `Base ${type} damage.`),
    'damageTypes',
  ),
);

export function listOf(item: FieldType, doc: string): Field {
  return defaulted(of.list(item), [], doc);
}

export function idsOf(section: Section, doc: string): Field {
  return defaulted(checked(of.list(of.reference(section)), noRepeats()), [], doc);
}

export const PRESENTATION_FIELDS: FieldTable = {
  name: optional(of.text(), 'What people call it.'),
  description: optional(of.text(), 'A note for people.'),
  icon: optional(of.text(), 'An icon, for your own tools.'),
  labels: listOf(of.text(), 'Words to group and filter by. They are not tags.'),
};
