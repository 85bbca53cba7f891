import { dpsScore, type Tally } from '@quintain/simulation';
import { ALPHA, intervalOf } from '@quintain/statistics';
import { barOf, effectOf, ruleOn, type Bars, type Claim, type Subject } from './claims';
import type { Pairing } from './fitting-room';
import { sourceName, stripped, type Option } from './options';

/** A finding if every one of its claims is confirmed. */
export interface Suspicion {
  readonly key: string;
  readonly kind: Claim['kind'];
  claims: { claim: Claim; effect: number }[];
}

/** A combination that helped the stripped build. */
export interface Contender {
  readonly options: readonly Option[];
  readonly dps: number;
}

export interface Evidence {
  readonly suspicions: Suspicion[];
  /** Supports that surely did something somewhere. */
  readonly alive: string[];
}

/** Screening sees many trials, so chance alone must seldom clear a dead support. */
const SCREENING_ALPHA = ALPHA / 1_000;
/** A dead support is confirmed in the places where it seemed to do the most. */
const DEAD_CLAIMS = 12;
/** With fewer combinations than this, quartiles say little. */
const FEWEST_SCORES = 8;

function keyOf(kind: Claim['kind'], subject: unknown): string {
  return JSON.stringify([kind, subject]);
}

function synergyOf(build: string, options: readonly Option[]): unknown {
  return [build, options.map(sourceName)];
}

/** Tells whether these options are already suspected of being worth far more together on this build. */
export function knownSynergies(
  { suspicions }: Evidence,
  build: string,
): (options: readonly Option[]) => boolean {
  const keys = new Set(suspicions.map(({ key }) => key));
  return (options) => keys.has(keyOf('synergy', synergyOf(build, options)));
}

export function isSuspectedDead({ suspicions }: Evidence, support: string): boolean {
  const key = keyOf('dead', support);
  return suspicions.some((suspicion) => suspicion.key === key);
}

function suspect(
  { suspicions }: Evidence,
  subject: unknown,
  claim: Claim,
  effect: number,
  most: number,
): void {
  const key = keyOf(claim.kind, subject);
  let suspicion = suspicions.find((known) => known.key === key);
  if (!suspicion) suspicions.push((suspicion = { key, kind: claim.kind, claims: [] }));
  suspicion.claims = [...suspicion.claims, { claim, effect }]
    .sort((a, b) => b.effect - a.effect)
    .slice(0, most);
}

/** Whether this is a support that has done nothing so far. */
export function mayBeDead({ alive }: Evidence, { id, skill }: Option): boolean {
  return skill !== undefined && !alive.includes(id);
}

/** Clears or suspects each support of a single option or a pair, from the tallies of all its outfits. */
export function weighSupports(
  evidence: Evidence,
  subject: Subject,
  tallies: readonly Tally[],
  bars: Bars,
): void {
  const { options, outfits } = subject;
  options.forEach((option, index) => {
    if (!mayBeDead(evidence, option)) return;
    // In a pair, each option is held against the other one alone.
    const against = options.length === 1 ? 1 : 3 - index;
    const sides = [tallies[0]!, tallies[against]!];
    if (ruleOn('dead', sides, bars, SCREENING_ALPHA) === 'fails') return void evidence.alive.push(option.id);
    const claim: Claim = {
      ...subject,
      kind: 'dead',
      options: [option],
      outfits: [outfits[0]!, outfits[against]!],
    };
    const effect = effectOf('dead', sides.map(dpsScore));
    const { low, high } = effect ? intervalOf(effect) : { low: 0, high: 0 };
    suspect(evidence, option.id, claim, Math.max(-low, high), DEAD_CLAIMS);
  });
}

export function weighSynergy(evidence: Evidence, subject: Subject, effect: number, bars: Bars): void {
  const { build, options } = subject;
  if (effect <= barOf('synergy', bars)) return;
  suspect(evidence, synergyOf(build, options), { ...subject, kind: 'synergy' }, effect, 1);
  if (options.length > 2)
    evidence.alive.push(...options.filter((one) => mayBeDead(evidence, one)).map(({ id }) => id));
}

function contest(
  kind: Claim['kind'],
  pairing: Pairing,
  winner: Contender,
  rival: Contender,
): [Claim, number] {
  const outfits = [stripped(...winner.options), stripped(...rival.options)];
  return [{ kind, ...pairing, options: winner.options, outfits }, winner.dps / rival.dps - 1];
}

/** Suspects a support that is far ahead of every other that helps the same skill. */
export function weighSingles(
  evidence: Evidence,
  pairing: Pairing,
  scores: readonly Contender[],
  bars: Bars,
): void {
  const ranked = scores.toSorted((a, b) => b.dps - a.dps);
  for (const skill of new Set(ranked.flatMap(({ options }) => options[0]!.skill ?? []))) {
    const [best, next] = ranked.filter(({ options }) => options[0]!.skill === skill);
    if (!next) continue;
    const [claim, effect] = contest('mandatory', pairing, best!, next);
    if (effect > barOf('mandatory', bars))
      suspect(evidence, [pairing.build, best!.options], claim, effect, Infinity);
  }
}

/** Suspects the best pair if it is past Tukey's far fence, on a log scale. It is held against the upper quartile. */
export function weighPairs(
  evidence: Evidence,
  pairing: Pairing,
  scores: readonly Contender[],
  bars: Bars,
): void {
  if (scores.length < FEWEST_SCORES) return;
  const ranked = scores.toSorted((a, b) => a.dps - b.dps);
  const [lower, upper, best] = [1 / 4, 3 / 4, 1].map(
    (share) => ranked[Math.ceil(share * ranked.length) - 1]!,
  );
  const [claim, effect] = contest('outlier', pairing, best!, upper!);
  const spread = upper!.dps / lower!.dps;
  if (effect > barOf('outlier', bars) && 1 + effect > spread * spread * spread) {
    suspect(evidence, [pairing.build, best!.options], claim, effect, 1);
  }
}

/** What is still suspected once all is screened, the strongest first. */
export function standingSuspicions({ suspicions, alive }: Evidence, encounters: number): Suspicion[] {
  return suspicions
    .filter(({ kind, claims }) => {
      if (kind === 'dead') return !alive.includes(claims[0]!.claim.options[0]!.id);
      return kind !== 'mandatory' || claims.length === encounters;
    })
    .sort((a, b) => b.claims[0]!.effect - a.claims[0]!.effect);
}
