// Why an entry whose skill is off cooldown cannot be used right now.
import { LIFE, type Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { costOfSearch } from '../budget';
import type { Condition, CostFacts, UseFacts } from '../facts';
import { isWithin } from '../space/search';
import type { Entry } from './lane';

export const USABLE = 0;
/** By silence, a root or having to move. */
export const BARRED = 1;
const NO_TARGET = 2;
export const NOT_ALLOWED = 3;
export const NO_SPEED = 4;
export const UNAFFORDABLE = 5;
const TOO_NEAR = 6;
export const TOO_FAR = 7;
/** The entry is a wait, and it holds. */
export const TOLD_TO_WAIT = 8;

/** The first obstacle in the order above, so that `TOO_FAR` means that only range is lacking. */
export const obstacleTo = (entry: Entry, target: Actor | null): number => {
  const { slot } = entry;
  slot.refresh();
  if (slot.isDemanding) {
    const obstacle = unmetDemand(entry, target);
    if (obstacle !== USABLE) return obstacle;
  }
  if (slot.reaches(target)) return USABLE;
  return target === null ? NO_TARGET : TOO_FAR;
};

const unmetDemand = (entry: Entry, target: Actor | null): number => {
  const { slot, conditions } = entry;
  const { user } = slot;
  if (slot.isBarred && !entry.isWait) return BARRED;
  if (target === null && slot.needsTarget) return NO_TARGET;
  if (conditions.length > 0) {
    entry.failing = firstFailing(conditions, user, target);
    if (entry.failing >= 0) return NOT_ALLOWED;
  }
  if (entry.isWait) return TOLD_TO_WAIT;
  const use = slot.useAgainst(target);
  if (use.time === Infinity) return NO_SPEED;
  if (unpaidCost(user, use) !== null) return UNAFFORDABLE;
  const { minRange } = slot.part.shape;
  return minRange >= 0 && isWithin(user, target!, minRange) ? TOO_NEAR : USABLE;
};

/** The index of the first that does not hold, or -1. */
export const firstFailing = (conditions: readonly Condition[], user: Actor, target: Actor | null): number => {
  // A condition is dearer than a look at an actor.
  user.arena.events += costOfSearch(8 * conditions.length + 8);
  for (let index = 0; index < conditions.length; index++)
    if (!conditions[index]!.holds(user, target, null)) return index;
  return -1;
};

/** A life cost must leave its user alive. */
export const canPay = ({ pools }: Actor, resource: number, amount: number): boolean => {
  return resource === LIFE ? amount === 0 || pools[LIFE]!.exceeds(amount) : pools[resource]!.holds(amount);
};

/** The first cost that its user cannot pay. */
export const unpaidCost = (user: Actor, use: UseFacts): CostFacts | null => {
  let cost = use.firstCost;
  while (cost !== null && canPay(user, cost.resource, cost.amount)) cost = cost.next;
  return cost;
};

export const affordableAt = ({ pools }: Actor, { resource, amount }: CostFacts): Microseconds => {
  return resource === LIFE ? pools[LIFE]!.exceedsAt(amount) : pools[resource]!.holdsAt(amount);
};
