import type { AuditRequest, Finding } from '@quintain/contracts';
import { type Series } from '@quintain/model';
import { dpsEstimate, dpsScore, scoreOf, type Tally } from '@quintain/simulation';
import * as stats from '@quintain/statistics';
import { toleranceBand } from '../compare/verdict';
import { shareOf } from '../percentage';
import type { Overrides } from '../pack-set';

/** Something that may be true of one build in one encounter. */
export interface Claim {
  readonly kind: Finding['kind'];
  readonly build: string;
  readonly encounter: string;
  /** What it is about. */
  readonly sources: readonly string[];
  /** What they are held against, if that is other sources. */
  readonly rival?: readonly string[];
  /**
   * The overrides that give the build those, and then the ones that it is held against. A synergy is held against
   * several: none of the sources, and then each alone.
   */
  readonly outfits: readonly Overrides[];
  /** As it seemed in screening. */
  readonly effect: number;
}

export interface Bars {
  readonly tolerance: number;
  readonly threshold: number;
}

export function barsOf({ tolerance, threshold }: AuditRequest): Bars {
  return { tolerance: shareOf(tolerance), threshold: shareOf(threshold) };
}

export const AUDITED_SERIES: readonly Series[] = ['dps', 'damageTaken', 'healing', 'winRate', 'survival'];

/** What the options would give if their gains simply multiplied. A drawback counts as no gain. */
function apart(neither: stats.Estimate, ...alone: stats.Estimate[]): stats.Estimate {
  const gains = alone.map((single) => (single.value > neither.value ? single : neither));
  if (neither.value === 0) return stats.combine(...gains.map((gain) => [1, gain] as const));
  return gains.reduce((product, gain) => stats.ratio(product, stats.ratio(neither, gain)));
}

/** How much more DPS the first outfit deals than what it is held against, as a share. Null if that is 0. */
export function effectOf(kind: Claim['kind'], dps: readonly stats.Estimate[]): stats.Estimate | null {
  const [own, reference, ...alone] = dps;
  const against = kind === 'synergy' ? apart(reference!, ...alone) : reference!;
  if (against.value === 0) return null;
  const factor = stats.ratio(own!, against);
  return { ...factor, value: factor.value - 1 };
}

/** An outlier is a whole combination against a good one, so it must stand out twice as far. */
export function barOf(kind: Claim['kind'], { threshold }: Bars): number {
  return kind === 'outlier' ? 2 * threshold : threshold;
}

/** Each figure that must lie within its limits for the claim to hold. Null if a figure does not exist. */
function testsOf(
  kind: Claim['kind'],
  tallies: readonly Tally[],
  bars: Bars,
): [stats.Estimate, stats.Interval][] | null {
  if (tallies.some(({ failure }) => failure)) return null;
  if (kind !== 'dead') {
    // Dying sooner flatters DPS, and living longer flatters its score. A real gain shows in both.
    const effects = [dpsEstimate, dpsScore].map((figure) => effectOf(kind, tallies.map(figure)));
    return effects.includes(null)
      ? null
      : effects.map((effect) => [effect!, { low: barOf(kind, bars), high: Infinity }]);
  }
  return AUDITED_SERIES.map((series) => {
    const [own, reference] = tallies.map((tally) => scoreOf(tally, { series }));
    return [stats.difference(own!, reference!), toleranceBand({ series }, reference!, bars.tolerance)];
  });
}

export function ruleOn(
  kind: Claim['kind'],
  tallies: readonly Tally[],
  bars: Bars,
  alpha: number,
): 'holds' | 'fails' | 'open' {
  const places = testsOf(kind, tallies, bars)?.map(([figure, limits]) =>
    stats.placeInterval(stats.intervalOf(figure, alpha), limits),
  );
  if (!places || places.includes('outside')) return 'fails';
  return places.includes('across') ? 'open' : 'holds';
}

/** Whether an open claim could hold after this many fights, if its figures are as good as they plausibly can be. */
export function mayYetHold(
  kind: Claim['kind'],
  tallies: readonly Tally[],
  bars: Bars,
  alpha: number,
  limit: number,
): boolean {
  return testsOf(kind, tallies, bars)!.every(([figure, { low, high }]) => {
    const plausible = stats.intervalOf(figure);
    const reach = stats.halfWidth(stats.foreseen(figure, limit), alpha);
    return Math.max(plausible.low, low + reach) <= Math.min(plausible.high, high - reach);
  });
}
