// What a search ranks builds by.
import {
  goodDirection,
  METRIC_PATTERN,
  metricUnit,
  parseMetric,
  Refusal,
  type Metric,
  type Series,
} from '@quintain/model';
import { estimateOf, meritOf, scoreOf, type Tally } from '@quintain/simulation';
import { halfWidth, isSteady } from '@quintain/statistics';

export interface Requirement {
  /** As it was written. */
  readonly name: string;
  readonly metric: Metric;
  /** 1 for at least the limit, and -1 for at most. */
  readonly side: 1 | -1;
  readonly limit: number;
}

export interface Goal {
  readonly metric: Metric;
  readonly requirements: readonly Requirement[];
  /** Go by the figure itself and not by its score, however soon a build dies. */
  readonly isPlain?: boolean;
}

/** Keeps the logarithm finite for a build that does nothing. */
const LEAST_SCORE = 1e-9;
/** More than any two builds' logarithms differ by, so that a requirement comes first. */
const UNMET = 100;
/** Where the metric ties, as when no build wins yet, more damage and a longer life show the way. */
const TIE_BREAK = 1e-3;
/** So that a figure exactly on a limit meets it, however its last digit was rounded. */
const ROUNDING = 1e-9;

function parseRequirement(text: string, index: number): Requirement {
  const refuse = (reason: string): Refusal =>
    Refusal.of('invalid-value', `require.${index}`, `The requirement ${JSON.stringify(text)} ${reason}.`);
  const [, name = '', sign, amount, unit] =
    /^([\w.]+)([<>])=(\d+\.?\d*|\.\d+)(s|%)?$/.exec(text.replace(/\s/g, '')) ?? [];
  if (!sign) throw refuse('must be written as winRate>=90%, timeToKill<=45s or dps.p5>=300');
  if (!METRIC_PATTERN.test(name)) throw refuse(`has no metric called ${name}`);
  const metric = parseMetric(name);
  if (unit !== undefined && unit !== metricUnit(metric))
    throw refuse(`has a unit that ${name} does not take`);
  const limit = Number(amount) / (unit === '%' ? 100 : 1);
  if (metricUnit(metric) === '%' && limit > 1) throw refuse('asks for more than 100%');
  return { name: text.trim(), metric, side: sign === '>' ? 1 : -1, limit };
}

export function goalOf(metric: string, require: readonly string[] = []): Goal {
  return { metric: parseMetric(metric), requirements: require.map(parseRequirement) };
}

export function seriesOf({ metric, requirements }: Goal): Series[] {
  return [metric.series, ...requirements.map((requirement) => requirement.metric.series)];
}

/** How far a tally falls short, as a share from 0 to 1. `caution` counts that much of the interval against it. */
export function shortfall({ metric, side, limit }: Requirement, tally: Tally, caution = 0): number {
  const estimate = estimateOf(tally, metric);
  if (!estimate) return 1;
  const doubt = caution === 0 || isSteady(estimate) ? 0 : caution * halfWidth(estimate);
  const gap = side * (limit - estimate.value) + doubt;
  return gap <= ROUNDING * Math.max(1, limit) ? 0 : Math.min(1, gap / Math.max(limit, estimate.value));
}

function logScore(tally: Tally, metric: Metric): number {
  return goodDirection(metric) * Math.log(Math.max(LEAST_SCORE, scoreOf(tally, metric).value));
}

function fitnessIn({ metric, requirements, isPlain }: Goal, tally: Tally, caution: number): number {
  if (isPlain) return Math.log(Math.max(LEAST_SCORE, estimateOf(tally, metric)!.value));
  // What the merit holds against a build beyond its score, such as never winning.
  const handicap = goodDirection(metric) * scoreOf(tally, metric).value - meritOf(tally, metric).value;
  const unmet = requirements
    .map((requirement) => shortfall(requirement, tally, caution))
    .filter((gap) => gap > 0);
  return (
    logScore(tally, metric) -
    UNMET * Math.log1p(Math.max(0, handicap)) -
    unmet.reduce((sum, gap) => sum + UNMET * (1 + gap), 0) +
    (metric.series === 'dps' ? 0 : TIE_BREAK * logScore(tally, { series: 'dps' }))
  );
}

/** Higher is better, on a log scale: 0.01 more is 1% better. With a tally for each encounter, it is their mean. */
export function fitnessOf(goal: Goal, tallies: readonly Tally[], caution = 0): number {
  return tallies.reduce((sum, tally) => sum + fitnessIn(goal, tally, caution), 0) / tallies.length;
}
