// A suite's assertions, as figures to measure and bands to keep them in.
import type { Check } from '@quintain/contracts';
import { checkUnit, goodDirection, isWatched, parseMetric, type Written } from '@quintain/model';
import type { Plan } from '../suite/plan';
import { nameOf, placeName } from '../suite/wording';
import { missesOf, type Band, type Target } from './model';

/** What is fought: a build in an encounter. */
export interface Subject extends Pick<Plan, 'encounter' | 'level' | 'rival' | 'set' | 'watching'> {
  readonly key: string;
  readonly build: string;
  /** What stands in for the pack's build, if the assertion is on the best that a search finds from it. */
  readonly entry?: Written;
  readonly metrics: string[];
}

export interface Gauge {
  readonly subject: Subject;
  readonly metric: string;
}

export interface Figure {
  readonly value: number;
  readonly ci95: number;
}

/** So that a figure exactly on a limit passes, however its last digit was rounded. */
const ROUNDING = 1e-9;

/** Effects on a rate or a time multiply, and those on a share multiply its odds. */
export function levelOf(metric: string, value: number): number {
  if (checkUnit(metric) !== '%') return Math.log(Math.max(1e-6, value));
  const share = 0.005 + 0.99 * Math.min(1, Math.max(0, value));
  return Math.log(share / (1 - share)) / 10;
}

/** A patch that mends a figure may cost a build this much of its survival, which is about what luck does. */
const SURVIVAL_SLACK = 0.02;

function isMoreBetter({ metric }: Plan): boolean {
  return isWatched(metric) || goodDirection(parseMetric(metric)) > 0;
}

export class Assertions {
  readonly subjects: Subject[] = [];
  readonly gauges: Gauge[] = [];
  /** The gauges of each plan: the suite's, and those that the tuning adds. */
  private readonly own = new Map<Plan, number[]>();
  /** The least survival that some gauges may show. */
  private readonly guards = new Map<number, number>();
  /** How many times its interval a check keeps from its limits. */
  private readonly caution = new Map<string, number>();
  /** The checks that the pack passed as it was, with its levels. */
  private readonly passed = new Map<string, readonly number[]>();

  constructor(
    private readonly plans: readonly Plan[],
    private readonly usualCaution: number,
  ) {
    for (const plan of plans.filter(({ search }) => !search)) {
      this.own.set(
        plan,
        plan.builds.map((build) => this.gaugeOf(plan, build)),
      );
      for (const build of plan.builds)
        this.gaugeOf({ ...plan, metric: 'survival', watching: undefined }, build);
    }
  }

  /** Takes in the best builds that a run of the suite found. Says whether any is new. */
  learn(checks: readonly Check[]): boolean {
    const known = this.gauges.length;
    const asserted = checks.filter(({ kind }) => kind === 'assertion' || kind === 'spread');
    this.plans.forEach((plan, index) => {
      const gauges = asserted[index]!.found?.map(({ from, build }) => this.gaugeOf(plan, from, build));
      if (!gauges) return;
      const former = this.own.get(plan);
      // A build that was once the best must stay under the ceiling, though it need not keep above the floor.
      const floor = isMoreBetter(plan) ? { atLeast: null } : { atMost: null };
      const ceiling = { ...plan, ...floor };
      const hasCeiling = plan.kind === 'assertion' && (ceiling.atLeast ?? ceiling.atMost) !== null;
      if (former && former[0] !== gauges[0] && hasCeiling) this.own.set(ceiling, former);
      this.own.set(plan, gauges);
    });
    return this.gauges.length > known;
  }

  /** A build that dies in its opening burst has a fine DPS. So a figure that is too poor may not be mended that way. */
  guardSurvival(figures: readonly Figure[]): void {
    for (const [plan, gauges] of this.own) {
      for (const gauge of plan.search || plan.kind === 'spread' ? [] : gauges) {
        const { value } = figures[gauge]!;
        if (isMoreBetter(plan) ? value >= (plan.atLeast ?? 0) : value <= (plan.atMost ?? Infinity)) continue;
        const survival = this.gaugeOf(
          { ...plan, metric: 'survival', watching: undefined },
          this.gauges[gauge]!.subject.build,
        );
        this.guards.set(survival, figures[survival]!.value - SURVIVAL_SLACK);
      }
    }
  }

  keepsSurvival(figures: readonly Figure[]): boolean {
    return [...this.guards].every(([gauge, least]) => figures[gauge]!.value >= least);
  }

  /** A check that passes untouched needs no room to spare, or a patch would change what nobody asked it to. */
  notePassed(checks: readonly Check[], levels: readonly number[]): void {
    for (const { name, verdict } of checks) if (verdict === 'pass') this.passed.set(name, levels);
  }

  /** For a check that failed although its figures seemed good enough. */
  distrust(name: string): void {
    this.caution.set(name, 2 * (this.caution.get(name) ?? this.usualCaution));
    this.passed.delete(name);
  }

  /** `share` is how much of the room to spare is asked for. */
  targets(figures: readonly Figure[], share = 1): Target[] {
    const guards = [...this.guards].map(([gauge, least]): Target => {
      const { subject } = this.gauges[gauge]!;
      const band = { low: levelOf('survival', least + (share * SURVIVAL_SLACK) / 2), high: Infinity };
      return {
        name: `${subject.build} in ${placeName(subject)}: survival no lower than it was`,
        gauges: [gauge],
        isSpread: false,
        band,
      };
    });
    const asserted = [...this.own].map(([plan, gauges]) => {
      const name = nameOf(plan);
      const spare = gauges.map((gauge) => {
        const { value, ci95 } = figures[gauge]!;
        return { value, room: ci95 * share * (this.caution.get(name) ?? this.usualCaution) };
      });
      const isSpread = plan.kind === 'spread';
      const target = {
        name,
        gauges,
        isSpread,
        band: isSpread ? spreadBand(plan, spare) : limitBand(plan, spare),
      };
      const levels = this.passed.get(name);
      const miss =
        levels && gauges.every((gauge) => gauge < levels.length) ? Math.max(...missesOf(target, levels)) : 0;
      return { ...target, band: { low: target.band.low - miss, high: target.band.high + miss } };
    });
    return [...asserted, ...guards];
  }

  private gaugeOf(
    { encounter, level, rival, set, watching, metric }: Plan,
    build: string,
    entry?: Written,
  ): number {
    const key = JSON.stringify([build, encounter, entry, set, watching]);
    let subject = this.subjects.find((known) => known.key === key);
    if (!subject)
      this.subjects.push(
        (subject = { key, build, encounter, level, rival, set, watching, entry, metrics: [] }),
      );
    if (!subject.metrics.includes(metric)) {
      subject.metrics.push(metric);
      this.gauges.push({ subject, metric });
    }
    return this.gauges.findIndex((gauge) => gauge.subject === subject && gauge.metric === metric);
  }
}

type Spare = readonly { value: number; room: number }[];

function limitBand({ metric, atLeast, atMost }: Plan, spare: Spare): Band {
  const width = (atMost ?? Infinity) - (atLeast ?? -Infinity);
  const room = Math.min(0.45 * width, Math.max(...spare.map((one) => one.room)));
  const isShare = checkUnit(metric) === '%';
  return {
    low: atLeast ? levelOf(metric, atLeast + room) - ROUNDING : -Infinity,
    high: atMost === null || (isShare && atMost >= 1) ? Infinity : levelOf(metric, atMost - room) + ROUNDING,
  };
}

function spreadBand({ metric, atMost }: Plan, spare: Spare): Band {
  const top = Math.max(...spare.map(({ value }) => value));
  const width = levelOf(metric, top) - levelOf(metric, top / (1 + atMost!));
  const room = Math.max(
    ...spare.map(({ value, room: own }) => levelOf(metric, value + own) - levelOf(metric, value)),
  );
  return { low: 0, high: Math.max(width / 10, width - 2 * room) + ROUNDING };
}
