import type { Resource } from './stats';

export type Outcome = 'won' | 'lost' | 'timedOut';

export interface FightSummary {
  outcome: Outcome;
  seconds: number;
  /** The seconds that the encounter allowed this fight. */
  length: number;
  /** The share of `length` that the party lived: 1 unless it lost. */
  survival: number;
  /** The same for each member on its own, averaged. */
  memberSurvival: number;
  /** For each member, the microsecond at which it died, or Infinity. */
  readonly diedAt: Float64Array;
  /** Dealt by the party, each second. */
  dps: number;
  /** Taken by the party, each second. */
  damageTaken: number;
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

/**
 * Sums over a run of fights, as plain data. A `member` is an index into the party. Each list is sorted by its
 * keys, and leaves out rows of zeros unless it says otherwise.
 */
export interface FightTotals {
  readonly counts: Counts;
  /** Each fight's DPS, summed, in the order of `DAMAGE_TYPES`. */
  readonly breakdown: { member: number; skill: string; part: string; dpsByType: number[] }[];
  /** Every listed skill. `landings` counts triggered ones too. */
  readonly skills: { member: number; skill: string; landings: number }[];
  /** Every kind of monster, with each fight's DPS on it summed. */
  readonly targets: { monster: string; dps: number; kills: number }[];
  /** For each slice of the fight: the damage dealt in it, and the seconds that fights spent in it. */
  readonly timeline: { sliceSeconds: number; damage: number[]; seconds: number[] };
  /** Every member, by index, and every kind of monster, by id. */
  readonly presence: { holder: number | string; seconds: number }[];
  readonly uptimes: { holder: number | string; status: string; seconds: number; stackSeconds: number }[];
  /** What skills cost, and the time spent waiting for it. */
  readonly resources: { member: number; resource: Resource; spent: number; starvedSeconds: number }[];
}
