import type { Resource } from './stats';

export const OUTCOMES = ['won', 'lost', 'drawn', 'timedOut'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether the party died. In a draw, so did its rivals. */
export function isDefeat(outcome: Outcome): boolean {
  return outcome === 'lost' || outcome === 'drawn';
}

export interface FightSummary {
  outcome: Outcome;
  seconds: number;
  /** The seconds that the encounter allowed this fight. */
  length: number;
  /** The share of `length` that the party lived: 1 unless it died. */
  survival: number;
  /** The same for each member on its own, averaged. */
  memberSurvival: number;
  /** For each member, the microsecond at which it died, or Infinity. */
  readonly diedAt: Float64Array;
  /** Dealt by the party, each second. */
  dps: number;
  /** Taken by the party, each second. */
  damageTaken: number;
  /** The life that the party's heals restored each second, and what they had no room for. */
  healing: number;
  overhealing: number;
  /** What the fight spent of its budget. */
  events: number;
}

export interface Counts {
  uses: number;
  /** Uses that found no target in range when they landed. */
  wasted: number;
  hits: number;
  misses: number;
  crits: number;
  ticks: number;
  kills: number;
}

// Sums over a run of fights, as plain data. A `member` is an index into the party, and a minion's doings are its
// owner's. Each list is sorted by its keys, and leaves out rows of zeros unless it says otherwise.

/** What tells whether a build works as its list means it to. */
export interface FightUsage {
  /** Every listed skill, and those of the minions that came. `landings` counts triggered ones too. */
  readonly skills: { member: number; minion: string | null; skill: string; landings: number }[];
  /** What skills cost, and the time spent waiting for it. */
  readonly resources: { member: number; resource: Resource; spent: number; starvedSeconds: number }[];
  /** How often an application found a status at a limit of stacks that the pack does not write. */
  readonly stackLimits: { status: string; limit: number; count: number }[];
}

export interface FightTotals extends FightUsage {
  readonly counts: Counts;
  /** Each fight's DPS, summed. */
  readonly breakdown: { member: number; skill: string; part: string; type: string; dps: number }[];
  /** How often each row of a hit table came up. */
  readonly rolls: {
    member: number;
    skill: string;
    part: string;
    table: string;
    row: string;
    count: number;
  }[];
  /** What filled each pool, and what it had no room for. The `source` is a skill, or `regen`. */
  readonly gains: { member: number; resource: Resource; source: string; gained: number; overflow: number }[];
  /** Each fight's healing and overhealing each second, summed. */
  readonly heals: { member: number; skill: string; healing: number; overhealing: number }[];
  /** What came at each member, each second, summed. `taken` includes what was `absorbed`. */
  readonly incoming: {
    member: number;
    source: number | string;
    skill: string;
    part: string;
    taken: number;
    absorbed: number;
    avoided: number;
  }[];
  /** What killed each member, how often, how often before any other, and the times of those deaths summed. */
  readonly deaths: {
    member: number;
    source: number | string;
    skill: string;
    count: number;
    first: number;
    seconds: number;
  }[];
  /** Every kind of monster, with each fight's DPS on it summed. */
  readonly targets: { monster: string; dps: number; kills: number }[];
  /** For each slice of the fight: the damage dealt in it, and the seconds that fights spent in it. */
  readonly timeline: { sliceSeconds: number; damage: number[]; seconds: number[] };
  /** Every member, by index, and every kind of monster, by id. */
  readonly presence: { holder: number | string; seconds: number }[];
  readonly uptimes: { holder: number | string; status: string; seconds: number; stackSeconds: number }[];
}
