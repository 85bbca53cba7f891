import { dealTick } from '@quintain/combat';
import { DAMAGE_TYPES, of, required } from '@quintain/model';
import { STATUS_AMOUNT, type StatusKind } from '../status-kind';

export const thorns: StatusKind = {
  name: 'thorns',
  doc: 'Whoever hits its holder with a `melee` part takes damage, as a tick.',
  fields: {
    amount: required(STATUS_AMOUNT, 'The damage for each hit.'),
    type: required(of.choice(DAMAGE_TYPES, 'damageTypes'), 'The type that it deals.'),
  },
  hooks: () => ({
    react(instance, attacker, part) {
      if (!part.melee) return;
      const { holder, strength } = instance;
      const { settlement } = holder.arena;
      if (settlement !== null && settlement.isNeeded)
        settlement.addReprisal(holder, () => dealTick(instance, attacker, strength));
      else dealTick(instance, attacker, strength);
    },
  }),
};
