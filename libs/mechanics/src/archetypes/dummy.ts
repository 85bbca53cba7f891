import type { Archetype } from '../archetype';

export const dummy: Archetype = {
  name: 'dummy',
  doc: 'A training post. It does nothing, and without `life` it cannot die.',
  fields: {},
  controller: () => null,
};
