import { dealTick } from '@quintain/combat';
import { DAMAGE_TYPES, of, optional, orElse, required, TYPE_SELECTORS } from '@quintain/model';
import { INTERVAL_FIELD, type StatusKind } from '../effect-kind';

export const damageOverTime: StatusKind = {
  name: 'damageOverTime',
  doc: 'Damage that accrues continuously and is paid in ticks.',
  fields: {
    type: required(of.choice(DAMAGE_TYPES), 'The type that it deals.'),
    interval: INTERVAL_FIELD,
    amount: optional(of.amount(), 'Damage each second. Give this or `rate`.'),
    rate: optional(of.percent({ min: 0 }), 'The share of the raw hit that it deals each second.'),
    from: orElse(of.list(of.choice(TYPE_SELECTORS)), 'all', 'The final types that `rate` reads.'),
  },
  check({ amount, rate, from }) {
    if ((amount === undefined) === (rate === undefined)) {
      return { field: 'amount', message: 'Damage over time takes exactly one of `amount` and `rate`' };
    }
    if (from !== undefined && rate === undefined) {
      return { field: 'from', message: '`from` says what a `rate` reads, but this status has an `amount`' };
    }
    return undefined;
  },
  defaultStacking: 'strongest',
  scalesWithDamage: true,
  hooks: { pay: (effect) => dealTick(effect, effect.holder) },
};
