import type { Finding } from '@quintain/contracts';
import { dpsScore, type Tally } from '@quintain/simulation';
import { alphaOfEach, halfWidth } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { carry, isLastRound, nextWindow, openRounds, WINDOW, type Rounds } from '../rounds';
import type { Ask } from '../study';
import { AUDITED_SERIES, effectOf, mayYetHold, ruleOn, type Bars, type Claim } from './claims';
import { findingOf, type Measurement } from './findings';
import type { FittingRoom } from './fitting-room';
import type { Suspicion } from './suspicions';

export const MOST_ITERATIONS = 8_000;

/** Puts each claim of each suspicion to fights that screening never saw. */
export interface Confirmation {
  readonly seed: number;
  readonly rounds: Rounds;
  readonly claims: { readonly suspicion: number; readonly claim: Claim; measured?: Measurement }[];
  /** For each suspicion, whether a claim of its has failed or stayed open. */
  readonly refuted: boolean[];
  window: { index: number; places: number[] }[];
}

export function openConfirmation(suspicions: readonly Suspicion[], screeningSeed: number): Confirmation {
  // The suspicions take turns, since a claim that fails spares the rest of its own.
  const claims = suspicions
    .flatMap((suspected, suspicion) =>
      suspected.claims.map(({ claim }, rank) => ({ suspicion, claim, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ suspicion, claim }) => ({ suspicion, claim }));
  const rounds = openRounds(claims.length, MOST_ITERATIONS);
  return {
    seed: (screeningSeed + 1) >>> 0,
    rounds,
    claims,
    refuted: suspicions.map(() => false),
    window: [],
  };
}

/** Judges the last window and asks about the next. Returns null once every claim is settled. */
export function confirmFurther(
  confirmation: Confirmation,
  answers: readonly Tally[],
  room: FittingRoom,
  bars: Bars,
): Ask[] | null {
  const { seed, rounds, claims, refuted } = confirmation;
  const alpha = alphaOfEach(claims.length, rounds.limit);
  for (const { index, places } of confirmation.window) {
    const entry = claims[index]!;
    const tallies = places.map((place) => answers[place]!);
    const { kind } = entry.claim;
    const ruling = ruleOn(kind, tallies, bars, alpha);
    if (ruling === 'holds') {
      const effect = effectOf(kind, tallies.map(dpsScore));
      const ci95 = effect ? halfWidth(effect) : 0;
      entry.measured = { effect: effect?.value ?? 0, ci95, seed, iterations: rounds.iterations };
    } else if (
      ruling === 'open' &&
      !isLastRound(rounds) &&
      mayYetHold(kind, tallies, bars, alpha, rounds.limit)
    )
      carry(rounds, index);
    else refuted[entry.suspicion] = true;
  }
  const indexes = nextWindow(rounds, Math.min(WINDOW / 2, refuted.length));
  const list = new AskList(seed, AUDITED_SERIES, rounds);
  confirmation.window = indexes.flatMap((index) => {
    const { suspicion, claim } = claims[index]!;
    const places = refuted[suspicion] ? null : room.ask(list, claim, claim.outfits);
    if (!places) refuted[suspicion] = true;
    return places ? [{ index, places }] : [];
  });
  return indexes.length > 0 ? list.asks : null;
}

/** Each finding is shown by its weakest claim: a dead support's largest effect, or any other's smallest. */
export function confirmedFindings(
  { claims, refuted }: Confirmation,
  tolerance: string,
  room: FittingRoom,
): Finding[] {
  const strength = ({ claim, measured }: (typeof claims)[number]): number =>
    claim.kind === 'dead' ? -Math.abs(measured!.effect) : measured!.effect;
  return refuted.flatMap((isRefuted, suspicion) => {
    if (isRefuted) return [];
    const own = claims.filter((entry) => entry.suspicion === suspicion);
    const { claim, measured } = own.sort((a, b) => strength(a) - strength(b))[0]!;
    return [findingOf(claim, measured!, tolerance, room)];
  });
}
