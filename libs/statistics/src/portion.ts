import { ALPHA, criticalT, type Interval } from './intervals';
import { mergeMoments, momentsOf, varianceOfMean, type Moments } from './moments';

/** A part and its whole, measured in the same trials. The spread of the rest tells how they move together. */
export interface Portion {
  readonly part: Moments;
  readonly whole: Moments;
  readonly rest: Moments;
}

export function portionOf(parts: ArrayLike<number>, wholes: ArrayLike<number>): Portion {
  const rests = Float64Array.from(wholes, (whole, trial) => whole - parts[trial]!);
  return { part: momentsOf(parts), whole: momentsOf(wholes), rest: momentsOf(rests) };
}

export function mergePortions(a: Portion, b: Portion): Portion {
  return {
    part: mergeMoments(a.part, b.part),
    whole: mergeMoments(a.whole, b.whole),
    rest: mergeMoments(a.rest, b.rest),
  };
}

/** Of the means. `ofShare` is that of the part less its share of the whole. */
function variancesOf({ part, whole, rest }: Portion): Record<'ofWhole' | 'together' | 'ofShare', number> {
  const share = part.mean / whole.mean;
  const [ofPart, ofWhole] = [varianceOfMean(part), varianceOfMean(whole)];
  const together = (ofPart + ofWhole - varianceOfMean(rest)) / 2;
  return { ofWhole, together, ofShare: Math.max(0, ofPart - 2 * share * together + share * share * ofWhole) };
}

/** The part as a share of the whole, by the delta method. */
export function shareWithin(portion: Portion, alpha = ALPHA): Interval & { value: number } {
  const { part, whole } = portion;
  const value = Math.min(1, part.mean / whole.mean);
  const reach =
    (criticalT(alpha, Math.max(1, part.count - 1)) * Math.sqrt(variancesOf(portion).ofShare)) / whole.mean;
  return { value, low: value - reach, high: value + reach };
}

/**
 * The 95% half-width of a part that is scaled by `better / whole`, where `better` measures the whole again, by
 * the delta method. `overlap` is the share of `better`'s trials that the portion had too.
 */
export function scaledHalfWidth(
  portion: Portion,
  better: { value: number; variance: number },
  overlap: number,
): number {
  const { part, whole } = portion;
  const [share, scale] = [part.mean / whole.mean, better.value / whole.mean];
  const { ofWhole, together, ofShare } = variancesOf(portion);
  // Shared trials may also cancel error, which is not counted on.
  const shared = Math.max(0, 2 * share * scale * (together - share * ofWhole) * overlap);
  const variance = scale * scale * ofShare + share * share * better.variance + shared;
  return criticalT(ALPHA, Math.max(1, part.count - 1)) * Math.sqrt(variance);
}
