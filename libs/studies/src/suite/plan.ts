import type { PackCatalog, SearchSettings, Suite } from '@quintain/catalog';
import type { Check, SuiteRequest } from '@quintain/contracts';
import { atLevel, Refusal, type Diagnostic } from '@quintain/model';
import { refuseTooManyCells } from '../limits';
import { sideSection } from '../matchup';
import type { Overrides, PackSet } from '../pack-set';
import { assertionPlans, type SuiteScope } from './assertion-plans';
import type { Watching } from './watching';

const BASIS_POINTS = 10_000;

export interface SuitePacks {
  readonly suite: Suite;
  readonly content: PackCatalog;
  readonly baseline?: PackCatalog;
}

/** A check before any fight. Only a spread has several builds. */
export interface Plan extends Pick<
  Check,
  'kind' | 'encounter' | 'metric' | 'atLeast' | 'atMost' | 'level' | 'rival'
> {
  readonly builds: readonly string[];
  /** The overrides that give it its level and its rival. */
  readonly set?: Overrides;
  readonly watching?: Watching;
  /** Why it fails with no fight. */
  readonly refusals?: readonly Diagnostic[];
  /** For an engine check, its place in the request's earlier results. */
  readonly earlier?: number;
  /** Set if the check is of the best build that this search finds from each of `builds`. */
  readonly search?: SearchSettings;
}

export function openSuite(request: SuiteRequest, packSet: PackSet): SuitePacks {
  const content = packSet.catalog(request.set);
  const suite = content.suite(request.suite);
  if (!suite) throw new Refusal(content.diagnosticsOf('suites', request.suite));
  const checksDrift = packSet.has('baseline') && !request.assertionsOnly;
  return {
    suite,
    content,
    baseline: checksDrift ? packSet.catalog(atLevel(request.level), 'baseline') : undefined,
  };
}

function selected(
  suite: Suite,
  section: 'builds' | 'encounters',
  catalogs: readonly PackCatalog[],
): readonly string[] {
  const ids = suite[section];
  if (ids !== 'all') return ids;
  const defined = new Set(catalogs.flatMap((catalog) => catalog.definedIds(section)));
  if (defined.size > 0) return [...defined];
  const { diagnostics } = Refusal.of('invalid-value', section, `The pack has no ${section}.`);
  throw new Refusal([...diagnostics, ...catalogs[0]!.pack.diagnostics]);
}

/** What `all` has picked up since the baseline has nothing to drift from. */
function hasBaseline({ suite, baseline }: SuitePacks, build: string, encounter: string): boolean {
  if (!baseline) return false;
  const newBuild = suite.builds === 'all' && !baseline.defines(sideSection(baseline, build), build);
  const newEncounter = suite.encounters === 'all' && !baseline.defines('encounters', encounter);
  return !newBuild && !newEncounter;
}

function driftLimits({ tolerance }: Suite): Pick<Plan, 'metric' | 'atLeast' | 'atMost'> {
  return { metric: 'dps', atLeast: 0 - tolerance / BASIS_POINTS, atMost: tolerance / BASIS_POINTS };
}

/** `all` includes what only the baseline has, so that a build cannot pass by vanishing. */
function pairPlans(packs: SuitePacks): Plan[] {
  const { suite, content, baseline } = packs;
  const catalogs = baseline ? [content, baseline] : [content];
  const hasEncounters =
    suite.encounters !== 'all' || catalogs.some((one) => one.definedIds('encounters').length > 0);
  // Duels need no encounter written.
  if (!hasEncounters && suite.assert.some(({ rivals }) => rivals)) return [];
  const [builds, encounters] = [selected(suite, 'builds', catalogs), selected(suite, 'encounters', catalogs)];
  refuseTooManyCells(builds.length * encounters.length, 'suites');
  return builds.flatMap((build) =>
    encounters.map((encounter): Plan => {
      const pair = { builds: [build], encounter };
      return hasBaseline(packs, build, encounter)
        ? { kind: 'drift', ...pair, ...driftLimits(suite) }
        : { kind: 'runs', ...pair, metric: 'dps', atLeast: null, atMost: null };
    }),
  );
}

export function planChecks(packs: SuitePacks, request: SuiteRequest): Plan[] {
  const groups = [pairPlans(packs)];
  let count = groups[0]!.length;
  const { suite, content } = packs;
  const scope: SuiteScope = (section) => selected(suite, section, [content]);
  for (const [index, assertion] of suite.assert.entries()) {
    groups.push(assertionPlans(assertion, { suite: request.suite, index }, content, scope));
    count += groups.at(-1)!.length;
    refuseTooManyCells(count, 'suites');
  }
  const earlierResults = request.assertionsOnly ? [] : (request.earlier?.results ?? []);
  const engine = earlierResults.map(({ build, encounter }, earlier): Plan => ({
    kind: 'engine',
    builds: [build],
    encounter,
    earlier,
    ...driftLimits(packs.suite),
  }));
  return [...groups.flat(), ...engine];
}
