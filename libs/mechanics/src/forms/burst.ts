import { hitArea, isWithin, type AreaTest } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import type { Form } from '../form';

const covers: AreaTest = ({ target, part }, enemy) => isWithin(target!, enemy, part.shape.radius);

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
    deliver: (cast) => hitArea(cast, covers),
    arrive: null,
  },
};
