// What a mean may be missing of the chances that seldom come up.
import type { Series } from '@quintain/model';
import { BLOCK_SIZE } from './ranges';
import { sumsOf, type RareChance, type Tally } from './tally';

/** A jackpot can take no more life than there is, but it may do so in this many times less than a fight's usual time. */
const EARLY_END = 20;

/** The blocks in which it has come up. */
export function sightingsOf({ fights }: RareChance, tally: Tally): number {
  return Math.floor((tally.to - fights) / BLOCK_SIZE);
}

/**
 * How far the mean would move if its rare chances of known size came up once more. That is all of a chance's worth
 * while it has never come up, when even a plain interval would know nothing of it.
 */
export function jackpotOf(tally: Tally, series: Series): number {
  const { tracks, unseen = [] } = sumsOf(tally);
  // A skill that deals nothing still rolls.
  if (tracks[series]!.moments.mean === 0) return 0;
  // Those that never came up are all missing at once, while the errors of the others are independent.
  let [missing, squares] = [0, 0];
  for (const chance of unseen.filter((other) => other.series === series)) {
    const sightings = sightingsOf(chance, tally);
    const most = (EARLY_END * chance.room) / tally.to;
    const move = Math.min(most, chance.worth / (sightings + 1)) / chance.fights;
    if (sightings === 0) missing += move;
    else squares += move ** 2;
  }
  return Math.sqrt(missing ** 2 + squares);
}
