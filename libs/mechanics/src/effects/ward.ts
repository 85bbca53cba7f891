import { AMOUNT_SLACK, endEffect, rescheduleEffects } from '@quintain/combat';
import { of, orElse, required, TYPE_SELECTORS } from '@quintain/model';
import type { StatusKind } from '../effect-kind';

export const ward: StatusKind = {
  name: 'ward',
  doc: 'Absorbs damage before life does, and ends when it is used up.',
  fields: {
    amount: required(of.amount(), 'How much it absorbs.'),
    type: orElse(of.choice(TYPE_SELECTORS), 'all', 'The type that it absorbs.'),
  },
  helps: true,
  hooks: {
    absorb(effect, blow) {
      effect.strength -= blow.absorb(effect.status.types, effect.strength);
      if (effect.strength > AMOUNT_SLACK) return false;
      endEffect(effect);
      rescheduleEffects(effect.holder);
      return true;
    },
  },
};
