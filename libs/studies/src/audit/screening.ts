import type { AuditRequest } from '@quintain/contracts';
import type { Tally } from '@quintain/simulation';
import { AskList } from '../ask-list';
import { WINDOW } from '../rounds';
import type { Ask } from '../study';
import { AUDITED_SERIES, type Bars } from './claims';
import type { FittingRoom, Pairing } from './fitting-room';
import { sourceName } from './options';
import {
  isSuspectedDead,
  knownSynergies,
  weighPairs,
  weighSingles,
  weighTrial,
  type Evidence,
  type Score,
} from './suspicions';
import { pairTrials, singleTrials, tripleTrials, type Leads, type Trial } from './trials';

const PASSES = ['singles', 'pairs', 'triples'] as const;
/** Triples get one trial for this many that pairs get. */
const PAIRS_PER_TRIPLE = 5;
/** One in this many of the triples that a pairing may try brings another of its best pairs into the search. */
const TRIPLES_PER_PAIR = 10;
const MOST_LEADING_PAIRS = 50;

/** Goes through every pairing once in each pass. */
export interface Screening extends Evidence {
  readonly pairings: readonly Pairing[];
  /** For each pairing. */
  readonly leads: Leads[];
  /** Counts pairings through all passes. */
  visit: number;
  cursor: number;
  /** How many trials the visit in hand has. */
  trials: number;
  window: (Trial & { places: number[] })[];
  scores: Score[];
  /** The single trials of the build in hand whose option reaches nothing. */
  idle: string[];
  /** The supports that showed no effect on their own. */
  quiet: string[];
  combinations: number;
  skippedPairs: number;
}

export function openScreening(pairings: readonly Pairing[]): Screening {
  const position = { visit: 0, cursor: 0, trials: -1, window: [], scores: [], idle: [], quiet: [] };
  const leads = pairings.map(() => ({ helpers: [], pairs: [] }));
  return { pairings, leads, suspicions: [], alive: [], ...position, combinations: 0, skippedPairs: 0 };
}

function placeOf({ pairings, visit }: Screening): number {
  return visit % pairings.length;
}

function pairingOf(screening: Screening): Pairing {
  return screening.pairings[placeOf(screening)]!;
}

function passOf({ pairings, visit }: Screening): (typeof PASSES)[number] | undefined {
  return PASSES[Math.floor(visit / pairings.length)];
}

export function screeningShare({ pairings, visit, cursor, trials }: Screening): number {
  return (visit + cursor / Math.max(1, trials)) / (PASSES.length * pairings.length);
}

function pairAllowance({ pairings }: Screening, { pairs }: AuditRequest): number {
  return Math.ceil(pairs / pairings.length);
}

function endVisit(screening: Screening, room: FittingRoom, request: AuditRequest, bars: Bars): void {
  const [pairing, pass, leads] = [
    pairingOf(screening),
    passOf(screening),
    screening.leads[placeOf(screening)]!,
  ];
  const ranked = screening.scores
    .toSorted((a, b) => b.dps - a.dps)
    .map(({ options }) => options.map(sourceName));
  if (pass === 'singles') {
    weighSingles(screening, pairing, screening.scores, bars);
    leads.helpers = ranked.flat();
  } else if (pass === 'pairs') {
    weighPairs(screening, pairing, screening.scores, bars);
    const affordable = Math.ceil(pairAllowance(screening, request) / PAIRS_PER_TRIPLE / TRIPLES_PER_PAIR);
    leads.pairs = ranked.slice(0, Math.min(MOST_LEADING_PAIRS, affordable));
  }
  Object.assign(screening, { visit: screening.visit + 1, cursor: 0, scores: [] });
  if (pairingOf(screening).build !== pairing.build) screening.idle = [];
  if (screening.visit === screening.pairings.length) {
    screening.quiet = room.catalog.ids('supports').filter((id) => !screening.alive.includes(id));
  }
}

/** Takes in the last window's answers. Returns false once there is nothing more to screen. */
export function weighWindow(
  screening: Screening,
  answers: readonly Tally[],
  room: FittingRoom,
  request: AuditRequest,
  bars: Bars,
): boolean {
  for (const trial of screening.window) {
    const tallies = trial.places.map((place) => answers[place]!);
    if (tallies.some(({ failure }) => failure)) continue;
    screening.combinations++;
    const score = weighTrial(screening, pairingOf(screening), trial, tallies, bars);
    if (score) screening.scores.push(score);
  }
  if (screening.cursor === screening.trials) endVisit(screening, room, request, bars);
  return passOf(screening) !== undefined;
}

function trialsOfVisit(screening: Screening, room: FittingRoom, request: AuditRequest): Trial[] {
  const { build } = pairingOf(screening);
  if (passOf(screening) === 'singles') return singleTrials(room.catalog, build);
  // A build's encounters take different combinations, so that between them they cover more.
  const places = screening.pairings.flatMap((pairing, place) => (pairing.build === build ? [place] : []));
  const phase = places.indexOf(placeOf(screening)) / places.length;
  const [leads, count] = [screening.leads[placeOf(screening)]!, pairAllowance(screening, request)];
  if (passOf(screening) === 'triples') {
    const allowance = { count: Math.ceil(count / PAIRS_PER_TRIPLE), phase };
    return tripleTrials(room.catalog, build, leads, knownSynergies(screening, build), allowance);
  }
  const { trials, skipped } = pairTrials(room.catalog, build, leads, new Set(screening.quiet), {
    count,
    phase,
  });
  if (screening.cursor === 0) screening.skippedPairs += skipped;
  return trials;
}

/** Most single trials could teach nothing, and are not fought. */
function isWorthFighting(screening: Screening, room: FittingRoom, { options, outfits }: Trial): boolean {
  const [pairing, outfit, option] = [pairingOf(screening), outfits[0]!, options[0]!];
  // A combination in which one option reaches nothing is only the others over again.
  if (options.length > 1) return !room.rejects(pairing, outfit, 'support-locked', 'no-effect');
  const mayBeDead = option.skill !== undefined && !screening.alive.includes(option.id);
  if (!mayBeDead && !outfit.stripped) return false;
  const needsClaim = mayBeDead && !isSuspectedDead(screening, option.id);
  // An encounter's affixes may give an idle support something to reach.
  const mayWake = mayBeDead && room.catalog.entry('encounters', pairing.encounter)!.partyAffixes.length > 0;
  const key = `${outfit.stripped ? 'stripped' : 'written'} ${sourceName(option)}`;
  const wasIdle = screening.idle.includes(key);
  if ((wasIdle && !mayWake && !needsClaim) || room.rejects(pairing, outfit, 'support-locked')) return false;
  if (!room.rejects(pairing, outfit, 'no-effect')) return true;
  if (!wasIdle) screening.idle.push(key);
  return needsClaim;
}

export function askWindow(screening: Screening, room: FittingRoom, request: AuditRequest): Ask[] {
  const trials = trialsOfVisit(screening, room, request);
  const list = new AskList(request.seed, AUDITED_SERIES, request);
  screening.trials = trials.length;
  screening.window = [];
  while (screening.cursor < trials.length && list.asks.length < WINDOW) {
    const trial = trials[screening.cursor++]!;
    const places =
      isWorthFighting(screening, room, trial) && room.ask(list, pairingOf(screening), trial.outfits);
    if (places) screening.window.push({ ...trial, places });
  }
  return list.asks;
}
