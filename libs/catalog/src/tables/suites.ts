import {
  defaulted,
  isRate,
  isWatched,
  LIMITS,
  metricUnit,
  of,
  optional,
  required,
  SEARCH_ASPECTS,
  SERIES,
} from '@quintain/model';
import type { Amount, BasisPoints, FieldsOf, FieldType, MetricUnit } from '@quintain/model';
import { CronExpressionParser } from 'cron-parser';
import { settleCron } from '../cron';
import { quote } from '../syntax/nodes';
import { LEVEL } from './actors';
import { checked, memberOf, noRepeats, type Fault, type Member } from './checks';
import { listOf, MULTIPLIER, PRESENTATION_FIELDS } from './shared';

/** Those of `optimize`, whose defaults hold where a field is left out. */
export interface SearchSettings {
  readonly vary?: readonly string[];
  readonly points?: number;
  readonly maxSkills?: number;
  readonly lock?: readonly string[];
  readonly exclude?: readonly string[];
  readonly require?: readonly string[];
  readonly fights?: number;
}

interface LevelRange {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

/** Limits are in the metric's own unit: seconds for a time, and a share from 0 to 1 for a rate or a share. */
export interface Assertion {
  readonly metric: string;
  /** Without one, each of the suite's. */
  readonly build?: string;
  readonly encounter?: string;
  readonly level?: number | LevelRange;
  readonly rivals?: 'all' | readonly string[];
  /** Of a `damageShare`. */
  readonly skill?: string;
  /** Of an `uptime`. */
  readonly status?: string;
  readonly holder?: string;
  readonly side?: 'party' | 'monsters';
  readonly between?: readonly [low: Amount, high: Amount];
  readonly atLeast?: Amount;
  readonly atMost?: Amount;
  readonly spread?: BasisPoints;
  readonly optimize?: boolean | SearchSettings;
}

interface Schedule {
  readonly cron: string;
  readonly timezone: string;
  readonly ref: string;
}

/** Its builds and encounters may be missing or dropped: a run then fails their checks. */
export interface Suite {
  readonly builds: 'all' | readonly string[];
  readonly encounters: 'all' | readonly string[];
  readonly tolerance: BasisPoints;
  readonly baseline?: string;
  readonly schedule?: Schedule;
  readonly assert: readonly Assertion[];
  readonly maxIterations: number;
  readonly seed: number;
}

const BUILD_OR_PARTY: FieldType = { kind: 'reference', section: 'builds', orParty: true };
const PERCENTILES = ['', '.p1', '.p5', '.p25', '.p50', '.p75', '.p95', '.p99'];

function limitsOf(type: FieldType, own: Member['fields'] = {}, doc = ''): Member {
  const value = of.computed(type, 'level');
  return {
    doc,
    fields: {
      ...own,
      between: optional(of.list(value, { min: 2, max: 2 }), 'The lowest and the highest that pass.'),
      atLeast: optional(value, 'The lowest that passes.'),
      atMost: optional(value, 'The highest that passes.'),
    },
  };
}

const LIMIT_TYPES: Readonly<Record<MetricUnit, FieldType>> = {
  '': of.amount(),
  s: { kind: 'amount', min: 0, or: 'time' },
  '%': { kind: 'amount', min: 0, max: 1, or: 'percent' },
};

const METRICS = new Map(
  SERIES.flatMap((series) => {
    const limits = limitsOf(LIMIT_TYPES[metricUnit({ series })]);
    return (isRate(series) ? [''] : PERCENTILES).map((suffix) => [series + suffix, limits] as const);
  }),
);

METRICS.set(
  'damageShare',
  limitsOf(
    LIMIT_TYPES['%'],
    { skill: required(of.reference('skills'), 'The skill, with its statuses and its minions.') },
    "A skill's share of the party's damage.",
  ),
).set(
  'uptime',
  limitsOf(
    LIMIT_TYPES['%'],
    {
      status: required(of.reference('statuses'), 'The status.'),
      holder: optional(of.text(), "A member's build, a monster or a rival. Needed if several hold it."),
      side: optional(of.choice(['party', 'monsters']), "The holder's side."),
    },
    "The share of its holder's time alive for which a status is held.",
  ),
);

const LEVEL_RANGE = checked<LevelRange>(
  of.record({
    from: required(LEVEL, 'The first level.'),
    to: required(LEVEL, 'The last level.'),
    step: defaulted(LEVEL, 1, 'Between them, only the multiples of this are checked.'),
  }),
  ({ from, to }) => (from <= to ? undefined : { field: 'to', message: 'The lower level comes first.' }),
);

function checkAssertion({
  metric,
  build,
  between,
  atLeast,
  atMost,
  spread,
  optimize,
}: Assertion): Fault | undefined {
  if (optimize && isWatched(metric))
    return { field: 'optimize', message: `A search cannot look for the best ${metric}.` };
  if ([between, atLeast ?? atMost, spread].filter((limit) => limit !== undefined).length !== 1) {
    return {
      field: '',
      message: 'An assertion needs exactly one of: between, atLeast or atMost, and spread.',
    };
  }
  if (spread !== undefined && build !== undefined) {
    return { field: 'build', message: "A spread compares all of the suite's builds, so it takes no build." };
  }
  const [low = 0, high = Infinity] = between ?? [atLeast, atMost];
  if (typeof low !== 'number' || typeof high !== 'number' || low <= high) return undefined;
  return {
    field: between ? 'between' : 'atLeast',
    message: `Nothing is at least ${low} and at most ${high}.`,
  };
}

const SEARCH_FIELDS: FieldsOf<SearchSettings> = {
  vary: optional(of.list(of.choice(SEARCH_ASPECTS), { min: 1 }), 'Without it: items, supports and passives.'),
  points: optional(
    of.count({ min: 0, limit: { max: LIMITS.buildSources } }),
    'The most passives. Without it, as many as the build has.',
  ),
  maxSkills: optional(
    of.count({ min: 1, limit: { max: LIMITS.buildSkills } }),
    'The longest list, when skills vary.',
  ),
  lock: optional(of.list(of.text()), 'What every build must have, such as `item:ID`.'),
  exclude: optional(of.list(of.text()), 'What no build may have.'),
  require: optional(of.list(of.text()), 'Limits that a build must meet, such as `winRate>=90%`.'),
  fights: optional(
    of.count({ min: LIMITS.fewestSearchFights, limit: { max: LIMITS.searchFights } }),
    'The most fights of each search.',
  ),
};

const ASSERTION = checked(
  memberOf(
    METRICS,
    'metric',
    'What is measured: a mean, or a percentile.',
    {
      build: optional(BUILD_OR_PARTY, "A build or party. Without it, each of the suite's."),
      encounter: optional(of.reference('encounters'), "Without it, each of the suite's."),
      level: optional(
        of.either(LEVEL, LEVEL_RANGE),
        'The level to check it at, or a range with a check for each.',
      ),
      rivals: optional(
        allOr(BUILD_OR_PARTY),
        "Checks it against each of these in a duel, or in place of its encounter's rival. `all` is the suite's other builds.",
      ),
      spread: optional(MULTIPLIER, 'How far the best build may be above the worst, in each encounter.'),
      optimize: optional(
        of.either(of.flag(), of.record(SEARCH_FIELDS)),
        'Checks the best build that a search finds from each build, in place of that build.',
      ),
    },
    { exclusive: true },
  ),
  checkAssertion,
);

function checkCron(cron: string): Fault | undefined {
  try {
    // The parser fills in missing fields, and would take "0 3" to mean something that nobody intends.
    if (!/^\s*(@\w+|\S+(\s+\S+){4,5})\s*$/.test(cron))
      throw new Error('it needs five fields, as in "0 3 * * *"');
    CronExpressionParser.parse(settleCron(cron, 'any'), { currentDate: 0, tz: 'UTC' }).next();
    return undefined;
  } catch (error) {
    return {
      field: '',
      message: `${quote(cron)} is not a cron line that fires: ${(error as Error).message}.`,
    };
  }
}

function checkTimeZone(timeZone: string): Fault | undefined {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions();
    return undefined;
  } catch {
    return {
      field: '',
      message: `${quote(timeZone)} is not a time zone. Use a name such as Europe/Paris or UTC.`,
    };
  }
}

const SCHEDULE_FIELDS: FieldsOf<Schedule> = {
  cron: required(checked(of.text(), checkCron), 'When it runs, as a cron line.'),
  timezone: defaulted(checked(of.text(), checkTimeZone), 'UTC', 'The IANA time zone of the cron line.'),
  ref: defaulted(of.text(), 'main', 'The ref whose content it checks.'),
};

function allOr(item: FieldType): FieldType {
  const once = noRepeats<string>();
  return checked<'all' | string[]>({ kind: 'list', item, or: 'all', min: 1 }, (ids, ...rest) =>
    ids === 'all' ? undefined : once(ids, ...rest),
  );
}

const SUITE_FIELDS: FieldsOf<Suite> = {
  builds: defaulted(allOr(BUILD_OR_PARTY), 'all', 'The builds and parties to check. `all` holds no party.'),
  encounters: defaulted(allOr(of.reference('encounters')), 'all', 'The encounters to check them in.'),
  tolerance: defaulted(MULTIPLIER, '1%', 'Drift from the baseline beyond this fails.'),
  baseline: optional(of.text(), 'The ref that drift is measured from.'),
  schedule: optional(of.record(SCHEDULE_FIELDS), 'Has the service run it regularly.'),
  assert: listOf(ASSERTION, 'Limits that must hold, whatever the baseline.'),
  maxIterations: defaulted(
    of.count({ min: 2, limit: { max: LIMITS.iterations } }),
    256_000,
    'A check that is still open after this many fights is inconclusive.',
  ),
  seed: defaulted(of.count({ min: 0, max: 2 ** 32 - 1 }), 1, 'The seed of its fights.'),
};

export const SUITE = of.record({ ...SUITE_FIELDS, ...PRESENTATION_FIELDS });
