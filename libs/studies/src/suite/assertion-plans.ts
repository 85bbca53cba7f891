// One assertion is many checks: one for each build, encounter, rival and level that it covers.
import type { Assertion, PackCatalog } from '@quintain/catalog';
import { valueAtLevel } from '@quintain/compiler';
import { atLevel, isFormula, levelsBetween, orRefusal, Refusal, type Amount } from '@quintain/model';
import { duelIn } from '../duel';
import { refuseTooManyCells } from '../limits';
import type { Plan } from './plan';
import { watchingOf } from './watching';

const BASIS_POINTS = 10_000;

/** The suite's own, read only if the assertion needs them. */
export type SuiteScope = (section: 'builds' | 'encounters') => readonly string[];

type Place = Pick<Plan, 'encounter' | 'rival' | 'set' | 'refusals'>;

function placesOf({ encounter, rivals }: Assertion, content: PackCatalog, scope: SuiteScope): Place[] {
  if (rivals === undefined)
    return (encounter === undefined ? scope('encounters') : [encounter]).map((id) => ({ encounter: id }));
  const duel = orRefusal(() => duelIn(content, encounter));
  return (rivals === 'all' ? scope('builds') : rivals).map((rival) =>
    duel instanceof Refusal
      ? { encounter: encounter!, rival, refusals: duel.diagnostics }
      : { encounter: duel.encounter, rival, set: duel.against(rival) },
  );
}

function levelsOf({ level }: Assertion): (number | undefined)[] {
  return typeof level === 'object' ? levelsBetween(level.from, level.to, level.step) : [level];
}

function limitsAt(
  { between, spread, ...assertion }: Assertion,
  content: PackCatalog,
  level: number,
  path: string,
): Pick<Plan, 'atLeast' | 'atMost'> {
  if (spread !== undefined) return { atLeast: null, atMost: spread / BASIS_POINTS };
  const valueOf = (limit: Amount | undefined): number | null =>
    isFormula(limit) ? valueAtLevel(content, limit, level, path.split('.')) : (limit ?? null);
  const [atLeast = null, atMost = null] = (between ?? [assertion.atLeast, assertion.atMost]).map(valueOf);
  if (atLeast === null || atMost === null || atLeast <= atMost) return { atLeast, atMost };
  throw Refusal.of(
    'invalid-value',
    path,
    `At level ${level}, nothing is at least ${atLeast} and at most ${atMost}.`,
  );
}

export function assertionPlans(
  assertion: Assertion,
  { suite, index }: { suite: string; index: number },
  content: PackCatalog,
  scope: SuiteScope,
): Plan[] {
  const { metric, build, rivals, spread, optimize } = assertion;
  const path = `suites.${suite}.assert.${index}`;
  const builds = build === undefined ? scope('builds') : [build];
  const groups = spread === undefined ? builds.map((id) => [id]) : [builds];
  const [places, levels] = [placesOf(assertion, content, scope), levelsOf(assertion)];
  refuseTooManyCells(groups.length * places.length * levels.length, 'suites');
  const shared = {
    kind: spread === undefined ? 'assertion' : 'spread',
    metric,
    search: optimize === true ? {} : optimize || undefined,
    watching: watchingOf(assertion),
  } as const;
  // A skill that is misspelled deals no damage, and would pass any ceiling.
  const unknown = content
    .diagnosticsOf('suites', suite)
    .filter(
      (found) => found.severity === 'error' && [`${path}.skill`, `${path}.status`].includes(found.path),
    );
  const bands = levels.map((level) => ({
    level,
    ...limitsAt(assertion, content, level ?? content.balance.level, path),
  }));

  const plans = places.flatMap(({ set, refusals = [], ...place }) =>
    groups
      .filter((group) => spread !== undefined || rivals !== 'all' || group[0] !== place.rival)
      .flatMap((group) =>
        bands.map((band): Plan => ({
          ...shared,
          ...place,
          ...band,
          builds: group,
          set: set || band.level ? { ...set, ...atLevel(band.level) } : undefined,
          refusals: [...unknown, ...refusals],
        })),
      ),
  );
  if (plans.length > 0) return plans;
  throw Refusal.of(
    'invalid-value',
    `${path}.rivals`,
    'The suite has no other build to be a rival. List the rivals.',
  );
}
