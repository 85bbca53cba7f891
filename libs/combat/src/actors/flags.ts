// What may be special about an actor, as bits of one number, so that a hit on a plain actor makes one test and not ten.

/** It holds a status that absorbs or reacts. */
export const DEFENDED = 1;
/** It has pools that take damage before life does. */
export const SHIELDED = 2;
/** The damage that it takes is a whole number. */
export const ROUNDS = 4;
/** The damage that it takes goes to an observer, its threat or its alarm. */
export const FOLLOWED = 8;
/** One of its lanes may be waiting for a change in it. */
export const WATCHES_SELF = 16;
export const ASLEEP = 32;
/** It may have procs on being hit. */
export const HEARS_HITS = 64;
/** Its defense has formulas that read the fight. */
export const LIVE_DEFENSE = 128;
/** Its ticks are paid in sums, as `auras/deferral.ts` says. */
export const DEFERS = 256;
/** Its side's `LifeRanking` must be told when its life changes. */
export const RANKED = 512;
/** One of its lanes may be waiting for damage or healing too. */
export const WATCHES_LIFE = 1024;
