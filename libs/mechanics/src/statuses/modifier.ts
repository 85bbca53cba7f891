import type { StatusKind } from '../status-kind';

export const modifier: StatusKind = {
  name: 'modifier',
  doc: "A source on its holder while it lasts. Each modifier's value is multiplied by the stack count, unless it says otherwise.",
  fields: {},
  emitsRows: true,
  hooks: () => ({}),
};
