import type { Verdict } from '@quintain/contracts';
import { isRate, metricUnit, type Metric } from '@quintain/model';
import { readingOf, sumsOf, type Tally } from '@quintain/simulation';
import {
  clopperPearson,
  intervalOf,
  placeInterval,
  ratio,
  type Estimate,
  type Interval,
} from '@quintain/statistics';
import type { Plan } from './plan';

/** A figure and its interval. Any of the three may be infinite. */
export interface Measure extends Interval {
  readonly value: number;
}

/** A few wins that happen to agree would otherwise pass for a certain time to kill. */
const FEWEST_WINS = 30;
/** So that a figure exactly on a limit passes, however its last digit was rounded. */
const ROUNDING = 1e-9;

const VERDICT_OF = { inside: 'pass', outside: 'fail', across: 'inconclusive' } as const;

export function exactly(value: number): Measure {
  return { value, low: value, high: value };
}

/** Widens a share's interval for a kind of fight that is too rare to have been seen, and could be at either end. */
export function allowingForUnseen({ value, low, high }: Measure, fights: number, alpha: number): Measure {
  const unseen = clopperPearson(0, fights, alpha).high;
  return { value, low: Math.max(0, low - unseen * value), high: Math.min(1, high + unseen * (1 - value)) };
}

/** Null if no fight gave the metric a value. */
export function measureMetric(tally: Tally, metric: Metric, alpha: number): Measure | null {
  const reading = readingOf(tally, metric, alpha);
  if (!reading) return null;
  const { value, low, high } = reading;
  const isSurvival = metricUnit(metric) === '%' && !isRate(metric.series) && metric.percent === undefined;
  if (isSurvival && sumsOf(tally).riskyFights)
    return allowingForUnseen({ value, low, high }, tally.to, alpha);
  const tooFew = metric.series === 'timeToKill' && tally.won < Math.min(FEWEST_WINS, tally.to);
  return tooFew ? { value, low: 0, high: Infinity } : { value, low: Math.max(0, low), high };
}

function excess(over: number, under: number): number {
  return over === under ? 0 : over / under - 1;
}

/** The change as a share of `before`, paired fight by fight. */
export function measureDrift(before: Estimate, after: Estimate, alpha: number): Measure {
  if (before.value === 0) return exactly(excess(after.value, 0));
  const change = ratio(after, before);
  const { low, high } = intervalOf(change, alpha);
  return { value: change.value - 1, low: low - 1, high: high - 1 };
}

/** How far the highest is above the lowest. It holds whenever all of the builds' own intervals do. */
export function measureSpread(builds: readonly Measure[]): Measure {
  if (builds.length === 1) return exactly(0);
  const most = (end: keyof Measure): number => builds.reduce((top, build) => Math.max(top, build[end]), 0);
  const least = (end: keyof Measure): number =>
    builds.reduce((bottom, build) => Math.min(bottom, build[end]), Infinity);
  return {
    value: excess(most('value'), least('value')),
    low: Math.max(0, excess(most('low'), least('high'))),
    high: excess(most('high'), least('low')),
  };
}

export function verdictOf(measure: Measure, { atLeast, atMost }: Plan): Verdict {
  const slack = (limit: number): number => ROUNDING * Math.max(1, Math.abs(limit));
  const low = atLeast === null ? -Infinity : atLeast - slack(atLeast);
  const high = atMost === null ? Infinity : atMost + slack(atMost);
  return VERDICT_OF[placeInterval(measure, { low, high })];
}
