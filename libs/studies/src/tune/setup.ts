import type { SuiteRequest, TuneRequest } from '@quintain/contracts';
import { Refusal, withoutRepeats } from '@quintain/model';
import { linkMatchup } from '../matchup';
import type { Overrides, PackSet } from '../pack-set';
import { openSuite, planChecks } from '../suite/plan';
import { candidatesOf } from '../suite/watching';
import { Assertions } from './assertions';
import { knobsOf, type TunedKnob } from './knobs';
import { ITERATIONS, Lab } from './lab';

export interface Setup {
  readonly request: TuneRequest;
  readonly packSet: PackSet;
  readonly knobs: readonly TunedKnob[];
  readonly assertions: Assertions;
  readonly suiteSeed: number;
}

export function suiteRequestOf({ suite, set }: TuneRequest, patch: Overrides): SuiteRequest {
  return { suite, set: { ...set, ...patch }, measureAll: false, assertionsOnly: true };
}

/** Refuses, before any fight, whatever is wrong with the request. */
export function prepareTuning(request: TuneRequest, packSet: PackSet): Setup {
  const suiteRequest = suiteRequestOf(request, {});
  const packs = openSuite(suiteRequest, packSet);
  const plans = planChecks(packs, suiteRequest).filter(
    ({ kind }) => kind === 'assertion' || kind === 'spread',
  );
  if (plans.length === 0)
    throw Refusal.of(
      'invalid-value',
      `suites.${request.suite}.assert`,
      `The suite ${request.suite} has no assertions to tune for.`,
    );
  const knobs = knobsOf(request, packSet);
  // Room for the error of the tuning's own figures, and for that of a run of the suite on any seed.
  const caution = 1.5 + 3 * Math.sqrt(ITERATIONS.figures / packs.suite.maxIterations);
  const assertions = new Assertions(plans, caution);
  const refusals = plans.flatMap((plan) => plan.refusals ?? []);
  if (refusals.length > 0) throw new Refusal(withoutRepeats(refusals));
  for (const { build, encounter, set, watching } of assertions.subjects) {
    const matchup = linkMatchup(
      set ? packSet.catalog({ ...request.set, ...set }) : packs.content,
      build,
      encounter,
    );
    if (watching) candidatesOf(watching, matchup);
  }

  const lab = new Lab(request, packSet, assertions, { recall: (_, compute) => compute() });
  // What the best builds are made of is not known before they are searched for.
  if (!plans.some(({ search }) => search) && !knobs.some((knob) => lab.reachOf(knob).length > 0)) {
    const subject =
      knobs.length === 1 ? `${knobs[0]!.path} reaches no` : `None of these ${knobs.length} knobs reaches an`;
    throw Refusal.of(
      'invalid-value',
      'knobs',
      `${subject} assertion of ${request.suite}: no fight that it checks reads that.`,
    );
  }
  return { request, packSet, knobs, assertions, suiteSeed: packs.suite.seed };
}
