import { hit } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import type { Form } from '../form';

export const strike: Form<{ range: Subunits }> = {
  name: 'strike',
  doc: 'Hits the target.',
  tags: ['melee'],
  fields: { range: defaulted(of.distance(), 2, 'How near the target must be.') },
  shape(shape, part) {
    shape.range = part.range;
  },
  delivery: {
    aim: 'enemy',
    deliver(cast) {
      if (cast.target!.alive) hit(cast, cast.target!, 1);
    },
    arrive: null,
  },
};
