import type { AuditRequest } from '@quintain/contracts';
import type { Tally } from '@quintain/simulation';
import { AskList } from '../ask-list';
import { WINDOW } from '../rounds';
import type { Ask } from '../study';
import { AUDITED_SERIES, type Bars } from './claims';
import type { FittingRoom, Pairing } from './fitting-room';
import { weighPairs, weighSingles, weighTrial, type Evidence, type Score } from './suspicions';
import { pairTrials, singleTrials, type Trial } from './trials';

/** Goes through every pairing twice: for single options, and then for pairs. */
export interface Screening extends Evidence {
  readonly pairings: readonly Pairing[];
  /** Counts pairings through both passes. */
  visit: number;
  cursor: number;
  /** How many trials the visit in hand has. */
  trials: number;
  window: (Trial & { places: number[] })[];
  scores: Score[];
  /** The supports that showed no effect on their own. */
  quiet: string[];
  combinations: number;
  skippedPairs: number;
}

export function openScreening(pairings: readonly Pairing[]): Screening {
  const position = { visit: 0, cursor: 0, trials: -1, window: [], scores: [], quiet: [] };
  return { pairings, suspicions: [], alive: [], ...position, combinations: 0, skippedPairs: 0 };
}

function pairingOf({ pairings, visit }: Screening): Pairing {
  return pairings[visit % pairings.length]!;
}

function isOnPairs({ pairings, visit }: Screening): boolean {
  return visit >= pairings.length;
}

export function screeningShare({ pairings, visit, cursor, trials }: Screening): number {
  return (visit + cursor / Math.max(1, trials)) / (2 * pairings.length);
}

/** Takes in the last window's answers. Returns false once there is nothing more to screen. */
export function weighWindow(
  screening: Screening,
  answers: readonly Tally[],
  room: FittingRoom,
  bars: Bars,
): boolean {
  const pairing = pairingOf(screening);
  for (const trial of screening.window) {
    const tallies = trial.places.map((place) => answers[place]!);
    if (tallies.some(({ failure }) => failure)) continue;
    screening.combinations++;
    const score = weighTrial(screening, pairing, trial, tallies, bars);
    if (score) screening.scores.push(score);
  }
  if (screening.cursor === screening.trials) {
    (isOnPairs(screening) ? weighPairs : weighSingles)(screening, pairing, screening.scores, bars);
    Object.assign(screening, { visit: screening.visit + 1, cursor: 0, scores: [] });
    if (screening.visit === screening.pairings.length) {
      screening.quiet = room.catalog.ids('supports').filter((id) => !screening.alive.includes(id));
    }
  }
  return screening.visit < 2 * screening.pairings.length;
}

function trialsOfVisit(screening: Screening, room: FittingRoom, request: AuditRequest): Trial[] {
  const { build } = pairingOf(screening);
  if (!isOnPairs(screening)) return singleTrials(room.catalog, build);
  const { pairings, visit } = screening;
  // A build's encounters take different pairs, so that between them they cover more.
  const visits = pairings.flatMap((pairing, index) => (pairing.build === build ? [index] : []));
  const phase = visits.indexOf(visit - pairings.length) / visits.length;
  const allowance = Math.ceil(request.pairs / pairings.length);
  const { trials, skipped } = pairTrials(room.catalog, build, new Set(screening.quiet), allowance, phase);
  if (screening.cursor === 0) screening.skippedPairs += skipped;
  return trials;
}

export function askWindow(screening: Screening, room: FittingRoom, request: AuditRequest): Ask[] {
  const pairing = pairingOf(screening);
  const trials = trialsOfVisit(screening, room, request);
  const list = new AskList(request.seed, AUDITED_SERIES, request);
  screening.trials = trials.length;
  screening.window = [];
  while (screening.cursor < trials.length && list.asks.length < WINDOW) {
    const trial = trials[screening.cursor++]!;
    // A pair in which one option reaches nothing is only the other option over again.
    const pointless = isOnPairs(screening) ? (['no-effect'] as const) : [];
    if (room.rejects(pairing, trial.outfits[0]!, 'support-locked', ...pointless)) continue;
    const places = room.ask(list, pairing, trial.outfits);
    if (places) screening.window.push({ ...trial, places });
  }
  return list.asks;
}
