import type { ProcAction } from '@quintain/combat';
import { defaulted, of, optional, required, type Microseconds } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';
import { reaction, REACTION_FIELDS, REQUIRED_ON } from '../reaction';

const queueSkill: ProcAction = ({ owner, facts }, _cast, other) => {
  owner.arena.procQueue.addTrigger(owner.slotOf(facts.skill)!, facts.events, other);
};

export const trigger: BehaviorKind = reaction<{ skill: string }, { minTriggerCooldown: Microseconds }>({
  name: 'trigger',
  doc: 'Another skill lands at once at the same enemy, free. What is triggered triggers nothing.',
  fields: {
    skill: required(of.reference('skills'), 'The skill or spell to trigger.'),
    on: REQUIRED_ON,
    cooldown: optional(
      REACTION_FIELDS.cooldown.type,
      'Shared by all the skills that set it off. At least `minTriggerCooldown`.',
    ),
  },
  knobs: {
    minTriggerCooldown: defaulted(of.time(), '0.1s', 'The shortest cooldown of a trigger, and its default.'),
  },
  deed: ({ skill }, knobs) => ({
    act: queueSkill,
    skill,
    triggers: true,
    leastCooldown: knobs.minTriggerCooldown,
  }),
});
