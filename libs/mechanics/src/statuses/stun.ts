import { interrupt } from '@quintain/combat';
import type { StatusKind } from '../status-kind';

export const stun: StatusKind = {
  name: 'stun',
  doc: "Cancels its holder's uses and step. The holder decides again when it ends.",
  fields: {},
  hooks: () => ({
    toggle(holder, held) {
      holder.stuns += held ? 1 : -1;
      interrupt(holder);
    },
  }),
};
