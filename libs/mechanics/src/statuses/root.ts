import { bar, type StatusKind } from '../status-kind';

export const root: StatusKind = {
  name: 'root',
  doc: 'Its holder cannot step, or use a skill that is tagged `movement`.',
  fields: {},
  hooks: () => ({
    toggle(holder, held) {
      holder.roots += held ? 1 : -1;
      bar(holder, ['movement'], held);
    },
  }),
};
