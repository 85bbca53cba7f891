// What a mean may be missing of the chances that seldom come up.
import type { Series } from '@quintain/model';
import { BLOCK_SIZE } from './ranges';
import { sumsOf, type RareChance, type Tally } from './tally';

/**
 * Overkill or overhealing may waste what rides on a chance. So it counts for at most this many fights that are each off
 * by the range of the fights, or by the room that they left.
 */
const MOST_FIGHTS = 4;

/** The blocks in which it has come up. */
export function sightingsOf({ fights }: RareChance, tally: Tally): number {
  return Math.floor((tally.to - fights) / BLOCK_SIZE);
}

/**
 * How far the mean would move if its rare chances of known size came up once more. That is all of a chance's worth
 * while it has never come up, when even a plain interval would know nothing of it.
 */
export function jackpotOf(tally: Tally, series: Series): number {
  const { unseen = [] } = sumsOf(tally);
  // Those that never came up are all missing at once, while the errors of the others are independent.
  let [sum, missing, squares] = [0, 0, 0];
  for (const chance of unseen.filter((other) => other.series === series)) {
    const { min, max } = tally.sketches[series]!;
    const sightings = sightingsOf(chance, tally);
    const most = (MOST_FIGHTS * Math.max(max - min, chance.room / chance.fights)) / tally.to;
    const move = Math.max(-most, Math.min(most, chance.worth / chance.fights / (sightings + 1)));
    sum += move;
    if (sightings === 0) missing += move;
    else squares += move ** 2;
  }
  return (sum < 0 ? -1 : 1) * Math.sqrt(missing ** 2 + squares);
}
