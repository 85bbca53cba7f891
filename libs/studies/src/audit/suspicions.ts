import type { Tally } from '@quintain/simulation';
import { ALPHA, intervalOf } from '@quintain/statistics';
import { barOf, dpsOf, effectOf, ruleOn, type Bars, type Claim } from './claims';
import type { Pairing } from './fitting-room';
import { sourceName, stripped, type Option } from './options';
import type { Trial } from './trials';

/** A finding if every one of its claims is confirmed. */
export interface Suspicion {
  readonly key: string;
  readonly kind: Claim['kind'];
  claims: { claim: Claim; effect: number }[];
}

/** A combination on the stripped build that raised its DPS. */
export interface Score {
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

function noteSupport(evidence: Evidence, claim: Claim, tallies: readonly Tally[], bars: Bars): void {
  const { id, skill } = claim.options[0]!;
  if (skill === undefined || evidence.alive.includes(id)) return;
  if (ruleOn('dead', tallies, bars, SCREENING_ALPHA) === 'fails') evidence.alive.push(id);
  else {
    const effect = effectOf('dead', tallies);
    const { low, high } = effect ? intervalOf(effect) : { low: 0, high: 0 };
    suspect(evidence, id, claim, Math.max(-low, high), DEAD_CLAIMS);
  }
}

/** Learns what it can from one trial. Returns its score, if it has one. */
export function weighTrial(
  evidence: Evidence,
  pairing: Pairing,
  { options, outfits }: Trial,
  tallies: readonly Tally[],
  bars: Bars,
): Score | undefined {
  (options.length <= 2 ? options : []).forEach((option, index) => {
    // In a pair, each option is held against the other one alone.
    const against = options.length === 1 ? 1 : 3 - index;
    const claim = {
      kind: 'dead',
      ...pairing,
      options: [option],
      outfits: [outfits[0]!, outfits[against]!],
    } as const;
    noteSupport(evidence, claim, [tallies[0]!, tallies[against]!], bars);
  });
  const synergy = options.length > 1 ? effectOf('synergy', tallies) : null;
  if (synergy && synergy.value > barOf('synergy', bars)) {
    const claim = { kind: 'synergy', ...pairing, options, outfits } as const;
    suspect(evidence, synergyOf(pairing.build, options), claim, synergy.value, 1);
    // No trial holds one of three against the other two.
    if (options.length > 2)
      evidence.alive.push(...options.flatMap(({ id, skill }) => (skill === undefined ? [] : id)));
  }
  const [dps, plain] = [dpsOf(tallies[0]!).value, dpsOf(tallies[1]!).value];
  return outfits[0]!.stripped && dps > plain * (1 + bars.tolerance) ? { options, dps } : undefined;
}

function contest(kind: Claim['kind'], pairing: Pairing, winner: Score, rival: Score): [Claim, number] {
  const outfits = [stripped(...winner.options), stripped(...rival.options)];
  return [{ kind, ...pairing, options: winner.options, outfits }, winner.dps / rival.dps - 1];
}

/** Suspects a support that is far ahead of every other that helps the same skill. */
export function weighSingles(
  evidence: Evidence,
  pairing: Pairing,
  scores: readonly Score[],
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
export function weighPairs(evidence: Evidence, pairing: Pairing, scores: readonly Score[], bars: Bars): void {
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
