import { criticalT } from './intervals';

export interface RatioNoise {
  readonly ratio: number;
  /** How far another sample's ratio may fall below or above it by chance. */
  readonly below: number;
  readonly above: number;
}

/**
 * The ratio of two sums over many fights, such as damage over seconds, and how far that of another sample strays
 * with chance `alpha`. `otherBottom` is that sample's own sum below the line, which says how large it is.
 */
export function ratioNoise(
  tops: readonly number[],
  bottoms: readonly number[],
  otherBottom: number,
  alpha: number,
): RatioNoise {
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length;
  const bottom = mean(bottoms);
  const ratio = mean(tops) / bottom;
  const residuals = tops.map((top, index) => (top - ratio * bottoms[index]!) / bottom);
  const variance = mean(residuals.map((residual) => residual ** 2));
  if (variance === 0) return { ratio, below: 0, above: 0 };
  const otherFights = otherBottom / bottom;
  const critical = criticalT(alpha, tops.length - 1);
  const error = Math.sqrt(variance / otherFights + variance / tops.length);
  // Cornish and Fisher's term for a lopsided spread, as a rare event gives. It only ever widens the longer side.
  const skew =
    (mean(residuals.map((residual) => residual ** 3)) / variance / otherFights) * ((critical ** 2 - 1) / 6);
  return { ratio, below: critical * error + Math.max(0, -skew), above: critical * error + Math.max(0, skew) };
}
