export * from './facts';
export { Fight } from './fight';
export type * from './mechanics';

// What mechanics work with.
export type { Actor } from './actor';
export { AMOUNT_SLACK, isClearlyLess } from './amounts';
export { dealTick, heal } from './damage';
export { approach, chooseSkill, followList, interrupt, startUse } from './decisions';
export { launch, resolveInstantFlights, type Flight } from './flights';
export { hit, hitVictims } from './hit';
export { canStep, shift, startStep } from './movement';
export { PLACES, STATES } from './side';
export type { SkillSlot } from './skill-slot';
export { DISTANCE_SLACK, distanceBetween, isWithin, nearest, squaredDistance, TIE_BREAK } from './space';
export { endEffect, removeStacks, rescheduleEffects } from './statuses';
export { mostHurt, mostThreatening, targetOf } from './targeting';
export type { Use } from './use';
export { waitForSkills } from './waiting';
