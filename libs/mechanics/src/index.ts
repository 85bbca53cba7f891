import type { FieldTable } from '@quintain/model';
import { ARCHETYPES, BEHAVIORS, EFFECTS, FORMS, RULES } from './registry';

export { APPLICATION_FIELDS } from './application-fields';
export type { BehaviorKind } from './behavior-kind';
export * from './conditions';
export * from './drafts';
export type { EffectFields, StatusKind } from './effect-kind';
export { dealsDamage, type Form } from './form';
export type { Member } from './member';
export * from './registry';
export type { RuleKind } from './rule-kind';
export { SPELL_STATUS_PREFIX, spellStatusId } from './casting/spell';
export * from './verbs';

/** The knobs of every member of every closed set. */
export const MECHANIC_KNOBS: FieldTable = Object.fromEntries(
  [FORMS, EFFECTS, BEHAVIORS, RULES, ARCHETYPES].flatMap((members) =>
    [...members.values()].flatMap((member) => Object.entries(member.knobs ?? {})),
  ),
);
