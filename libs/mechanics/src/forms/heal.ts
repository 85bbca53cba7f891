import { castHeal } from '@quintain/combat';
import { defaulted, of, required, type Subunits } from '@quintain/model';
import type { Form } from '../form';

export const heal: Form<{ range: Subunits }> = {
  name: 'heal',
  doc: 'Heals the ally in range with the lowest share of life, who is its target. That may be the user.',
  tags: ['heal'],
  appliesTo: 'target',
  hits: 'never',
  fields: {
    heal: required(of.computed(of.range(), 'use'), 'The life that it restores.'),
    range: defaulted(of.distance(), 12, 'How near the ally must be.'),
  },
  shape(shape, part) {
    shape.range = part.range;
  },
  delivery: {
    aim: 'ally',
    deliver(cast) {
      if (cast.target !== null) castHeal(cast, cast.target);
    },
    arrive: null,
  },
};
