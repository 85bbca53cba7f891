import { distanceBetween, hit, isWithin, shift } from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { dealsDamage, type Form } from '../form';

export const dash: Form<{ range: Subunits }, { dashReach: Subunits; dashStopsShort: Subunits }> = {
  name: 'dash',
  doc: 'Moves toward a target that is out of reach, and then strikes it if the part has damage.',
  tags: ['movement'],
  appliesTo: 'self',
  hits: 'withDamage',
  fields: { range: defaulted(of.distance(), 6, 'The farthest that it moves.') },
  knobs: {
    dashReach: defaulted(of.distance(), 2, 'A dash is usable beyond this distance, and strikes within it.'),
    dashStopsShort: defaulted(of.distance(), 1, 'How far from its target a dash stops.'),
  },
  shape(shape, part, _draft, knobs) {
    shape.minRange = knobs.dashReach;
    shape.radius = dealsDamage(part) ? knobs.dashReach : -1;
    shape.travel = part.range;
    shape.stopsShort = knobs.dashStopsShort;
  },
  delivery: {
    aim: 'enemy',
    deliver(cast) {
      const { user } = cast;
      const target = cast.target!;
      const { travel, stopsShort, radius } = cast.part.shape;
      const length = Math.min(travel, distanceBetween(user, target) - stopsShort);
      if (length > 0) shift(user, target, length, 'dash');
      if (radius >= 0 && target.alive && isWithin(user, target, radius)) hit(cast, target, 1);
    },
    arrive: null,
  },
};
