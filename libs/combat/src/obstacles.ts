// Why a skill that is off cooldown cannot be used right now.
import { RESOURCES, type Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { SkillSlot } from './skill-slot';
import { isWithin } from './space';

export const USABLE = 0;
export const NO_SPEED = 1;
const NO_TARGET = 2;
export const NOT_ALLOWED = 3;
export const UNAFFORDABLE = 4;
const TOO_NEAR = 5;
export const TOO_FAR = 6;

export const LIFE = RESOURCES.indexOf('life');
export const MANA = RESOURCES.indexOf('mana');
export const STAMINA = RESOURCES.indexOf('stamina');

/**
 * The first obstacle in the order above, so that `TOO_FAR` means that only range is lacking. Range is judged
 * by the user's last `targetOf`.
 */
export const obstacleTo = (slot: SkillSlot, target: Actor | null): number => {
  slot.refresh();
  if (slot.isDemanding) {
    const obstacle = unmetDemand(slot, target);
    if (obstacle !== USABLE) return obstacle;
  }
  if (slot.reachesTarget) return USABLE;
  return target === null ? NO_TARGET : TOO_FAR;
};

const unmetDemand = (slot: SkillSlot, target: Actor | null): number => {
  const { use, facts } = slot;
  if (use.time === Infinity) return NO_SPEED;
  if (target === null && facts.delivery.needsTarget) return NO_TARGET;
  if (facts.conditions.length > 0 && !isAllowed(slot, target)) return NOT_ALLOWED;
  if (lackingResource(slot) >= 0) return UNAFFORDABLE;
  const { minRange } = slot.part.shape;
  return minRange >= 0 && isWithin(slot.user, target!, minRange) ? TOO_NEAR : USABLE;
};

const isAllowed = (slot: SkillSlot, target: Actor | null): boolean => {
  const user = slot.user;
  for (const condition of slot.facts.conditions) {
    if (condition.holdsFrom(user, target) > user.arena.now) return false;
  }
  return true;
};

/** The index of the first resource that is short, or -1. */
export const lackingResource = (slot: SkillSlot): number => {
  const { use, user } = slot;
  const now = user.arena.now;
  if (use.manaCost > 0 && !user.mana.holds(use.manaCost, now)) return MANA;
  if (use.staminaCost > 0 && !user.stamina.holds(use.staminaCost, now)) return STAMINA;
  if (use.lifeCost > 0 && affordableFrom(slot, LIFE) > now) return LIFE;
  return -1;
};

export const affordableFrom = ({ use, user }: SkillSlot, resource: number): Microseconds => {
  const now = user.arena.now;
  // A life cost must leave its user alive.
  if (resource === LIFE) return user.life.exceeds(use.lifeCost, now);
  return resource === MANA
    ? user.mana.reaches(use.manaCost, now)
    : user.stamina.reaches(use.staminaCost, now);
};
