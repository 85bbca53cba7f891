import { defaulted, OCCASIONS, of, optional, required, type Microseconds } from '@quintain/model';
import { CHANCE_FIELD } from '../application-fields';
import { unlessOccurs, type BehaviorKind } from '../behavior-kind';
import type { Trigger } from '../drafts';

export const trigger: BehaviorKind<Trigger, { minTriggerCooldown: Microseconds }> = {
  name: 'trigger',
  doc: 'Another skill lands at once at the same enemy, free. What is triggered triggers nothing.',
  fields: {
    skill: required(of.reference('skills'), 'The skill or spell to trigger.'),
    on: required(of.choice(OCCASIONS), 'What sets it off.'),
    chance: CHANCE_FIELD,
    cooldown: optional(of.time(), 'Shared by all the skills that set it off. At least `minTriggerCooldown`.'),
  },
  knobs: {
    minTriggerCooldown: defaulted(of.time(), '0.1s', 'The shortest cooldown of a trigger, and its default.'),
  },
  whyIdle: (part, { on }) => unlessOccurs(part, on),
  fold(draft, { skill, on, chance, cooldown = 0 }, knobs, row) {
    draft.triggers.push({ row, skill, on, chance, cooldown: Math.max(cooldown, knobs.minTriggerCooldown) });
  },
};
