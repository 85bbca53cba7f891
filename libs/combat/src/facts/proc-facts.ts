import { LIMITS, type Microseconds, type TagFilter } from '@quintain/model';
import type { Condition, Live, ProcAction } from './mechanics';
import type { OddsFacts } from './skill-facts';
import type { StatusFacts } from './status-facts';

// Events are bits, since one hit can be several. A hit's victim hears the same ones as its attacker.
export const ON_BEGIN = 1;
export const ON_USE = 2;
export const ON_HIT = 4;
export const ON_CRIT = 8;
export const ON_KILL = 16;
export const ON_MISS = 32;
export const ON_TICK = 64;
export const ON_EXPIRE = 128;
/** Before an actor's pools are filled. */
export const ON_SET_UP = 256;
export const ON_START = 512;
export const ON_DEATH = 1024;
/** Each name of a row of a hit table has a bit from here on. */
export const ON_FIRST_ROW = 2048;
/** The row that is named `miss`, as against any hit that does not land. It comes after the last of those. */
export const ON_MISS_ROW = ON_FIRST_ROW << LIMITS.rowNames;
export const HIT_EVENTS = ON_HIT | ON_CRIT | ON_MISS | -ON_FIRST_ROW;

export const TO_TARGET = 0;
export const TO_SELF = 1;
export const TO_PARTY = 2;
export const TO_OWNER = 3;
export const TO_MINIONS = 4;

/** What an effect changes for whoever gets it: their own landings, or else only what lands on them. */
export type Bearing = 'landings' | 'defenses';

/** One reaction: on which events, how often, and to do what. One class serves all, so that reading it stays monomorphic. */
export class ProcFacts {
  events = 0;
  chance = NaN;
  /** Unless nothing but its chance stands between the event and its action, and no formula has to be read. */
  isElaborate = false;
  when: Condition | null = null;
  cooldown: Microseconds = NaN;
  /** For its chance and its cooldown. */
  gate: Live | null = null;
  /** Its index in the actor's `procLabels`, or -1 for one of a skill's `applies`. */
  label = -1;
  /** The tags that an enemy's part must have, for a proc on being hit. */
  filter: TagFilter | null = null;
  /** What results call its doings, if not its skill. */
  credit: string | null = null;
  /** Whether it is a trigger, which nothing that was triggered sets off. */
  isTrigger = false;
  /** Whether it may have to wait for a rival that acts at the same instant. */
  mayWait = false;
  /** Whether it triggers more than a buff. */
  strikes = false;
  /** Null for what no landing feels, such as haste. */
  bearsOn: Bearing | null = null;

  // What it does, and the numbers for that. Each action reads only its own.
  to = TO_TARGET;
  skill = '';
  resource = 0;
  /** The status that it applies or removes. */
  status: StatusFacts | null = null;
  /** Whether it applies that. */
  applies = false;
  /** What it gains, recharges or removes, or the stacks that it applies. */
  amount = NaN;
  duration: Microseconds = NaN;
  /** The status's strength is `(low + span x the hit's roll)`, times `critMultiplier` if it was a crit. */
  low = NaN;
  span = NaN;
  critMultiplier = NaN;
  /** Whether the strength is a share of the hit, and so follows whatever scaled that. */
  readsHit = false;
  /** What each tick of the status rolls. */
  tickOdds: OddsFacts | null = null;
  /** For the numbers of its action. */
  live: Live | null = null;

  constructor(readonly act: ProcAction) {}
}
