// The mean of a series, with the luck taken out of it wherever that gives a sharper one.
import type { Series } from '@quintain/model';
import * as stats from '@quintain/statistics';
import { jackpotOf, sightingsOf } from './rare-chances';
import { sumsOf, type Tally, type ValueSums } from './tally';

/** Of the mean: how far off an unseen kind of fight is taken to be, where nothing hints that there is one. */
const QUIET_REACH = 1 / 2;

/** A chance that was missing from fewer blocks than this has come up often enough for the range to show its size. */
const RISKY_SHARE = 1 / 4;

/** The blocks in which a rare chance must have come up. One or two may have been wasted, as on a foe that was all but dead. */
const SIGHTINGS = 3;

/** Of the reach: a fight that is this far off even without its luck is an odd one, and hints that there are more. */
const ODD_SHARE = 1 / 2;

/**
 * A wide interval has room for an odd fight already, so this share of its variance counts toward the margin. With all
 * of it, a rare fight that was off by half the mean left under 93% of intervals holding the truth.
 */
const SEEN_CREDIT = 1 / 2;

interface MeanWithin {
  readonly value: number;
  readonly halfWidth: number;
}

interface Adjustment {
  readonly moments: stats.Moments;
  /** The variance to add for a kind of fight that has not been seen yet. */
  readonly margin: number;
  /** The share of the margin that is added in any case. The rest gives way to the variance that was seen. */
  readonly firmShare: number;
  readonly isSharper: boolean;
}

function adjustmentOf(tally: Tally, series: Series): Adjustment | undefined {
  const { tracks, riskyFights = 0, unseen = [] } = sumsOf(tally);
  const { moments: plain, adjusted } = tracks[series]!;
  // Among the fights that were won, luck does not average 0.
  if (!adjusted || plain.count < tally.to) return undefined;
  // So small a chance may be a jackpot of any size. An enemy's can take away no more than all of the DPS.
  const unproven = unseen.filter((chance) => sightingsOf(chance, tally) < SIGHTINGS);
  if (unproven.some(({ ofParty }) => ofParty || series !== 'dps')) return undefined;
  const { moments, farthest = Infinity } = adjusted;
  const { min, max } = tally.sketches[series]!;
  const isRisky = riskyFights > RISKY_SHARE * tally.to;
  // Without its luck an interval is so narrow that one odd fight could move the mean out of it. Allow for one.
  const reach = Math.max(max - min, plain.mean * (isRisky ? 1 : QUIET_REACH));
  const isSharper = moments.squares < plain.squares && moments.mean >= min && moments.mean <= max;
  const firmShare = isRisky ? 1 : Math.min(1, (farthest / (ODD_SHARE * reach)) ** 2);
  return { moments, margin: (reach / tally.to) ** 2, firmShare, isSharper };
}

/** As `meanWithin`, but for jackpots. */
function sharpestMean(tally: Tally, series: Series, alpha: number, growth: number): MeanWithin {
  const { moments } = sumsOf(tally).tracks[series]!;
  const halfWidth = stats.meanHalfWidth(moments, alpha) / Math.sqrt(growth);
  const adjustment = adjustmentOf(tally, series);
  if (!adjustment?.isSharper) return { value: moments.mean, halfWidth };
  const seen = stats.varianceOfMean(adjustment.moments) / growth;
  const margin = adjustment.margin / growth ** 2;
  const variance = seen + Math.max(adjustment.firmShare * margin, margin - SEEN_CREDIT * seen);
  const sharper = stats.criticalT(alpha, moments.count - 1) * Math.sqrt(variance);
  return { value: adjustment.moments.mean, halfWidth: Math.min(halfWidth, sharper) };
}

/**
 * Some fight must have given the series a value. With a `growth`, the interval is that foreseen for so many times
 * the fights.
 */
export function meanWithin(tally: Tally, series: Series, alpha = stats.ALPHA, growth = 1): MeanWithin {
  const mean = sharpestMean(tally, series, alpha, growth);
  const jackpot = jackpotOf(tally, series);
  if (jackpot === 0) return mean;
  return { ...mean, halfWidth: Math.hypot(mean.halfWidth, stats.criticalT(alpha, tally.to - 1) * jackpot) };
}

/** The same mean, in the form that pairs. The tally must be a cell's. A difference may cancel all else, so it keeps the whole margin. */
export function pairedMean(tally: Tally, series: Series): stats.Estimate {
  const track = sumsOf(tally).tracks[series]!;
  const jackpot = jackpotOf(tally, series);
  const estimateFrom = ({ moments, lanes }: ValueSums): stats.Estimate =>
    stats.withCommonError(stats.meanEstimate(moments, lanes!, track.moments.count), jackpot);
  const plain = estimateFrom(track);
  const adjustment = adjustmentOf(tally, series);
  if (!adjustment) return plain;
  const sharp = { ...estimateFrom(track.adjusted!), unpairedVariance: adjustment.margin };
  return stats.chooseMethod(plain, sharp, adjustment.isSharper ? 'adjusted' : 'plain');
}
