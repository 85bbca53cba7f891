// Stacking by `strongest`: one instance leads, and the others are dormant behind it.
import { LIMITS, type Microseconds } from '@quintain/model';
import { isClearlyLess } from './amounts';
import { discardEffect, newEffect, type Effect } from './effect';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';
import { payEffect, setNextTick, setStacks } from './statuses';

/** An instance that can never be the strongest is not kept. A ward always can be, as others are used up. */
export const addRival = (holding: Holding, line: LedgerLine, endsAt: Microseconds): Effect | null => {
  const { holder, first: leader } = holding;
  if (leader === null) {
    setStacks(holding, 1);
    return newEffect(holding, line, null);
  }
  const { strength } = holder.arena;
  const prunes = holding.status.absorb === null;
  if (prunes && !prune(holding, endsAt)) return null;
  if (holding.instances > LIMITS.statusStacks) discardWeakest(holding);

  if (!isClearlyLess(leader.strength, strength)) {
    const effect = newEffect(holding, line, placeFor(holding, strength, holder.effectsAdded));
    effect.dormant = true;
    return effect;
  }
  payEffect(leader);
  if (holder.absent) return null;
  const effect = newEffect(holding, line, null);
  if (prunes && leader.endsAt <= endsAt + 0.25) discardEffect(leader);
  else demote(leader);
  return effect;
};

/**
 * Discards the dormant instances that a new one outdoes and outlasts, and returns whether the new one can ever lead.
 * So each instance lasts longer than those ahead of it.
 */
const prune = (holding: Holding, endsAt: Microseconds): boolean => {
  const { strength } = holding.holder.arena;
  let rival = holding.last!;
  while (isClearlyLess(rival.strength, strength)) {
    const { ahead } = rival;
    if (ahead === null) return true;
    if (rival.endsAt <= endsAt + 0.25) discardEffect(rival);
    rival = ahead;
  }
  return rival.endsAt < endsAt - 0.25;
};

const givesWay = (other: Effect, strength: number, rank: number): boolean => {
  return other.rank > rank
    ? !isClearlyLess(strength, other.strength)
    : isClearlyLess(other.strength, strength);
};

/** The instance that a dormant one of this strength and rank stands behind. */
const placeFor = ({ last }: Holding, strength: number, rank: number): Effect => {
  let other = last!;
  while (other.dormant && givesWay(other, strength, rank)) {
    other = other.ahead!;
  }
  return other;
};

const demote = (leader: Effect): void => {
  const { holding } = leader;
  holding.remove(leader);
  holding.insert(leader, placeFor(holding, leader.strength, leader.rank));
  leader.dormant = true;
  setNextTick(leader, Infinity);
};

/** The oldest of equals, which has the least time left as a rule. */
const discardWeakest = ({ last }: Holding): void => {
  let weakest = last!;
  while (weakest.ahead!.dormant && !isClearlyLess(weakest.strength, weakest.ahead!.strength))
    weakest = weakest.ahead!;
  discardEffect(weakest);
};
