import type { AuditRequest } from '@quintain/contracts';
import type { Tally } from '@quintain/simulation';
import { exactEstimate } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { WINDOW } from '../rounds';
import type { Ask } from '../study';
import { AUDITED_SERIES, barsOf, dpsOf, effectOf, type Bars } from './claims';
import type { FittingRoom, Pairing } from './fitting-room';
import { optionsOf, stripped, type Option, type Outfit } from './options';
import {
  dpsAlone,
  openSurvey,
  pairScores,
  singleScores,
  type Score,
  type Survey,
  type Trial,
} from './survey';
import * as suspicions from './suspicions';
import { Matchmaker, PAIRS_PER_TRIPLE, singleTrials } from './trials';

/** A build, and the encounters that it can be fought in. */
export type Scope = Pick<Survey, 'build' | 'encounters'>;

/** Takes one build at a time through its stages: single options in each encounter, then pairs, then triples. */
export interface Screening extends suspicions.Evidence {
  readonly scopes: readonly Scope[];
  scope: number;
  stage: number;
  survey: Survey;
  /** The stage's trials that have not been asked about; null until they are planned. */
  queue: Trial[] | null;
  planned: number;
  window: (Trial & { readonly places: readonly number[] })[];
  combinations: number;
  skippedPairs: number;
}

/** About how a build's time is spent. */
const SINGLES_SHARE = 0.3;
const PAIRS_SHARE = 0.55;

export function openScreening(scopes: readonly Scope[]): Screening {
  const survey = openSurvey(scopes[0]!.build, scopes[0]!.encounters);
  const position = { scope: 0, stage: 0, survey, queue: null, planned: 0, window: [] };
  return { scopes, ...position, suspicions: [], alive: [], combinations: 0, skippedPairs: 0 };
}

export function screeningShare({ scopes, scope, stage, survey, queue, planned }: Screening): number {
  const singles = survey.encounters.map(() => SINGLES_SHARE / survey.encounters.length);
  const shares = [...singles, PAIRS_SHARE, 1 - SINGLES_SHARE - PAIRS_SHARE];
  const before = shares.slice(0, stage).reduce((sum, share) => sum + share, 0);
  const within = queue ? 1 - queue.length / Math.max(1, planned) : 0;
  return (scope + before + shares[stage]! * within) / scopes.length;
}

/** One turn's work on a screening. */
export class Screener {
  private readonly bars: Bars;
  private options: readonly Option[];

  constructor(
    private readonly screening: Screening,
    private readonly room: FittingRoom,
    private readonly request: AuditRequest,
  ) {
    this.bars = barsOf(request);
    this.options = optionsOf(room.catalog, screening.survey.build);
  }

  /** Takes in the last window's answers. Returns false once there is nothing more to screen. */
  weigh(answers: readonly Tally[]): boolean {
    const { screening } = this;
    for (const { places, ...trial } of screening.window.splice(0)) {
      const tallies = places.map((place) => answers[place]!);
      if (tallies.some(({ failure }) => failure)) continue;
      screening.combinations++;
      this.weighTrial(trial, tallies);
    }
    if (screening.queue?.length === 0) this.endStage();
    return screening.scope < screening.scopes.length;
  }

  ask(): Ask[] {
    const { screening, room, request } = this;
    const queue = (screening.queue ??= this.planStage());
    const list = new AskList(request.seed, AUDITED_SERIES, request);
    let taken = 0;
    while (taken < queue.length && list.asks.length < WINDOW) {
      const trial = queue[taken++]!;
      const outfits = this.outfitsOf(trial);
      const needed = trial.options.length === 1 || this.mayShowLife(trial) ? outfits : outfits.slice(0, 1);
      const places =
        this.isWorthFighting(trial, outfits[0]!) && room.ask(list, this.pairingOf(trial), needed);
      if (places) screening.window.push({ ...trial, places });
    }
    queue.splice(0, taken);
    return list.asks;
  }

  private pairingOf({ encounter }: Pick<Trial, 'encounter'>): Pairing {
    const { build, encounters } = this.screening.survey;
    return { build, encounter: encounters[encounter]! };
  }

  private optionsOf(trial: Trial): Option[] {
    return trial.options.map((option) => this.options[option]!);
  }

  /** In the order that a claim's are. */
  private outfitsOf(trial: Trial): Outfit[] {
    const options = this.optionsOf(trial);
    if (trial.written) {
      const without = { stripped: false, options: [], without: options[0]! };
      return [{ ...without, options }, without];
    }
    return [
      stripped(...options),
      stripped(),
      ...(options.length > 1 ? options.map((one) => stripped(one)) : []),
    ];
  }

  /** Whether it could clear a support that has done nothing so far. No trial holds one of three against two. */
  private mayShowLife(trial: Trial): boolean {
    return (
      trial.options.length <= 2 &&
      this.optionsOf(trial).some((one) => suspicions.mayBeDead(this.screening, one))
    );
  }

  private planStage(): Trial[] {
    const { screening, options, request } = this;
    const { survey, stage } = screening;
    let trials: Trial[];
    if (stage < survey.encounters.length) trials = singleTrials(options, stage);
    else if (stage === survey.encounters.length) {
      const pairs = new Matchmaker(survey, options, this.room).pairs(request.pairs);
      screening.skippedPairs += pairs.skipped;
      trials = pairs.trials;
    } else {
      const isKnown = suspicions.knownSynergies(screening, survey.build);
      trials = new Matchmaker(survey, options, this.room).triples(
        Math.ceil(request.pairs / PAIRS_PER_TRIPLE),
        isKnown,
      );
    }
    screening.planned = trials.length;
    return trials.sort((a, b) => a.encounter - b.encounter);
  }

  private endStage(): void {
    const { screening, bars } = this;
    const { survey, stage } = screening;
    Object.assign(screening, { stage: stage + 1, queue: null });
    if (stage <= survey.encounters.length) return;

    const named = (scores: Score[]): suspicions.Contender[] =>
      scores.map((score) => ({ options: this.optionsOf(score), dps: score.dps }));
    for (const encounter of survey.encounters.keys()) {
      const pairing = this.pairingOf({ encounter });
      suspicions.weighSingles(
        screening,
        pairing,
        named(singleScores(survey, encounter, bars.tolerance)),
        bars,
      );
      suspicions.weighPairs(screening, pairing, named(pairScores(survey, encounter, bars.tolerance)), bars);
    }
    const next = screening.scopes[++screening.scope];
    if (!next) return;
    Object.assign(screening, { stage: 0, survey: openSurvey(next.build, next.encounters) });
    this.options = optionsOf(this.room.catalog, next.build);
  }

  /** Most single trials could teach nothing, and are not fought. */
  private isWorthFighting(trial: Trial, outfit: Outfit): boolean {
    const { screening, room } = this;
    const pairing = this.pairingOf(trial);
    // A combination in which one option reaches nothing is only the others over again.
    if (trial.options.length > 1) return !room.rejects(pairing, outfit, 'support-locked', 'no-effect');
    const mayBeDead = this.mayShowLife(trial);
    if (!mayBeDead && trial.written) return false;
    const needsClaim = mayBeDead && !suspicions.isSuspectedDead(screening, outfit.options[0]!.id);
    // An encounter's affixes may give an idle support something to reach.
    const mayWake = mayBeDead && room.catalog.entry('encounters', pairing.encounter)!.partyAffixes.length > 0;
    const idle = screening.survey.idle[trial.written ? 'written' : 'stripped'];
    const wasIdle = idle.includes(trial.options[0]!);
    if ((wasIdle && !mayWake && !needsClaim) || room.rejects(pairing, outfit, 'support-locked')) return false;
    if (!room.rejects(pairing, outfit, 'no-effect')) return true;
    if (!wasIdle) idle.push(trial.options[0]!);
    return needsClaim;
  }

  private weighTrial(trial: Trial, tallies: readonly Tally[]): void {
    const { screening, bars } = this;
    const { survey } = screening;
    const { encounter } = trial;
    const subject = {
      ...this.pairingOf(trial),
      options: this.optionsOf(trial),
      outfits: this.outfitsOf(trial),
    };
    if (tallies.length > 1) suspicions.weighSupports(screening, subject, tallies, bars);
    const dps = dpsOf(tallies[0]!).value;
    if (trial.options.length === 1) {
      if (trial.written) return;
      survey.plain[encounter] = dpsOf(tallies[1]!).value;
      const isIdle = dps === survey.plain[encounter] && survey.idle.stripped.includes(trial.options[0]!);
      if (!isIdle) survey.alone[encounter]![trial.options[0]!] = dps;
      return;
    }
    if (trial.options.length === 2) survey.pairs.push({ ...trial, dps });
    const alone = trial.options.map((option) => dpsAlone(survey, encounter, option));
    const synergy = effectOf('synergy', [dps, survey.plain[encounter]!, ...alone].map(exactEstimate));
    if (synergy) suspicions.weighSynergy(screening, subject, synergy.value, bars);
  }
}
