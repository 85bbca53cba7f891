import { diffCatalogs, type PackCatalog, type PackChange } from '@quintain/catalog';
import type { Cause, Check, SuiteRequest } from '@quintain/contracts';
import { atLevel, distinct, orRefusal, Refusal, SERIES, type Diagnostic } from '@quintain/model';
import { cellDetail } from '@quintain/simulation';
import { AskList } from '../ask-list';
import { causesOf, type Side } from '../compare/causes';
import { withBuild } from '../inline-build';
import { tryMatchup, type Matchup } from '../matchup';
import type { Rounds } from '../rounds';
import type { Overrides, PackSet } from '../pack-set';
import type { Ask } from '../study';
import { searchKey, type BestBuilds } from './best-builds';
import type { Plan, SuitePacks } from './plan';
import { candidatesOf, type Candidate } from './watching';

/** A check whose fights have been asked for. */
export interface AskedCheck {
  readonly index: number;
  readonly plan: Plan;
  /** For each of the plan's builds, its place among the answers. Empty if nothing needs to be fought. */
  readonly places: readonly number[];
  /** The baseline's place, for a drift that some edit reaches. */
  readonly baseline?: number;
  /** For each of the builds of a plan that watches something. */
  readonly candidates?: readonly Candidate[][];
  readonly causes: Cause[];
  readonly refusals: readonly Diagnostic[];
  readonly found?: Check['found'];
}

export function inBaseline(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((diagnostic) => ({
    ...diagnostic,
    message: `In the baseline: ${diagnostic.message}`,
  }));
}

function refusalsOf({ matchup }: Side): readonly Diagnostic[] {
  return matchup instanceof Refusal ? matchup.diagnostics : [];
}

/** Links each pair of a pack once for each setting, however many checks read it. */
function linkerOf(
  packSet: PackSet,
  set: Overrides,
  role?: string,
): (build: string, plan: Pick<Plan, 'encounter' | 'set'>) => Side {
  const catalogs = new Map<string, PackCatalog | Refusal>();
  const sides = new Map<string, Side>();
  return (build, { encounter, set: own }) => {
    const setting = JSON.stringify(own ?? {});
    const catalog = catalogs.get(setting) ?? orRefusal(() => packSet.catalog({ ...set, ...own }, role));
    catalogs.set(setting, catalog);
    if (catalog instanceof Refusal) return { catalog: packSet.catalog(set, role), matchup: catalog };
    const key = JSON.stringify([build, encounter, setting]);
    const side = sides.get(key) ?? { catalog, matchup: tryMatchup(catalog, build, encounter) };
    sides.set(key, side);
    return side;
  };
}

type Linker = ReturnType<typeof linkerOf>;

/** Gathers the fights that one window of checks needs. */
export class CheckAsker {
  readonly warnings: Diagnostic[] = [];
  private readonly list: AskList;
  private readonly edits: readonly PackChange[];
  private readonly content: Linker;
  private readonly baseline?: Linker;
  private readonly earlier?: Linker;

  constructor(
    { suite, content, baseline }: SuitePacks,
    private readonly request: SuiteRequest,
    private readonly packSet: PackSet,
    rounds: Rounds,
    private readonly best: BestBuilds['found'] = {},
  ) {
    // Every series, so that a new assertion finds its fights already stored.
    this.list = new AskList(suite.seed, SERIES, rounds);
    this.edits = baseline ? diffCatalogs(baseline, content) : [];
    this.content = linkerOf(packSet, request.set);
    this.baseline = baseline && linkerOf(packSet, atLevel(request.level), 'baseline');
    this.earlier = request.earlier && linkerOf(packSet, {}, 'earlier');
  }

  get asks(): readonly Ask[] {
    return this.list.asks;
  }

  ask(index: number, plan: Plan): AskedCheck {
    if (plan.refusals?.length) return { index, plan, places: [], causes: [], refusals: plan.refusals };
    if (plan.search) return { index, plan, ...this.askBest(plan) };
    return { index, plan, ...(plan.kind === 'engine' ? this.askEngine(plan) : this.askContent(plan)) };
  }

  /** Each build that a search found stands in for the one that it began with. */
  private askBest(plan: Plan): Omit<AskedCheck, 'index' | 'plan'> {
    const best = plan.builds.map((build) => this.best[searchKey(plan, build)]!);
    const refusals = best.flatMap((one) => ('refusals' in one ? one.refusals : []));
    if (refusals.length > 0) return { places: [], causes: [], refusals };
    const found = best.filter((one) => 'build' in one);
    const [{ encounter }, set] = [plan, { ...this.request.set, ...plan.set }];
    const sides = found.map(({ from, build }) =>
      linkerOf(this.packSet, withBuild(this.packSet, set, { build: from, encounter }, build))(from, {
        encounter,
      }),
    );
    return { ...this.askContent(plan, sides), found };
  }

  private askContent(
    plan: Plan,
    sides = plan.builds.map((build) => this.content(build, plan)),
  ): Omit<AskedCheck, 'index' | 'plan'> {
    const { kind, builds, encounter, search, watching } = plan;
    const befores = builds.flatMap((build) => this.baseline?.(build, plan) ?? []);
    const edits = befores.flatMap((before, at) =>
      causesOf(this.edits, [before, sides[at]!], builds[at]!, encounter),
    );
    const causes = distinct(edits, ({ path }) => path);
    const refusals = [
      ...sides.flatMap(refusalsOf),
      ...(kind === 'drift' ? inBaseline(refusalsOf(befores[0]!)) : []),
    ];
    if (refusals.length > 0) return { places: [], causes, refusals };

    const matchups = sides.map(({ matchup }) => matchup as Matchup);
    if (!search) for (const { warnings } of matchups) this.warnings.push(...warnings);
    if (watching) {
      const candidates = orRefusal(() => matchups.map((matchup) => candidatesOf(watching, matchup)));
      if (candidates instanceof Refusal) return { places: [], causes, refusals: candidates.diagnostics };
      const places = matchups.map((matchup) => this.list.addWatch(matchup, watching.watch));
      return { places, candidates, causes, refusals };
    }
    const before = kind === 'drift' ? (befores[0]!.matchup as Matchup) : undefined;
    const unreached = before?.scenarioKey === matchups[0]!.scenarioKey;
    return {
      places: unreached && !this.request.measureAll ? [] : matchups.map((matchup) => this.list.add(matchup)),
      baseline: before && !unreached ? this.list.add(before, 'reference') : undefined,
      causes,
      refusals,
    };
  }

  /** The very fights that the earlier engine fought. */
  private askEngine({ builds, encounter, earlier }: Plan): Omit<AskedCheck, 'index' | 'plan'> {
    const { matchup } = this.earlier!(builds[0]!, { encounter });
    if (matchup instanceof Refusal) return { places: [], causes: [], refusals: matchup.diagnostics };
    const { seed, results } = this.request.earlier!;
    const { scenario, scenarioKey } = matchup;
    const ask = {
      scenario,
      scenarioKey,
      seed,
      detail: cellDetail(...SERIES),
      iterations: results[earlier!]!.iterations,
    };
    return { places: [this.list.asks.push(ask) - 1], causes: [], refusals: [] };
  }
}
