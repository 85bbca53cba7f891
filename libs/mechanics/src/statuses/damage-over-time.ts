import { dealTick, type AuraHooks } from '@quintain/combat';
import { DAMAGE_TYPES, of, optional, orElse, required, TYPE_SELECTORS } from '@quintain/model';
import { STATUS_AMOUNT, TICK_FIELDS, type StatusKind } from '../status-kind';

const pay: AuraHooks['pay'] = (instance, owed, ticks) => dealTick(instance, instance.holder, owed, ticks);

export const damageOverTime: StatusKind = {
  name: 'damageOverTime',
  doc: 'Damage that accrues continuously and is paid in ticks.',
  fields: {
    type: required(of.choice(DAMAGE_TYPES, 'damageTypes'), 'The type that it deals.'),
    amount: optional(STATUS_AMOUNT, 'Damage each second. Give this or `rate`.'),
    rate: optional(
      of.computed(of.percent({ min: 0 }), 'hit'),
      'The share of the raw hit that it deals each second.',
    ),
    from: orElse(
      of.list(of.choice(TYPE_SELECTORS, 'damageTypes')),
      'all',
      'The final types that `rate` reads.',
    ),
    ...TICK_FIELDS,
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
  scalesWith: 'damage',
  hooks: () => ({ pay }),
};
