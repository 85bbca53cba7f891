export { apart } from './apart';
export * from './facts';
export { Fight, type FightOptions } from './fight';
export type { LuckMeter } from './luck-meters';
export { objectList } from './object-list';

// What mechanics and formulas work with.
export type { Cast } from './actions/cast';
export { approach, approachOrWait, chooseEntry, followList } from './actions/decisions';
export { arrivesUnseen, launch, resolveInstantFlights, type Flight } from './actions/flights';
export { interrupt, interruptLane, noteHindrance } from './actions/interrupts';
export { USING, type Entry, type Lane } from './actions/lane';
export { playerController } from './actions/player';
export type { SkillSlot } from './actions/skill-slot';
export { startUse } from './actions/starting';
export { waitForEntries } from './actions/waiting';
export type { Actor } from './actors/actor';
export type { Pool } from './actors/pool';
export { PLACES, POOLS, STATES, STATUSES } from './actors/changes';
export { summon } from './actors/summoning';
export { mostHurt, mostThreatening, targetOf } from './actors/targeting';
export { AMOUNT_SLACK, isClearlyLess } from './amounts';
export { endInstance, removeStacks } from './auras/lifetime';
export { applyStatus } from './auras/stacking';
export { rescheduleAuras } from './auras/timers';
export { expectedHits, type ExpectedHit } from './hits/expected-hit';
export { castHeal, gain, heal } from './hits/healing';
export { hit, hitArea } from './hits/hit';
export { dealTick, healTick } from './hits/ticks';
export type { Proc } from './procs/proc';
export type { AreaTest } from './space/area';
export { canStep, shift, startStep } from './space/movement';
export {
  DISTANCE_SLACK,
  distanceBetween,
  everyoneOf,
  isWithin,
  nearest,
  squaredDistance,
  TIE_BREAK,
} from './space/search';
