// The searches of a suite whose assertions are on the best builds that players could find.
import {
  optimizeRequestSchema,
  parseRequest,
  type Check,
  type OptimizeResult,
  type SuiteRequest,
} from '@quintain/contracts';
import { distinct, Refusal, type Diagnostic } from '@quintain/model';
import { hashOf } from '@quintain/simulation';
import { optimize } from '../optimize/optimize';
import { answerTo, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import { openSuite, planChecks, type Plan } from './plan';

/** The best build from one of the suite's, or why there is none. */
export type BestBuild = NonNullable<Check['found']>[number] | { readonly refusals: readonly Diagnostic[] };

export interface BestBuilds {
  /** By `searchKey`. */
  readonly found: Readonly<Record<string, BestBuild>>;
}

interface Setup {
  readonly request: SuiteRequest;
  readonly seed: number;
  readonly searches: readonly { readonly plan: Plan; readonly build: string }[];
}

/** Assertions that differ only in their limits share a search. */
export function searchKey({ encounter, metric, search, set }: Plan, build: string): string {
  return hashOf([build, encounter, metric, search, set]);
}

export function searchesOf(plans: readonly Plan[]): Setup['searches'] {
  const searches = plans.flatMap((plan) =>
    plan.search ? plan.builds.map((build) => ({ plan, build })) : [],
  );
  return distinct(searches, ({ plan, build }) => searchKey(plan, build));
}

function bestOf({ build: from, status, best: [first] }: Omit<OptimizeResult, 'timing'>): BestBuild {
  if (status === 'found') return { from, build: first!.build, changes: first!.changes };
  const message = `No build that was found from ${from} meets the search's requirements.`;
  return { refusals: Refusal.of('invalid-value', `builds.${from}`, message).diagnostics };
}

function* searchAll({ request, seed, searches }: Setup, context: ScriptContext): Script<BestBuilds> {
  const found: Record<string, BestBuild> = {};
  for (const [index, { plan, build }] of searches.entries()) {
    const { encounter, metric, search } = plan;
    const key = searchKey(plan, build);
    context.report((index + 1) / searches.length);
    found[key] = yield* answerTo({
      key,
      study: optimize,
      request: parseRequest(optimizeRequestSchema, {
        ...search,
        build,
        encounter,
        metric,
        top: 1,
        near: '0%',
        seed,
        set: { ...request.set, ...plan.set },
      }),
      read: bestOf,
      readRefusal: ({ diagnostics }) => ({ refusals: diagnostics }),
    });
  }
  return { found };
}

export const bestBuilds = scriptedStudy<SuiteRequest, Setup, BestBuilds>({
  name: 'best builds',
  prepare(request, packSet) {
    const packs = openSuite(request, packSet);
    // The suite's own seed is kept for the checks, which must not share the luck that chose a winner.
    return { request, seed: (packs.suite.seed + 1) >>> 0, searches: searchesOf(planChecks(packs, request)) };
  },
  script: searchAll,
});
