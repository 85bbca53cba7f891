import { PHYSICAL } from '@quintain/model';
import type { Actor } from './actor';
import type { Blow } from './blow';
import { dealBlow, heal } from './damage';
import { ON_CRIT, ON_HIT, ON_KILL, ON_USE, type DefenseFacts, type OddsFacts, type PartFacts } from './facts';
import { push } from './movement';
import { applyOn, armTriggers } from './occasions';
import type { PartState } from './part-state';
import { claimWithin } from './space';
import type { Use } from './use';

/** Resolves the use's first part against a living enemy, and then its impact. */
export const hit = (use: Use, victim: Actor): void => {
  resolveHit(use, use.slot.hitState.joinedTo(use.part), victim);
};

/** Hits, in order, the victims that were pushed on the arena's stack above `base`, and takes them off. */
export const hitVictims = (use: Use, base: number): void => {
  const victims = use.user.arena.victims;
  for (let index = base; index < victims.length; index++)
    if (victims.at(index).alive) hit(use, victims.at(index));
  victims.length = base;
};

const setOffImpact = (use: Use, impact: PartFacts, center: Actor): void => {
  const { victims } = use.user.arena;
  const state = use.slot.impactState(impact);
  const base = victims.length;
  claimWithin(center, use.user.enemies, impact.shape.radius, use.impactClaims);
  if ((impact.occasions & ON_USE) !== 0) applyOn(ON_USE, use, state, center);
  for (let index = base; index < victims.length; index++) {
    if (victims.at(index).alive) resolveHit(use, state, victims.at(index));
  }
  victims.length = base;
};

const resolveHit = (use: Use, state: PartState, victim: Actor): void => {
  const { user } = use;
  const { part, line } = state;
  const { odds } = part;
  const { counts } = user.side;
  user.arena.events++;
  if (isEvaded(state, odds, victim.defense)) {
    counts.misses++;
    user.arena.recorder?.miss(victim, line);
    return;
  }

  const crit = odds.critChance > 0 && state.crits.next() < odds.critChance;
  use.roll = part.fixed ? 0 : state.rolls.next();
  use.crit = crit;
  counts.hits++;
  if (crit) counts.crits++;
  mitigate(line, use.roll, crit ? use.scale * odds.critMultiplier : use.scale, victim);
  dealBlow(victim, line, crit);
  followHit(use, state, victim, crit ? ON_HIT | ON_CRIT : ON_HIT);
};

const isEvaded = (state: PartState, odds: OddsFacts, { evasion, minHitChance }: DefenseFacts): boolean => {
  if (evasion === 0 || odds.alwaysHits) return false;
  return state.evasions.next() >= Math.max(minHitChance, odds.accuracy / (odds.accuracy + evasion));
};

/** All that comes of a hit once its damage is dealt. */
const followHit = (use: Use, state: PartState, victim: Actor, happened: number): void => {
  const { part } = state;
  const { push: pushLength, occasions: awaited, triggerOccasions, impact } = part;
  if (part.odds.leech > 0) heal(use.user, use.user, state.line.total * part.odds.leech);
  if (pushLength > 0 && victim.alive) push(victim, use.user, pushLength);
  const occasions = awaited & (victim.alive ? happened : happened | ON_KILL);
  if (occasions !== 0) {
    applyOn(occasions, use, state, victim);
    if ((triggerOccasions & occasions) !== 0) armTriggers(occasions, use, part, victim);
  }
  if (victim.asleep || victim.firstGuard !== null) react(victim, use.user, part);
  if (impact !== null) setOffImpact(use, impact, victim);
};

/** Fills the blow with the hit as it is after armor, resistance and `damageTaken`. */
const mitigate = (blow: Blow, roll: number, multiplier: number, victim: Actor): void => {
  const { defense, damageTakenWhileUsing } = victim;
  let total = 0;
  for (let portion = blow.first; portion !== null; portion = portion.next) {
    let amount = (portion.low + portion.span * roll) * multiplier;
    if (portion.type === PHYSICAL && defense.armor > 0) {
      const reduction = defense.armor / (defense.armor + defense.armorFactor * amount);
      amount *= 1 - Math.min(defense.maxArmorReduction, reduction);
    }
    let passes = defense.passes[portion.resistIndex]!;
    if (portion.penetration !== 0) passes += portion.penetration * defense.damageTaken[portion.type]!;
    amount *= passes * damageTakenWhileUsing;
    portion.renew(amount);
    total += amount;
  }
  blow.total = total;
};

const react = (victim: Actor, attacker: Actor, part: PartFacts): void => {
  if (victim.asleep) {
    victim.asleep = false;
    victim.wake();
  }
  for (let guard = victim.firstGuard; guard !== null && attacker.alive; guard = guard.nextGuard) {
    if (!guard.dormant) guard.status.react?.(guard, attacker, part);
  }
};
