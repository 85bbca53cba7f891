import { dealTick } from '@quintain/combat';
import { DAMAGE_TYPES, of, required } from '@quintain/model';
import type { StatusKind } from '../effect-kind';

export const thorns: StatusKind = {
  name: 'thorns',
  doc: 'Whoever hits its holder with a `melee` part takes damage, as a tick.',
  fields: {
    amount: required(of.amount(), 'The damage for each hit.'),
    type: required(of.choice(DAMAGE_TYPES), 'The type that it deals.'),
  },
  hooks: {
    react(effect, attacker, part) {
      if (!part.melee) return;
      effect.owed = effect.strength;
      dealTick(effect, attacker);
    },
  },
};
