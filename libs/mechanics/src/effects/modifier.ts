import type { StatusKind } from '../effect-kind';

export const modifier: StatusKind = {
  name: 'modifier',
  doc: "A source on its holder while it lasts. Each modifier's value is multiplied by the stack count.",
  fields: {},
  emitsRows: true,
  hooks: {},
};
