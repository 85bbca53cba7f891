// Picks a screening's next fights.
import type { AuditRequest } from '@quintain/contracts';
import { AskList } from '../ask-list';
import { WINDOW } from '../rounds';
import type { Ask } from '../study';
import { AUDITED_SERIES, type Subject } from './claims';
import type { FittingRoom } from './fitting-room';
import { optionsOf, type Option, type Outfit } from './options';
import { stageOf, type Screening } from './screening';
import { subjectOf, type Trial } from './survey';
import { isSuspectedDead, knownSynergies, mayBeDead } from './suspicions';
import { Matchmaker, PAIRS_PER_TRIPLE, singleTrials } from './trials';

function planStage(
  screening: Screening,
  options: readonly Option[],
  room: FittingRoom,
  pairs: number,
): Trial[] {
  const { survey } = screening;
  const stage = stageOf(screening);
  if (stage === 'singles') return singleTrials(options, screening.stage);
  const matchmaker = new Matchmaker(survey, options, room);
  if (stage === 'triples')
    return matchmaker.triples(Math.ceil(pairs / PAIRS_PER_TRIPLE), knownSynergies(screening, survey.build));
  const { trials, skipped } = matchmaker.pairs(pairs);
  screening.skippedPairs += skipped;
  return trials;
}

function affixesIn({ catalog }: FittingRoom, encounter: string): string {
  return catalog.entry('encounters', encounter)!.partyAffixes.join();
}

/** Most single trials could teach nothing, and are not fought. */
function isWorthFighting(screening: Screening, room: FittingRoom, trial: Trial, subject: Subject): boolean {
  const [outfit, option] = [subject.outfits[0]!, subject.options[0]!];
  // A combination in which one option reaches nothing is only the others over again.
  if (trial.options.length > 1) return !room.rejects(subject, outfit, 'support-locked', 'no-effect');
  const inDoubt = mayBeDead(screening, option);
  if (!inDoubt && trial.written) return false;
  const needsClaim = inDoubt && !isSuspectedDead(screening, option.id);
  const { survey } = screening;
  // What an option reaches depends on the party's affixes, so being idle carries over only where they are the same.
  const isLikeFirst = affixesIn(room, subject.encounter) === affixesIn(room, survey.encounters[0]!);
  const idle = survey.idle[trial.written ? 'written' : 'stripped'];
  const isKnownIdle = isLikeFirst && idle.includes(trial.options[0]!);
  if ((isKnownIdle && !needsClaim) || room.rejects(subject, outfit, 'support-locked')) return false;
  if (!room.rejects(subject, outfit, 'no-effect')) return true;
  if (isLikeFirst && !isKnownIdle) idle.push(trial.options[0]!);
  return needsClaim;
}

/** The survey has the DPS of a combination's parts. They are fought again only if that may clear a support. */
function outfitsToFight(screening: Screening, { options, outfits }: Subject): readonly Outfit[] {
  const mayClear = options.length === 2 && options.some((option) => mayBeDead(screening, option));
  return options.length === 1 || mayClear ? outfits : outfits.slice(0, 1);
}

export function askWindow(screening: Screening, room: FittingRoom, request: AuditRequest): Ask[] {
  const options = optionsOf(room.catalog, screening.survey.build);
  if (!screening.queue) {
    screening.queue = planStage(screening, options, room, request.pairs).sort(
      (a, b) => a.encounter - b.encounter,
    );
    screening.planned = screening.queue.length;
  }
  const list = new AskList(request.seed, AUDITED_SERIES, request);
  while (screening.queue.length > 0 && list.asks.length < WINDOW) {
    const trial = screening.queue.shift()!;
    const subject = subjectOf(screening.survey, options, trial);
    if (!isWorthFighting(screening, room, trial, subject)) continue;
    const places = room.ask(list, subject, outfitsToFight(screening, subject));
    if (places) screening.window.push({ ...trial, places });
  }
  return list.asks;
}
