import { MECHANIC_KNOBS, SPELLS, VERBS } from '@quintain/mechanics';
import { CAPS, CORE_KNOBS, defaulted, of } from '@quintain/model';
import type { Field, FieldsOf, FieldTable, FieldType, VerbTuning, Written } from '@quintain/model';
import { LEVEL, PLAYER } from './actors';
import { checked, type Check } from './checks';
import { MULTIPLIER, PRESENTATION_FIELDS } from './shared';
import { checkScaling } from './skills';

function identity(type: FieldType, fixed: Written, doc: string): Field {
  return { ...defaulted(type, fixed, doc), identity: true };
}

const VERB_FIELDS: FieldsOf<VerbTuning> = {
  damage: defaulted(MULTIPLIER, '100%', "Multiplies its part's base damage."),
  accuracy: defaulted(MULTIPLIER, '100%', "Multiplies its part's accuracy."),
  speed: defaulted(MULTIPLIER, '100%', "Multiplies its skill's speed."),
  stamina: defaulted(MULTIPLIER, '100%', "Multiplies its skill's stamina cost."),
};

export const VERB_TUNINGS: FieldTable = Object.fromEntries(
  Array.from(VERBS, ([name, verb]) => {
    const type = identity(of.text(), verb.type, 'The kind of physical damage.');
    const fields = { type, ...VERB_FIELDS, ...PRESENTATION_FIELDS };
    return [name, defaulted(of.record(fields), {}, `A ${verb.type} attack.`)];
  }),
);

function checkHidden(spell: string): Check<unknown> {
  return (_tuning, node, { entry }) => {
    if (node.kind !== 'map' || node.pairs.size === 0 || !entry('skills', spell)) return undefined;
    const message = `The pack's skill ${spell} hides this spell, so nothing uses these numbers.`;
    return { field: '', code: 'no-effect', severity: 'warning', message };
  };
}

export const SPELL_TUNINGS: FieldTable = Object.fromEntries(
  Array.from(SPELLS, ([name, spell]) => {
    const fields = {
      school: identity(of.text(), spell.school, 'Its school.'),
      symbols: identity(of.list(of.text()), spell.symbols, 'Its recipe.'),
      ...spell.fields,
      ...PRESENTATION_FIELDS,
    };
    return [name, defaulted(checked(of.record(fields), checkScaling, checkHidden(name)), {}, spell.doc)];
  }),
);

const CAP_FIELDS: FieldTable = Object.fromEntries(
  Object.entries(CAPS).map(([name, cap]) => [
    name,
    defaulted(of.count({ min: 0, limit: { max: cap.ceiling } }), cap.default, `The most ${cap.counts}.`),
  ]),
);

export const KNOBS: FieldTable = {
  ...CORE_KNOBS,
  ...MECHANIC_KNOBS,
  level: defaulted(LEVEL, 1, 'The level of each build and monster that writes none. `--level` sets it.'),
  player: defaulted(
    PLAYER,
    {},
    'Who plays each build that writes no `player`. By default, they play perfectly.',
  ),
  supportSlotLevels: defaulted(
    of.list(of.count({ min: 1 }), { limit: { max: CAPS.supportSlots.ceiling } }),
    [1, 2, 4, 6, 8, 11, 14, 17, 20],
    'The skill level from which each support slot is active.',
  ),
  slots: defaulted(
    { kind: 'map', value: of.count() },
    { ring: 2 },
    'How many items a slot holds, where that is not 1. Yours are laid over the default.',
  ),
  caps: defaulted(of.record(CAP_FIELDS), {}, 'Limits on a build. Each can be raised to its ceiling.'),
};
