// Puts suspicions to fights that screening never saw. Builds are made from the very overrides that a finding gives.
import type { AuditRequest } from '@quintain/contracts';
import { orRefusal, Refusal } from '@quintain/model';
import { dpsEstimate, hashOf } from '@quintain/simulation';
import { halfWidth, nextLook } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { linkMatchup } from '../matchup';
import { answerTo, type Question, type Script } from '../script/script';
import type { PackSet } from '../pack-set';
import { AUDITED_SERIES, barsOf, effectOf, mayYetHold, ruleOn, type Claim } from './claims';
import type { Measurement } from './findings';

export const MOST_ITERATIONS = 8_000;

export interface Terms {
  readonly request: AuditRequest;
  readonly packSet: PackSet;
  /** The error that one look at one claim may spend. */
  readonly alpha: number;
}

export interface Confirmed {
  readonly claim: Claim;
  readonly measured: Measurement;
}

function look(
  claim: Claim,
  { request, packSet, alpha }: Terms,
  resumeAt: number,
): Question<Measurement | 'open' | 'fails'> {
  const { kind, build, encounter, outfits } = claim;
  const [seed, bars, iterations] = [
    (request.seed + 1) >>> 0,
    barsOf(request),
    nextLook(resumeAt, MOST_ITERATIONS),
  ];
  return {
    key: hashOf([claim, iterations]),
    asks() {
      const list = new AskList(seed, AUDITED_SERIES, { iterations, resumeAt });
      const matchups = orRefusal(() =>
        outfits.map((set) => linkMatchup(packSet.catalog({ ...request.set, ...set }), build, encounter)),
      );
      if (!(matchups instanceof Refusal))
        matchups.forEach((matchup, index) => list.add(matchup, index === 0 ? 'cell' : 'reference'));
      return list.asks;
    },
    read(tallies) {
      const ruling = tallies.length === 0 ? 'fails' : ruleOn(kind, tallies, bars, alpha);
      if (ruling === 'fails') return ruling;
      if (ruling === 'open')
        return iterations < MOST_ITERATIONS && mayYetHold(kind, tallies, bars, alpha, MOST_ITERATIONS)
          ? 'open'
          : 'fails';
      const effect = effectOf(kind, tallies.map(dpsEstimate));
      return { effect: effect?.value ?? 0, ci95: effect ? halfWidth(effect) : 0, seed, iterations };
    },
  };
}

/**
 * Null if any claim fails or stays open. Otherwise the weakest claim, which is what a finding shows: a dead
 * support's largest effect, or any other's smallest.
 */
export function* confirm(claims: readonly Claim[], terms: Terms): Script<Confirmed | null> {
  const confirmed: Confirmed[] = [];
  for (const claim of claims) {
    let measured: Measurement | 'open' | 'fails' = 'open';
    for (let fought = 0; measured === 'open'; fought = nextLook(fought, MOST_ITERATIONS))
      measured = yield* answerTo(look(claim, terms, fought));
    if (measured === 'fails') return null;
    confirmed.push({ claim, measured });
  }
  const strength = ({ claim, measured }: Confirmed): number =>
    claim.kind === 'dead' ? -Math.abs(measured.effect) : measured.effect;
  return confirmed.sort((a, b) => strength(a) - strength(b))[0]!;
}
