import type { FieldTable } from '@quintain/model';
import { ARCHETYPES, BEHAVIORS, STATUSES, FORMS, RULES } from './registry';

export { applicationDeed, PAYLOAD_FIELDS } from './behaviors/payload';
export { PART_EVENTS, REACTION_FIELDS, whyNeverDone, type Deed } from './reaction';
export type { BehaviorKind } from './behavior-kind';
export * from './conditions';
export * from './drafts';
export type { StatusFields, StatusKind } from './status-kind';
export { dealsDamage, usesWeapon, type Form } from './form';
export type { Member } from './member';
export * from './registry';
export type { RuleKind } from './rule-kind';
export { BLANK_PART, SPELL_STATUS_PREFIX, spellStatusId } from './casting/spell';
export * from './verbs';

/** The knobs of every member of every closed set. */
export const MECHANIC_KNOBS: FieldTable = Object.fromEntries(
  [FORMS, STATUSES, BEHAVIORS, RULES, ARCHETYPES].flatMap((members) =>
    [...members.values()].flatMap((member) => Object.entries(member.knobs ?? {})),
  ),
);
