import { AMOUNT_SLACK, endInstance, rescheduleAuras } from '@quintain/combat';
import { of, orElse, required, TYPE_SELECTORS } from '@quintain/model';
import { STATUS_AMOUNT, type StatusKind } from '../status-kind';

export const ward: StatusKind = {
  name: 'ward',
  doc: 'Absorbs damage before life does, and ends when it is used up.',
  fields: {
    amount: required(STATUS_AMOUNT, 'How much it absorbs.'),
    type: orElse(of.choice(TYPE_SELECTORS, 'damageTypes'), 'all', 'The type that it absorbs.'),
  },
  helps: true,
  hooks: () => ({
    absorb(instance, damage) {
      instance.strength -= damage.absorb(instance.status.types, instance.strength);
      if (instance.strength > AMOUNT_SLACK) return false;
      endInstance(instance);
      rescheduleAuras(instance.holder);
      return true;
    },
  }),
};
