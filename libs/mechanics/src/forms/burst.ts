import { everyoneOf, hitVictims, isWithin } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import type { Form } from '../form';

export const burst: Form<{ range: Subunits; radius: Subunits }> = {
  name: 'burst',
  doc: 'Hits each enemy near the target.',
  tags: ['area'],
  fields: {
    range: defaulted(of.distance(), 12, 'How near the target must be.'),
    radius: defaulted(of.distance(), 2, 'How far from the target it reaches.'),
  },
  shape(shape, part, draft) {
    shape.range = part.range;
    shape.radius = Math.max(0, part.radius + draft.addedRadius);
  },
  delivery: {
    aim: 'place',
    deliver(cast) {
      const living = everyoneOf(cast.user.enemies, cast.user);
      const { victims } = cast.user.arena;
      const base = victims.length;
      for (let index = 0; index < living.length; index++) {
        if (isWithin(cast.target!, living[index]!, cast.part.shape.radius)) victims.push(living[index]!);
      }
      hitVictims(cast, base);
    },
    arrive: null,
  },
};
