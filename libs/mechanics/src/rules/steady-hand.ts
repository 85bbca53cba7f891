import type { RuleKind } from '../rule-kind';

export const steadyHand: RuleKind = {
  name: 'steadyHand',
  doc: 'Never misses, and never crits.',
  fields: {},
  whyIdle: (part) => part.whyNever('hit'),
  adjustPart(draft) {
    draft.canMiss = false;
    draft.canCrit = false;
  },
};
