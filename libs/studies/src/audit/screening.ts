// Looks over one build for what may be a finding. It is a study of its own, so that only its suspicions outlive it.
import type { AuditRequest } from '@quintain/contracts';
import { append } from '@quintain/model';
import { keptRivals } from '../kept-rivals';
import { together, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import type { Candidate } from '../search/space';
import type { PackSet } from '../pack-set';
import { barOf, barsOf, type Claim } from './claims';
import { findCombos } from './combos';
import { screenSupport } from './dead-supports';
import { auditedCatalog, auditedSpace, overridesFor } from './outfits';
import { pairTrials } from './pairs';
import type { Scope } from './scopes';
import { leadingSupports, leadOf, outlyingPair, type Contest } from './standouts';
import { Survey, type Score } from './survey';
import { ranked } from '../search/random';

export interface ScreeningRequest extends Scope {
  readonly audit: AuditRequest;
  /** The supports that have done nothing so far. */
  readonly doubted: readonly string[];
}

export interface Screening {
  /** Each is a finding if all of its claims hold. */
  readonly suspicions: Claim[][];
  /** For each support that is still in doubt, where it seemed to do most. */
  readonly doubts: [support: string, claims: Claim[]][];
  readonly combinations: number;
  readonly skippedPairs: number;
}

/** A dead support is confirmed in this many places. */
export const DEAD_CLAIMS = 12;

function* screen(
  { request, packSet }: { request: ScreeningRequest; packSet: PackSet },
  context: ScriptContext,
): Script<Screening> {
  const { audit, build, encounters, doubted } = request;
  const bars = barsOf(audit);
  const space = auditedSpace(auditedCatalog(packSet, audit.set), build);
  const survey = new Survey(space, encounters, audit, context);
  context.report(0.2);
  yield* survey.fightSingles();
  context.report(0.8);
  const { trials, skipped } = pairTrials(survey);
  const pairs = yield* survey.fight(trials);
  const bar = barOf('synergy', bars);
  const strongPairs = pairs.filter((pair) => survey.synergy(pair) > bar);
  context.report(1);
  const combos = yield* findCombos(survey, strongPairs, bar);
  const combinations = [...pairs, ...combos];
  const verdicts = yield* together(doubted.map((id) => screenSupport(survey, id, combinations, bars)));

  const plain = packSet.catalog(audit.set);
  // Supports first, as a build is usually spoken of.
  const namesOf = (options: readonly number[]): string[] =>
    ranked(
      options.toSorted((a, b) => a - b),
      (option) => Number(space.options[option]!.kind === 'support'),
    ).map((option) => space.options[option]!.name);
  const claimOf = (
    kind: Claim['kind'],
    { encounter, options }: Omit<Score, 'dps'>,
    outfits: readonly Candidate[],
    effect: number,
  ): Claim => ({
    kind,
    build,
    encounter: encounters[encounter]!,
    sources: namesOf(options),
    outfits: outfits.map((outfit) => ({
      ...keptRivals(plain, build, [encounters[encounter]!]),
      ...overridesFor(space, outfit, plain),
    })),
    effect,
  });
  const contestClaim = (kind: Claim['kind'], contest: Contest): Claim => ({
    ...claimOf(
      kind,
      contest[0],
      contest.map(({ options }) => survey.outfit(options)),
      leadOf(contest),
    ),
    rival: namesOf(contest[1].options),
  });
  const synergyClaim = (score: Score): Claim => {
    const sets = [score.options, [], ...score.options.map((option) => [option])];
    return claimOf(
      'synergy',
      score,
      sets.map((options) => survey.outfit(options)),
      survey.synergy(score),
    );
  };

  const places = [...encounters.keys()];
  const claims = [
    ...places
      .flatMap((place) => outlyingPair(survey, pairs, place, bars))
      .map((contest) => contestClaim('outlier', contest)),
    ...[...strongPairs, ...combos].map(synergyClaim),
    ...places
      .flatMap((place) => leadingSupports(survey, place, bars))
      .map((contest) => contestClaim('mandatory', contest)),
  ];
  const alike = new Map<string, Claim[]>();
  for (const claim of ranked(claims, ({ effect }) => effect))
    append(alike, JSON.stringify([claim.kind, claim.sources]), claim);
  return {
    // A mandatory support must lead everywhere. Anything else need only hold where it seemed strongest.
    suspicions: [...alike.values()].map((same) => (same[0]!.kind === 'mandatory' ? same : same.slice(0, 1))),
    doubts: verdicts.flatMap((doubts, index): Screening['doubts'] => {
      if (doubts === 'alive') return [];
      const strongest = ranked(doubts, ({ effect }) => effect).slice(0, DEAD_CLAIMS);
      const id = doubted[index]!;
      const dead = strongest.map(({ encounter, outfits, effect }) =>
        claimOf('dead', { encounter, options: [] }, outfits, effect),
      );
      return [[id, dead.map((claim) => ({ ...claim, sources: [`support:${id}`] }))]];
    }),
    combinations: survey.combinations,
    skippedPairs: skipped,
  };
}

export const screening = scriptedStudy<
  ScreeningRequest,
  { request: ScreeningRequest; packSet: PackSet },
  Screening
>({
  name: 'screening',
  prepare: (request, packSet) => ({ request, packSet }),
  script: screen,
});
