import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { lowestOrder, type ActorSet } from '../actors/actor-set';
import type { Side } from '../actors/side';
import { costOfSearch } from '../budget';
import { CROWD } from './spatial-index';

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

/** The side's living, for a search that looks at them all. */
export const everyoneOf = (side: Side, seeker: Actor): readonly Actor[] => {
  seeker.arena.events += costOfSearch(side.livingCount);
  return side.living;
};

/** The words of a set that has all of the side's living within `range`, and perhaps others of them. */
const candidates = (center: Actor, side: Side, range: Subunits): Int32Array => {
  const { index, livingSet, livingCount } = side;
  const isIndexed = index !== null && livingCount > CROWD && range < Infinity && index.isReady(side);
  if (!isIndexed) return livingSet.words;
  return index.around(center, range + 2 * DISTANCE_SLACK, livingSet.words);
};

/** Claims those of the side within `range` that are not yet claimed, and pushes them on the arena's victims. */
export const claimWithin = (center: Actor, side: Side, range: Subunits, claims: ActorSet): void => {
  const { actors, victims } = center.arena;
  const { firstWord, lastWord } = side.livingSet;
  const words = candidates(center, side, range);
  let seen = 0;
  for (let word = firstWord; word <= lastWord; word++, seen++) {
    for (let left = words[word]! & ~claims.words[word]!; left !== 0; left &= (left - 1) | 0, seen++) {
      const other = actors[lowestOrder(word, left)]!;
      if (!isWithin(center, other, range)) continue;
      claims.add(other);
      victims.push(other);
    }
  }
  center.arena.events += costOfSearch(seen);
};

/** The side's nearest within `range` that is not claimed, and the first to appear on a tie. */
export const nearest = (
  center: Actor,
  side: Side,
  range: Subunits,
  claims: ActorSet | null,
): Actor | null => {
  const { x, y, arena } = center;
  const { actors } = arena;
  arena.events += costOfSearch(side.livingCount);
  const { firstWord, lastWord } = side.livingSet;
  const words = candidates(center, side, range);
  const reach = range + DISTANCE_SLACK;
  let toBeat = reach * reach;
  let found: Actor | null = null;
  for (let word = firstWord; word <= lastWord; word++) {
    let left = claims === null ? words[word]! : words[word]! & ~claims.words[word]!;
    for (; left !== 0; left &= (left - 1) | 0) {
      const other = actors[lowestOrder(word, left)]!;
      const squared = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
      if (squared >= toBeat) continue;
      toBeat = squared * TIE_BREAK;
      found = other;
    }
  }
  return found;
};
