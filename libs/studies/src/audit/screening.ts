import { openSurvey, type Survey, type Trial } from './survey';
import type { Evidence } from './suspicions';

/** A build, and the encounters that it can be fought in. */
export type Scope = Pick<Survey, 'build' | 'encounters'>;

/** Takes one build at a time through its stages: single options in each encounter, then pairs, then triples. */
export interface Screening extends Evidence {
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

export function stageOf({ stage, survey }: Screening): 'singles' | 'pairs' | 'triples' {
  if (stage < survey.encounters.length) return 'singles';
  return stage === survey.encounters.length ? 'pairs' : 'triples';
}

/** Returns false after the last build's last stage. */
export function nextStage(screening: Screening): boolean {
  screening.queue = null;
  if (stageOf(screening) !== 'triples') {
    screening.stage++;
    return true;
  }
  const next = screening.scopes[++screening.scope];
  screening.stage = 0;
  if (next) screening.survey = openSurvey(next.build, next.encounters);
  return next !== undefined;
}
