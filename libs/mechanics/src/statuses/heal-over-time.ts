import { healTick } from '@quintain/combat';
import { required } from '@quintain/model';
import { STATUS_AMOUNT, TICK_FIELDS, type StatusKind } from '../status-kind';

export const healOverTime: StatusKind = {
  name: 'healOverTime',
  doc: 'Healing that accrues continuously and is paid on the same clock as damage over time.',
  fields: { amount: required(STATUS_AMOUNT, 'Life each second.'), ...TICK_FIELDS },
  helps: true,
  scalesWith: 'healingDone',
  hooks: () => ({ pay: healTick }),
};
