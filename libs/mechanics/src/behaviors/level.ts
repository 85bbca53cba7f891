import { of, required } from '@quintain/model';
import type { BehaviorKind } from '../behavior-kind';

export const level: BehaviorKind<{ value: number }> = {
  name: 'level',
  doc: "Adds to a skill's effective level, which scales its damage but unlocks no support slot.",
  fields: { value: required(of.count({}), 'How many levels to add.') },
  whyIdle(part) {
    if (part.isImpact) return "levels go by the skill's first part";
    return part.readsLevel ? undefined : 'this skill does not scale by level';
  },
  fold(draft, { value }) {
    draft.addedLevels += value;
  },
};
