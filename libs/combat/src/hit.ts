import { PHYSICAL } from '@quintain/model';
import type { Actor } from './actor';
import { dealBlow, heal } from './damage';
import { ON_CRIT, ON_HIT, ON_KILL, ON_USE, type PartFacts } from './facts';
import { push } from './movement';
import { applyOn, armTriggers } from './occasions';
import type { PartState } from './skill-slot';
import { isWithin } from './space';
import type { Use } from './use';

/** Resolves the use's first part against a living enemy, and then its impact. False if it was evaded. */
export const hit = (use: Use, victim: Actor): boolean => {
  const part = use.part;
  if (!resolveHit(use, part, use.slot.hitState, victim)) return false;
  if (part.impact !== null) setOffImpact(use, part.impact, victim);
  return true;
};

/** Hits, in order, the victims that were pushed on the arena's stack above `base`, and takes them off. */
export const hitVictims = (use: Use, base: number): void => {
  const victims = use.user.arena.victims;
  for (let index = base; index < victims.length; index++)
    if (victims.at(index).alive) hit(use, victims.at(index));
  victims.length = base;
};

const setOffImpact = (use: Use, impact: PartFacts, center: Actor): void => {
  const { arena, enemies } = use.user;
  const { impactClaims } = use;
  const state = use.slot.impactState;
  const victims = arena.victims;
  const base = victims.length;
  for (const enemy of enemies.living) {
    if (impactClaims.has(enemy) || !isWithin(center, enemy, impact.shape.radius)) continue;
    impactClaims.add(enemy);
    victims.push(enemy);
  }
  if ((impact.occasions & ON_USE) !== 0) applyOn(ON_USE, use, impact, state, center);
  for (let index = base; index < victims.length; index++) {
    if (victims.at(index).alive) resolveHit(use, impact, state, victims.at(index));
  }
  victims.length = base;
};

const resolveHit = (use: Use, part: PartFacts, state: PartState, victim: Actor): boolean => {
  const user = use.user;
  const arena = user.arena;
  const counts = user.side.counts;
  arena.events++;

  const evasion = victim.defense.evasion;
  if (evasion > 0 && !part.alwaysHits) {
    const chance = Math.max(arena.facts.minHitChance, part.accuracy / (part.accuracy + evasion));
    if (state.evasions.next() >= chance) {
      counts.misses++;
      if (arena.recorder !== null) arena.recorder.miss(victim, state.line);
      return false;
    }
  }

  const crit = part.critChance > 0 && state.crits.next() < part.critChance;
  use.roll = part.fixed ? 0 : state.rolls.next();
  counts.hits++;
  if (crit) counts.crits++;
  mitigate(use, part, victim, crit);
  dealBlow(victim, state.line);
  if (part.leech > 0) heal(user, user, arena.blow.total * part.leech);

  if (part.push > 0 && victim.alive) push(victim, user, part.push);
  const occasions = part.occasions & (ON_HIT | (crit ? ON_CRIT : 0) | (victim.alive ? 0 : ON_KILL));
  if (occasions !== 0) {
    use.crit = crit;
    applyOn(occasions, use, part, state, victim);
    if (part.triggers.length > 0) armTriggers(occasions, use, part, victim);
  }
  if (victim.asleep || victim.guards > 0) react(victim, user, part);
  return true;
};

/** Fills the arena's blow with the hit as it is after armor, resistance and `damageTaken`. */
const mitigate = (use: Use, part: PartFacts, victim: Actor, crit: boolean): void => {
  const { arena, defense } = victim;
  const blow = arena.blow;
  const multiplier = crit ? use.scale * part.critMultiplier : use.scale;
  const components = part.damage;
  let total = 0;
  for (let index = 0; index < components.length; index++) {
    const component = components[index]!;
    const type = component.type;
    let amount = (component.low + component.span * use.roll) * multiplier;
    if (type === PHYSICAL && defense.armor > 0) {
      const reduction = defense.armor / (defense.armor + arena.facts.armorFactor * amount);
      amount *= 1 - Math.min(arena.facts.maxArmorReduction, reduction);
    }
    const unresisted = 1 - (defense.resist[component.resistIndex]! - component.penetration);
    amount *= unresisted * defense.damageTaken[type]! * victim.damageTakenWhileUsing;
    const entry = blow.entries[index]!;
    entry.type = type;
    entry.amount = amount;
    total += amount;
  }
  blow.count = components.length;
  blow.total = total;
  blow.isTick = false;
  blow.isCrit = crit;
};

const react = (victim: Actor, attacker: Actor, part: PartFacts): void => {
  if (victim.asleep) {
    victim.asleep = false;
    victim.wake();
  }
  for (let effect = victim.firstEffect; effect !== null && attacker.alive; effect = effect.next) {
    if (effect.status.react !== null && !effect.dormant) effect.status.react(effect, attacker, part);
  }
};
