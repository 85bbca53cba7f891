// What can be measured of a fight. A new metric is one row of `MEASURES`: requests, results, suites, reports and
// the dashboard all read this table.
import { isDefeat, type FightSummary } from './totals';

export type MetricUnit = '' | 's' | '%';

interface MetricKind {
  readonly unit: MetricUnit;
  /** 1 if more is better for the party, else -1. */
  readonly direction: 1 | -1;
  /** What a fight counts for in a rank: its own value, unless dying or running out of time would flatter that. */
  readonly score: (value: number, fight: FightSummary) => number;
}

/** Keeps a score finite if the party dies at the first instant. */
const LEAST_SURVIVAL = 1e-9;

const KINDS = {
  /** Something good, each second. A lost fight's is spread over the whole duration. */
  gain: { unit: '', direction: 1, score: (value, { survival }) => value * survival },
  /** Something bad, each second, which the dead are spared. */
  waste: {
    unit: '',
    direction: -1,
    score: (value, { memberSurvival }) => value / Math.max(LEAST_SURVIVAL, memberSurvival),
  },
  /** A fight that is not won takes the whole duration, and the time that the party did not live on top. */
  time: {
    unit: 's',
    direction: -1,
    score: (_, { outcome, seconds, length }) => (isDefeat(outcome) ? 2 * length - seconds : seconds),
  },
  /** From 0 to 1. */
  share: { unit: '%', direction: 1, score: (value) => value },
} satisfies Record<string, MetricKind>;

interface Measure {
  /** As it is written inside a sentence. */
  readonly label: string;
  readonly kind: keyof typeof KINDS;
  /** NaN if the fight gives it no value. */
  readonly of: (fight: FightSummary) => number;
}

const MEASURES = {
  dps: { label: 'DPS', kind: 'gain', of: (fight) => fight.dps },
  duration: { label: 'duration', kind: 'time', of: (fight) => fight.seconds },
  timeToKill: {
    label: 'time to kill',
    kind: 'time',
    of: (fight) => (fight.outcome === 'won' ? fight.seconds : NaN),
  },
  damageTaken: { label: 'damage taken', kind: 'waste', of: (fight) => fight.damageTaken },
  healing: { label: 'healing', kind: 'gain', of: (fight) => fight.healing },
  overhealing: { label: 'overhealing', kind: 'waste', of: (fight) => fight.overhealing },
  winRate: { label: 'win rate', kind: 'share', of: (fight) => (fight.outcome === 'won' ? 1 : 0) },
  matchScore: {
    label: 'match score',
    kind: 'share',
    of: ({ outcome }) => (outcome === 'won' ? 1 : outcome === 'lost' ? 0 : 1 / 2),
  },
  survival: { label: 'survival', kind: 'share', of: (fight) => fight.survival },
  memberSurvival: { label: 'member survival', kind: 'share', of: (fight) => fight.memberSurvival },
} satisfies Record<string, Measure>;

/** A value for each fight. */
export type Series = keyof typeof MEASURES;
export const SERIES = Object.keys(MEASURES) as readonly Series[];

const RATES = ['winRate', 'matchScore'] as const;
export type Rate = (typeof RATES)[number];

/** A rate is a count of outcomes. Every other series has a spread, percentiles and a histogram. */
export function isRate(series: string): series is Rate {
  return (RATES as readonly string[]).includes(series);
}

export type DistributedSeries = Exclude<Series, Rate>;
export const DISTRIBUTED_SERIES = SERIES.filter((series) => !isRate(series));

/** The mean of a series, or one of its percentiles. */
export interface Metric {
  readonly series: Series;
  readonly percent?: number;
}

export const METRIC_PATTERN = new RegExp(
  `^(${RATES.join('|')}|(${DISTRIBUTED_SERIES.join('|')})(\\.p[1-9]\\d?)?)$`,
);

/** From a name that fits `METRIC_PATTERN`, such as `winRate` or `dps.p5`. */
export function parseMetric(name: string): Metric {
  const [series, percent] = name.split('.p');
  return { series: series as Series, percent: percent === undefined ? undefined : Number(percent) };
}

export function measureOf(series: Series): Measure & MetricKind {
  return { ...MEASURES[series], ...KINDS[MEASURES[series].kind] };
}

/** 1 if more is better for the party, else -1. */
export function goodDirection({ series }: Metric): 1 | -1 {
  return measureOf(series).direction;
}

/** The survival that a series is weighed against. Even one member's death spares a party some waste. */
export function survivalFor(series: Series): 'survival' | 'memberSurvival' {
  return MEASURES[series].kind === 'waste' ? 'memberSurvival' : 'survival';
}

export function metricUnit({ series }: Metric): MetricUnit {
  return measureOf(series).unit;
}

/** As in `time to kill (p95)`. */
export function metricLabel({ series, percent }: Metric): string {
  return measureOf(series).label + (percent === undefined ? '' : ` (p${percent})`);
}

/** The label, to stand on its own. */
export function metricTitle(metric: Metric): string {
  const label = metricLabel(metric);
  return label[0]!.toUpperCase() + label.slice(1);
}
