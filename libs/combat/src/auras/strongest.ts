// Stacking by `strongest`: one instance leads, and the others are dormant behind it.
import { LIMITS, type Microseconds } from '@quintain/model';
import { isClearlyLess } from '../amounts';
import { TIME_SLACK } from '../clock/moments';
import type { Damage } from '../hits/damage';
import type { Aura } from './aura';
import { discardInstance, newInstance, type AuraInstance } from './aura-instance';
import { setStacks } from './lifetime';
import { payAccrued } from './payments';
import { setNextTick } from './timers';

/** An instance that can never be the strongest is not kept. A ward always can be, as others are used up. */
export const addContender = (
  aura: Aura,
  meter: Damage,
  strength: number,
  endsAt: Microseconds,
): AuraInstance | null => {
  const { holder, first: leader } = aura;
  if (leader === null) {
    setStacks(aura, 1);
    return newInstance(aura, meter, strength, null);
  }
  const prunes = aura.status.absorb === null;
  if (prunes && !prune(aura, strength, endsAt)) return null;
  if (aura.instances > LIMITS.statusStacks) discardWeakest(aura);

  if (!isClearlyLess(leader.strength, strength)) {
    const instance = newInstance(aura, meter, strength, placeFor(aura, strength, holder.auras.added));
    instance.dormant = true;
    return instance;
  }
  payAccrued(leader);
  if (holder.absent) return null;
  const instance = newInstance(aura, meter, strength, null);
  if (prunes && !outlasts(leader.endsAt, endsAt)) discardInstance(leader);
  else demote(leader);
  return instance;
};

const outlasts = (one: Microseconds, other: Microseconds): boolean => one > other + TIME_SLACK;

/**
 * Discards the dormant instances that a new one outdoes and outlasts, and returns whether the new one can ever lead.
 * So each instance lasts longer than those ahead of it.
 */
const prune = (aura: Aura, strength: number, endsAt: Microseconds): boolean => {
  let other = aura.last!;
  while (isClearlyLess(other.strength, strength)) {
    const { ahead } = other;
    if (ahead === null) return true;
    if (!outlasts(other.endsAt, endsAt)) discardInstance(other);
    other = ahead;
  }
  return outlasts(endsAt, other.endsAt);
};

const givesWay = (other: AuraInstance, strength: number, rank: number): boolean => {
  return other.rank > rank
    ? !isClearlyLess(strength, other.strength)
    : isClearlyLess(other.strength, strength);
};

/** The instance that a dormant one of this strength and rank stands behind. */
const placeFor = ({ last }: Aura, strength: number, rank: number): AuraInstance => {
  let other = last!;
  while (other.dormant && givesWay(other, strength, rank)) {
    other = other.ahead!;
  }
  return other;
};

const demote = (leader: AuraInstance): void => {
  const { aura } = leader;
  aura.remove(leader);
  aura.insert(leader, placeFor(aura, leader.strength, leader.rank));
  leader.dormant = true;
  setNextTick(leader, Infinity);
};

/** The oldest of equals, which has the least time left as a rule. */
const discardWeakest = ({ last }: Aura): void => {
  let weakest = last!;
  while (weakest.ahead!.dormant && !isClearlyLess(weakest.strength, weakest.ahead!.strength))
    weakest = weakest.ahead!;
  discardInstance(weakest);
};
