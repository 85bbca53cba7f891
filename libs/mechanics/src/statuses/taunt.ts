import type { Actor } from '@quintain/combat';
import type { StatusKind } from '../status-kind';

function turnTo(holder: Actor, taunter: Actor | null): void {
  holder.taunter = taunter?.side === holder.side ? null : taunter;
  holder.targetLayout = -1;
  holder.wake();
}

export const taunt: StatusKind = {
  name: 'taunt',
  doc: 'Its holder targets whoever applied it last, whatever its threat says.',
  fields: {},
  hooks: () => ({
    apply: ({ holder, meter }) => turnTo(holder, meter.source),
    toggle: (holder) => turnTo(holder, null),
  }),
};
