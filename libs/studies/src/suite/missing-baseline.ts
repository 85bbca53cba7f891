import type { Check, SuiteRequest } from '@quintain/contracts';
import type { SuitePacks } from './plan';

/** Stands for all the drift checks of a suite whose baseline is not at hand, so that the run cannot pass. */
export function missingBaselineCheck(
  { suite, baseline }: SuitePacks,
  request: SuiteRequest,
): Check | undefined {
  if (baseline || suite.baseline === undefined || request.assertionsOnly) return undefined;
  const name = JSON.stringify(suite.baseline);
  return {
    name: `drift from ${name}`,
    kind: 'drift',
    build: null,
    encounter: '',
    metric: 'dps',
    verdict: 'inconclusive',
    message: `The baseline ${name} was not at hand, so drift was not checked. Give a baseline, or ask for assertions only.`,
    value: null,
    low: null,
    high: null,
    atLeast: null,
    atMost: null,
    before: null,
    after: null,
    iterations: 0,
    causedBy: null,
    causes: [],
    diagnostics: [],
  };
}
