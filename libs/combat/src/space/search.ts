import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { lowestOrder, type ActorSet } from '../actors/actor-set';
import type { Side } from '../actors/side';
import { DISTANCE_SLACK, isNearer, TIE_BREAK } from '../amounts';
import { costOfSearch } from '../budget';
import { CROWD, type SpatialIndex } from './spatial-index';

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

/** The side's living, for a search that looks at them all. */
export const everyoneOf = (side: Side, seeker: Actor): readonly Actor[] => {
  seeker.arena.events += costOfSearch(side.livingSet.size);
  return side.living;
};

/** A crowd of twice the least size always repays it, and a smaller one while enough of it is `unclaimed`. */
const indexOf = (side: Side, unclaimed = 0): SpatialIndex | null => {
  const { index } = side;
  const repays = side.livingSet.size > 2 * CROWD || unclaimed > CROWD;
  return index !== null && repays && index.isReady(side) ? index : null;
};

/** Claims those of the side within `range` that are not yet claimed, and pushes them on the arena's victims as they came. */
export const claimWithin = (center: Actor, side: Side, range: Subunits, claims: ActorSet): void => {
  const { victims } = center.arena;
  const base = victims.length;
  const index = indexOf(side, side.livingSet.size - claims.size);
  if (index === null) claimAmong(side.livingSet, center, range, claims);
  else index.claim(center, range + DISTANCE_SLACK, claims);
  if (!side.isInOrder && victims.length > base + 1) victims.sortAbove(base);
};

const claimAmong = (
  { words, firstWord, lastWord }: ActorSet,
  center: Actor,
  range: Subunits,
  claims: ActorSet,
): void => {
  const { actors, victims } = center.arena;
  let seen = 0;
  for (let word = firstWord; word <= lastWord; word++, seen++) {
    for (let left = words[word]! & ~claims.words[word]!; left !== 0; left &= (left - 1) | 0, seen++) {
      const other = actors[lowestOrder(word, left)]!;
      if (!isWithin(center, other, range)) continue;
      claims.add(other.order);
      victims.push(other);
    }
  }
  center.arena.events += costOfSearch(seen);
};

/** The side's nearest within `range` that is not claimed, and the first to appear on a tie. */
export const nearest = (center: Actor, side: Side, range: Subunits, claims: ActorSet): Actor | null => {
  const { livingSet } = side;
  const index = range < Infinity ? indexOf(side) : null;
  if (index === null) {
    center.arena.events += costOfSearch(livingSet.size);
    return nearestAmong(livingSet, center, range, claims);
  }
  // In a dense crowd someone is close by, so the search starts small.
  for (let reach = Math.min(range, index.spacing); ; reach = Math.min(range, 3 * reach)) {
    const found = index.nearest(center, reach, range + DISTANCE_SLACK, claims);
    if (reach === range || (found !== null && squaredDistance(center, found) <= reach * reach)) return found;
  }
};

const nearestAmong = (
  { words, firstWord, lastWord }: ActorSet,
  { x, y, arena }: Actor,
  range: Subunits,
  claims: ActorSet,
): Actor | null => {
  const { actors } = arena;
  const reach = range + DISTANCE_SLACK;
  let least = reach * reach;
  let found: Actor | null = null;
  for (let word = firstWord; word <= lastWord; word++) {
    for (let left = words[word]! & ~claims.words[word]!; left !== 0; left &= (left - 1) | 0) {
      const other = actors[lowestOrder(word, left)]!;
      const squared = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
      if (squared * TIE_BREAK > least) continue;
      if (found !== null && !isNearer(squared, least, other.arrival < found.arrival)) continue;
      least = squared;
      found = other;
    }
  }
  return found;
};
