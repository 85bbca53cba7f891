import {
  DISTANCE_SLACK,
  distanceBetween,
  hitArea,
  isWithin,
  type Actor,
  type AreaTest,
  type Shape,
} from '@quintain/combat';
import { defaulted, of, type Subunits } from '@quintain/model';
import { SWEEP_PROFILES, type SweepProfile } from '../drafts';
import type { Form } from '../form';

const FULL_CIRCLE = 360;

/** Rounded, because machines may disagree on the last digits of `Math.cos`. */
function cosineOf(degrees: number): number {
  return Math.round(Math.cos((degrees * Math.PI) / 180) * 1e12) / 1e12;
}

function isInArc(user: Actor, target: Actor, enemy: Actor, shape: Shape): boolean {
  const aim = distanceBetween(user, target);
  if (aim <= DISTANCE_SLACK) return true;
  const ahead = ((enemy.x - user.x) * (target.x - user.x) + (enemy.y - user.y) * (target.y - user.y)) / aim;
  const needed = shape.halfArcCosine * distanceBetween(user, enemy) - DISTANCE_SLACK;
  return ahead >= needed || (shape.mirrorsArc && -ahead >= needed);
}

const covers: AreaTest = ({ user, target, part: { shape } }, enemy) =>
  isWithin(user, enemy, shape.radius) && (shape.halfArcCosine === -1 || isInArc(user, target!, enemy, shape));

export const sweep: Form<{ radius: Subunits; arc: number; profile: SweepProfile }> = {
  name: 'sweep',
  doc: 'Hits each enemy near the user and inside an arc centered on the target.',
  tags: ['melee', 'area'],
  fields: {
    radius: defaulted(of.distance(), 2, 'How far it reaches. This is also its range.'),
    arc: defaulted(of.amount({ min: 0, max: FULL_CIRCLE }), 180, 'The width of the arc, in degrees.'),
    profile: defaulted(
      of.choice(SWEEP_PROFILES),
      'front',
      '`twin` adds the arc behind; `full` is the whole circle.',
    ),
  },
  shape(shape, part, draft) {
    const profile = draft.profile ?? part.profile;
    shape.radius = Math.max(0, part.radius + draft.addedRadius);
    shape.range = shape.radius;
    shape.halfArcCosine = cosineOf((profile === 'full' ? FULL_CIRCLE : part.arc * draft.arcShare) / 2);
    shape.mirrorsArc = profile === 'twin';
  },
  delivery: {
    aim: 'enemy',
    deliver: (cast) => hitArea(cast, covers),
    arrive: null,
  },
};
