import { ALPHA, criticalT, percentileHalfWidth, type Interval } from './intervals';
import { LANE_COUNT, laneInfluences, NO_LANES, type Lanes } from './lanes';
import type { Moments } from './moments';
import { percentileBucket, type Sketch } from './sketch';

/** A figure as one method measures it. */
interface Measurement {
  readonly value: number;
  readonly influences: readonly number[];
  /** The variance of any error that cannot be paired. */
  readonly unpairedVariance: number;
}

/** `adjusted` is by control variates. */
type Method = 'plain' | 'adjusted';

/** A measured figure that remembers its luck, so that sums and differences of figures cancel what they share. */
export interface Estimate extends Measurement {
  /** How many trials gave a value. */
  readonly trials: number;
  /** How far one trial of a kind not yet seen could move a total; 0 if there is no such bound. */
  readonly unseenEffect: number;
  /**
   * Set if there are two measurements, of which the figure is the chosen one. Both are kept because the plain
   * one may yet give the sharper difference.
   */
  readonly methods?: Readonly<Record<Method, Measurement>> & { readonly chosen: Method };
}

type Term = readonly [weight: number, estimate: Estimate];

/** A figure that is taken as it stands, with no error. */
export function exactEstimate(value: number): Estimate {
  return { value, trials: Infinity, influences: NO_LANES, unpairedVariance: 0, unseenEffect: 0 };
}

export function meanEstimate(moments: Moments, lanes: Lanes, trials: number): Estimate {
  const influences = laneInfluences(lanes, moments);
  return { value: moments.mean, trials, influences, unpairedVariance: 0, unseenEffect: 0 };
}

/**
 * Adds a standard error that cancels against another figure's, as far as the two are alike. It pulls every lane the
 * same way, and the lanes' own pulls sum to 0, so its variance just adds to theirs.
 */
export function withCommonError(estimate: Estimate, error: number): Estimate {
  const pull = error / Math.sqrt(LANE_COUNT);
  return { ...estimate, influences: estimate.influences.map((influence) => influence + pull) };
}

/** For values that are 0 or 1. Two rates that agreed in every trial so far may still differ a little. */
export function rateEstimate(moments: Moments, lanes: Lanes): Estimate {
  const value = lanes.sums.reduce((sum, wins) => sum + wins, 0) / moments.count;
  return { ...meanEstimate(moments, lanes, moments.count), value, unseenEffect: 1 };
}

/** A percentile has no sums to pair, so its error counts as independent, which is cautious on shared luck. */
export function percentileEstimate(sketch: Sketch, percent: number, trials: number): Estimate {
  const value = percentileBucket(sketch, percent).middle;
  const unpairedVariance = (percentileHalfWidth(sketch, percent) / criticalT(ALPHA, LANE_COUNT - 1)) ** 2;
  return { value, trials, influences: NO_LANES, unpairedVariance, unseenEffect: 0 };
}

function pairedVariance({ influences }: Measurement): number {
  return influences.reduce((sum, influence) => sum + influence * influence, 0);
}

/**
 * One figure from its two measurements: by the method that is named, or else by the one whose trials differ less.
 * The adjusted one's unpaired variance is a margin for what is unseen, and never makes it worse than the plain one.
 */
export function chooseMethod(plain: Estimate, adjusted: Estimate, method?: Method): Estimate {
  const saved = pairedVariance(plain) - pairedVariance(adjusted);
  const chosen = method ?? (saved > 0 ? 'adjusted' : 'plain');
  const bare = ({ value, influences, unpairedVariance }: Measurement): Measurement => ({
    value,
    influences,
    unpairedVariance,
  });
  const methods = { plain: bare(plain), adjusted: bare(adjusted), chosen };
  if (chosen === 'plain') return { ...plain, methods };
  const unpairedVariance = Math.min(adjusted.unpairedVariance, plain.unpairedVariance + Math.max(0, saved));
  return { ...adjusted, unpairedVariance, methods };
}

/** A caller may have shifted the figure's value, as from a factor to a gain. That shift is kept. */
export function measuredBy(method: Method, { methods, ...estimate }: Estimate): Estimate {
  if (!methods) return estimate;
  const shift = estimate.value - methods[methods.chosen].value;
  return { ...estimate, ...methods[method], value: methods[method].value + shift };
}

/** Works a figure out from others by each method, and chooses. With only one that varies, its choice stands. */
function derive(inputs: readonly Estimate[], work: (measured: Estimate[]) => Estimate): Estimate {
  if (inputs.every(({ methods }) => !methods)) return work([...inputs]);
  const by = (method: Method): Estimate => work(inputs.map((input) => measuredBy(method, input)));
  const varying = inputs.filter((input) => input.methods || !isSteady(input));
  return chooseMethod(
    by('plain'),
    by('adjusted'),
    varying.length === 1 ? varying[0]!.methods!.chosen : undefined,
  );
}

function weightedSum(terms: readonly Term[]): Estimate {
  const influences = NO_LANES.slice();
  let [value, trials, unpairedVariance, unseenEffect] = [0, Infinity, 0, 0];
  for (const [weight, term] of terms) {
    value += weight * term.value;
    trials = Math.min(trials, term.trials);
    for (let lane = 0; lane < LANE_COUNT; lane++) influences[lane]! += weight * term.influences[lane]!;
    unpairedVariance += weight * weight * term.unpairedVariance;
    unseenEffect = Math.max(unseenEffect, Math.abs(weight) * term.unseenEffect);
  }
  return { value, trials, influences, unpairedVariance, unseenEffect };
}

/** A weighted sum of figures that were measured on the same trials. */
export function combine(...terms: readonly Term[]): Estimate {
  return derive(
    terms.map(([, estimate]) => estimate),
    (measured) => weightedSum(measured.map((estimate, index) => [terms[index]![0], estimate])),
  );
}

export function difference(after: Estimate, before: Estimate): Estimate {
  return combine([1, after], [-1, before]);
}

/** The two figures by the method that their difference goes by, so that a reader can subtract them. */
export function comparable(before: Estimate, after: Estimate): [before: number, after: number] {
  const method = difference(after, before).methods?.chosen ?? 'plain';
  return [measuredBy(method, before).value, measuredBy(method, after).value];
}

/** By the delta method. The denominator must not be 0. */
export function ratio(numerator: Estimate, denominator: Estimate): Estimate {
  return derive([numerator, denominator], ([over, under]) => {
    const value = over!.value / under!.value;
    return {
      ...weightedSum([
        [1 / under!.value, over!],
        [-value / under!.value, under!],
      ]),
      value,
    };
  });
}

/** The estimate that this many trials would give, if they had the same value and spread. */
export function foreseen({ methods: _methods, ...estimate }: Estimate, trials: number): Estimate {
  const shrunk = combine([Math.sqrt(estimate.trials / trials), estimate]);
  return { ...estimate, trials, influences: shrunk.influences, unpairedVariance: shrunk.unpairedVariance };
}

/** Whether the trials showed no spread at all. */
export function isSteady({ influences, unpairedVariance }: Estimate): boolean {
  return unpairedVariance === 0 && influences.every((influence) => influence === 0);
}

/** Student's t over the lanes. */
export function halfWidth(estimate: Estimate, alpha = ALPHA): number {
  const lanes = Math.max(2, Math.min(LANE_COUNT, estimate.trials));
  const variance = (pairedVariance(estimate) * lanes) / (lanes - 1) + estimate.unpairedVariance;
  const unseen = estimate.unseenEffect * (1 - (alpha / 2) ** (1 / estimate.trials));
  return Math.max(criticalT(alpha, lanes - 1) * Math.sqrt(variance), unseen);
}

export function intervalOf(estimate: Estimate, alpha = ALPHA): Interval {
  const reach = halfWidth(estimate, alpha);
  return { low: estimate.value - reach, high: estimate.value + reach };
}
