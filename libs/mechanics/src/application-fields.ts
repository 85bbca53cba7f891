import {
  defaulted,
  OCCASIONS,
  of,
  optional,
  RECIPIENTS,
  required,
  type Application,
  type Field,
  type FieldsOf,
} from '@quintain/model';

export const CHANCE_FIELD: Field = defaulted(of.portion(), '100%', 'How often it happens.');

export const APPLICATION_FIELDS: FieldsOf<Application> = {
  status: required(of.reference('statuses'), 'The status to apply.'),
  chance: CHANCE_FIELD,
  to: optional(
    of.choice(RECIPIENTS),
    'Who gets it: `target`, but `self` in the `applies` of a buff or a dash.',
  ),
  on: optional(of.choice(OCCASIONS), 'When: `hit`, but `use` in the `applies` of a buff or a dash.'),
};
