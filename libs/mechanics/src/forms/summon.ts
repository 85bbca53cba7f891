import { summon as deliver } from '@quintain/combat';
import { defaulted, LIMITS, of, optional, required, type FieldsOf, type Summon } from '@quintain/model';
import type { Form } from '../form';

const HEADS = of.count({ min: 1, limit: { max: LIMITS.minions } });

const SUMMON_FIELDS: FieldsOf<Summon> = {
  monster: required(of.reference('monsters'), 'What it summons. That may not summon in its turn.'),
  count: defaulted(HEADS, 1, 'How many appear at each landing.'),
  limit: optional(HEADS, 'The most at once, past which the oldest leaves. Without it: `count`.'),
  duration: defaulted(
    { kind: 'time', min: 0, forever: true, formula: 'use' },
    'forever',
    'How long each stays.',
  ),
};

export const summon: Form = {
  name: 'summon',
  doc: "Brings minions to where its user stands, on the user's side.",
  tags: ['summon'],
  appliesTo: 'self',
  hits: 'never',
  fields: { summon: required(of.strict(of.record(SUMMON_FIELDS)), 'The minions.') },
  shape() {},
  delivery: { aim: 'none', deliver, arrive: null },
};
