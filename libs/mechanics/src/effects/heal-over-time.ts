import { heal } from '@quintain/combat';
import { of, required } from '@quintain/model';
import { INTERVAL_FIELD, type StatusKind } from '../effect-kind';

export const healOverTime: StatusKind = {
  name: 'healOverTime',
  doc: 'Healing that accrues continuously and is paid on the same clock as damage over time.',
  fields: { amount: required(of.amount(), 'Life each second.'), interval: INTERVAL_FIELD },
  helps: true,
  hooks: { pay: (effect) => heal(effect.holder, effect.line.source, effect.owed) },
};
