import type { RuleKind } from '../rule-kind';

export const bloodPrice: RuleKind = {
  name: 'bloodPrice',
  doc: 'Mana costs are paid in life.',
  fields: {},
  whyIdle: (part) => (part.costsMana ? undefined : 'this skill costs no mana'),
  adjustUse(use) {
    use.paidIn.set('mana', 'life');
  },
};
