// Fit a model to fights, plan a patch on it, fight the patch, and repeat. Only the suite itself can call it solved.
import type { Check, SuiteResult, TuneRequest, TuneResult } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { hashOf, warning } from '@quintain/simulation';
import { answerTo, together, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import { ranked } from '../search/random';
import { suite } from '../suite/suite';
import { levelOf, type Figure } from './assertions';
import { conflictsOf, statusOf } from './conflicts';
import type { TunedKnob } from './knobs';
import { Lab, overridesOf, type Patch } from './lab';
import { missesOf, Position, strainOf, type Lever } from './model';
import { Planner } from './planner';
import { prepareTuning, suiteRequestOf, type Setup } from './setup';

const MOST_ROUNDS = 12;
/** A patch goes to the suite once it has this much of the room to spare that was planned. */
const ENOUGH_ROOM = 0.5;

type Run = Pick<SuiteResult, 'checks' | 'warnings'>;

interface Attempt {
  readonly patch: Patch;
  readonly figures: readonly Figure[];
  readonly levels: readonly number[];
}

const isPassed = ({ verdict }: Check): boolean => verdict === 'pass';

class Tuning {
  private readonly lab: Lab;
  /** The knobs that have been fought. The others are left at rest. */
  private readonly levers = new Map<TunedKnob, Lever>();

  constructor(
    private readonly setup: Setup,
    private readonly context: ScriptContext,
  ) {
    this.lab = new Lab(setup.request, setup.packSet, setup.assertions, context);
  }

  *run(): Script<Omit<TuneResult, 'timing'>> {
    const { assertions } = this.setup;
    this.context.report(0.1);
    const first = yield* this.confirm(new Map());
    const errors = first.checks.flatMap(({ diagnostics }) => diagnostics);
    if (errors.length > 0) throw new Refusal(errors);
    if (first.checks.every(isPassed)) return this.resultOf(new Map(), first, []);

    this.context.report(0.2);
    assertions.learn(first.checks);
    let attempt = yield* this.attempt(new Map());
    if (!attempt)
      throw Refusal.of(
        'limit-exceeded',
        'suite',
        'Some fight of this suite runs past its limits on another seed.',
      );
    assertions.notePassed(first.checks, attempt.levels);
    assertions.guardSurvival(attempt.figures);
    const patches = [attempt.patch];
    const fellShort = new Set<string>();
    for (let round = 1; round <= MOST_ROUNDS && attempt; round++) {
      this.context.report(1 - 0.5 ** round);
      const patch: Patch = yield* this.propose(attempt);
      const key = hashOf(overridesOf(patch));
      attempt = fellShort.has(key) ? undefined : yield* this.attempt(patch);
      if (!attempt) break;
      patches.push(patch);
      this.context.report(1 - 0.7 * 0.5 ** round);
      if (this.strainOf(attempt) > 0) {
        fellShort.add(key);
        continue;
      }
      const run = yield* this.confirm(patch);
      if (run.checks.every(isPassed)) return this.resultOf(patch, run, []);
      if (assertions.learn(run.checks)) {
        // Another build is now the best, and no curve knows of it.
        this.levers.clear();
        attempt = yield* this.attempt(patch);
      } else for (const { name } of run.checks.filter((check) => !isPassed(check))) assertions.distrust(name);
    }
    return yield* this.settleFor(patches);
  }

  private strainOf({ figures, levels }: Attempt): number {
    return strainOf(this.setup.assertions.targets(figures, ENOUGH_ROOM), levels);
  }

  /** The closest of the patches. It may still pass, with less room to spare than was wanted. */
  private *settleFor(patches: readonly Patch[]): Script<Omit<TuneResult, 'timing'>> {
    const { assertions } = this.setup;
    const attempts = (yield* together(patches.map((patch) => this.attempt(patch)))).filter(
      (one) => one !== undefined,
    );
    const honest = attempts.filter(({ figures }) => assertions.keepsSurvival(figures));
    const closest = ranked(honest, (attempt) => -this.strainOf(attempt))[0]!;
    this.context.report(1);
    const run = yield* this.confirm(closest.patch);
    yield* this.fightKnobs(this.knobsOn(assertions.gauges.keys()), closest, true);
    return this.resultOf(
      closest.patch,
      run,
      conflictsOf(run.checks, assertions.targets(closest.figures, 0), this.positionOf(closest)),
    );
  }

  private *attempt(patch: Patch): Script<Attempt | undefined> {
    const figures = yield* this.lab.figures(patch);
    const levels = figures?.map(({ value }, gauge) =>
      levelOf(this.setup.assertions.gauges[gauge]!.metric, value),
    );
    return figures ? { patch, figures, levels: levels! } : undefined;
  }

  /** Only knobs that reach a missed figure are fought at first. Others are called in to undo what those break. */
  private *propose(from: Attempt): Script<Patch> {
    const targets = this.setup.assertions.targets(from.figures);
    const missed = (levels: readonly number[]): number[] =>
      targets.flatMap((target) => {
        const misses = missesOf(target, levels);
        return target.gauges.filter(
          (_, place) => misses[place]! > 1e-4 || (levels === from.levels && misses[place]! > 0),
        );
      });
    yield* this.fightKnobs([...from.patch.keys()], from, false);
    yield* this.fightKnobs(this.knobsOn(missed(from.levels)), from, true);
    for (;;) {
      const planner = new Planner(targets, this.positionOf(from));
      const planned = planner.plan();
      const others = this.knobsOn(missed(planned.levels)).filter((knob) => !this.levers.has(knob));
      const knobs = [...this.levers.keys()];
      if (others.length === 0)
        return new Map(
          [...planner.round(planned, knobs)].map(([lever, setting]) => [knobs[lever]!, setting]),
        );
      yield* this.fightKnobs(others, from, true);
    }
  }

  private knobsOn(gauges: Iterable<number>): TunedKnob[] {
    const subjects = new Set(Array.from(gauges, (gauge) => this.setup.assertions.gauges[gauge]!.subject));
    return this.setup.knobs.filter((knob) => this.lab.reachOf(knob).some((subject) => subjects.has(subject)));
  }

  private *fightKnobs(knobs: readonly TunedKnob[], { patch }: Attempt, onlyNew: boolean): Script<void> {
    const chosen = knobs.filter((knob) => !onlyNew || !this.levers.has(knob));
    const levers = yield* together(chosen.map((knob) => this.lab.lever(knob, patch)));
    chosen.forEach((knob, index) => this.levers.set(knob, levers[index]!));
  }

  private positionOf({ patch, levels }: Attempt): Position {
    const values = [...this.levers.keys()].map((knob) => (patch.get(knob) ?? knob).value);
    return new Position([...this.levers.values()], values, levels);
  }

  private *regress(patch: Patch, seed?: number): Script<Run> {
    const { request } = this.setup;
    const set = {
      ...overridesOf(patch),
      ...(seed === undefined ? {} : { [`suites.${request.suite}.seed`]: seed }),
    };
    return yield* answerTo({
      key: `suite/${JSON.stringify(set)}`,
      study: suite,
      request: suiteRequestOf(request, set),
      read: ({ checks, warnings }: Run) => ({ checks, warnings }),
    });
  }

  /** Runs the suite on its own seed, and if that passes, on another. */
  private *confirm(patch: Patch): Script<Run> {
    const run = yield* this.regress(patch);
    if (!run.checks.every(isPassed)) return run;
    const again = yield* this.regress(patch, (this.setup.suiteSeed + this.setup.request.seed + 1) >>> 0);
    return again.checks.every(isPassed) ? run : again;
  }

  private resultOf(
    patch: Patch,
    { checks, warnings }: Run,
    conflicts: TuneResult['conflicts'],
  ): Omit<TuneResult, 'timing'> {
    const { request, packSet, knobs } = this.setup;
    const idle = knobs.filter((knob) => this.lab.reachOf(knob).length === 0);
    const changes = knobs
      .filter((knob) => patch.has(knob))
      .map((knob) => ({ path: knob.path, before: knob.before, after: patch.get(knob)!.written }));
    const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
    const solved =
      changes.length === 0
        ? 'The suite passes as it is.'
        : `The suite passes with ${count(changes.length, 'change')}.`;
    return {
      ...packSet.versions(),
      suite: request.suite,
      status: statusOf(checks, conflicts),
      message:
        conflicts.length === 0
          ? solved
          : `No patch was found that passes. The closest leaves ${count(conflicts.length, 'check')} unmet.`,
      changes,
      set: suiteRequestOf(request, Object.fromEntries(changes.map(({ path, after }) => [path, after]))).set,
      checks,
      conflicts,
      knobs: knobs.length - idle.length,
      seed: request.seed,
      warnings: [
        ...idle
          .filter(({ isNamed }) => isNamed)
          .map(({ path }) =>
            warning(
              'no-effect',
              path,
              `${path} reaches no assertion of ${request.suite}, so it was left alone.`,
            ),
          ),
        ...warnings,
      ],
    };
  }
}

export const tune = scriptedStudy<TuneRequest, Setup, TuneResult>({
  name: 'tune',
  prepare: prepareTuning,
  script: (setup, context) => new Tuning(setup, context).run(),
});
