import type { Subunits } from '@quintain/model';
import type { Actor } from './actor';
import type { Claims } from './use';

/** Distances that differ by less than this are equal, so that edges are included and ties are ties. */
export const DISTANCE_SLACK: Subunits = 1e-6;
/** Shrinks a squared distance enough that an equal one does not beat it. */
export const TIE_BREAK = 1 - 1e-10;

export const squaredDistance = (one: Actor, other: Actor): number => {
  const x = other.x - one.x;
  const y = other.y - one.y;
  return x * x + y * y;
};

export const distanceBetween = (one: Actor, other: Actor): Subunits => {
  return Math.sqrt(squaredDistance(one, other));
};

export const isWithin = (one: Actor, other: Actor, distance: Subunits): boolean => {
  const reach = distance + DISTANCE_SLACK;
  return squaredDistance(one, other) <= reach * reach;
};

/** The nearest within `range` that is not claimed, and the first to appear on a tie. */
export const nearest = (
  center: Actor,
  among: readonly Actor[],
  range: Subunits,
  claims: Claims | null,
): Actor | null => {
  const { x, y } = center;
  const reach = range + DISTANCE_SLACK;
  let toBeat = reach * reach;
  let found: Actor | null = null;
  for (let index = 0; index < among.length; index++) {
    const other = among[index]!;
    const squared = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
    if (squared >= toBeat || (claims !== null && claims.has(other))) continue;
    toBeat = squared * TIE_BREAK;
    found = other;
  }
  return found;
};
