// One part against one victim: its rolls, its mitigation, its damage, and all that comes of that.
import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import { ON_CRIT, ON_HIT, ON_KILL, ON_MISS, ON_USE, type DefenseFacts, type PartFacts } from '../facts';
import { runProcs } from '../procs/procs';
import { push } from '../space/movement';
import { claimWithin } from '../space/search';
import { deal } from './dealing';
import { heal } from './healing';
import { rollTables } from './hit-table';
import { mitigate, plainDamage, readReductions, roughShare } from './mitigation';
import type { PartState } from './part-state';

/** Resolves the cast's first part against a living enemy, with its damage times `scale`, and then its impact. */
export const hit = (cast: Cast, victim: Actor, scale: number): void => {
  const { part } = cast;
  const lands = hitWith(cast, cast.slot.hitState.joinedTo(part), victim, scale);
  if (part.impact !== null && lands) setOffImpact(cast, part.impact, victim, scale);
};

/** Hits, in order, the victims that were pushed on the arena's stack above `base`, and takes them off. */
export const hitVictims = (cast: Cast, base: number): void => {
  const { victims } = cast.user.arena;
  for (let index = base; index < victims.length; index++) {
    if (victims.at(index).alive) hit(cast, victims.at(index), 1);
  }
  victims.length = base;
};

const setOffImpact = (cast: Cast, impact: PartFacts, center: Actor, scale: number): void => {
  const { victims } = cast.user.arena;
  const { slot } = cast;
  const base = victims.length;
  claimWithin(center, cast.user.enemies, impact.shape.radius, cast.impactClaims);
  if ((impact.events & ON_USE) !== 0) runProcs(slot.impactState(impact), ON_USE, cast, center);
  for (let index = base; index < victims.length; index++) {
    if (victims.at(index).alive) hitWith(cast, slot.impactState(impact), victims.at(index), scale);
  }
  victims.length = base;
};

/** Returns whether any of its hits landed. */
const hitWith = (cast: Cast, state: PartState, victim: Actor, scale: number): boolean => {
  const { part } = state;
  const { odds } = part;
  const isPlain = part.isPlain && !victim.hearsHits && victim.defense.live === null;
  let lands = false;
  let hits = 0;
  do {
    if (!isPlain) readFormulas(cast, state.joinedTo(part), victim);
    if (!isPlain && odds.hits < 1) break;
    lands = resolveHit(cast, state, victim, scale, isPlain) || lands;
  } while (!isPlain && ++hits < odds.hits && victim.alive && !victim.isDying);
  return lands;
};

const readFormulas = (cast: Cast, { part: { power, odds }, damage }: PartState, victim: Actor): void => {
  const { user } = cast;
  if (odds.live !== null) odds.live.update(user, victim, cast);
  if (power.live !== null) {
    power.live.update(user, victim, cast);
    damage.compose(power.components);
  }
  victim.defenseAgainst(user);
};

const resolveHit = (
  cast: Cast,
  state: PartState,
  victim: Actor,
  scale: number,
  isPlain: boolean,
): boolean => {
  const { user } = cast;
  const { part, damage } = state;
  const { odds } = part;
  const { counts } = user.side;
  user.arena.events++;

  const share = roughShare(damage, victim.defense);
  const stake = (damage.low + damage.span / 2) * share * scale;
  let events: number;
  let multiplier = scale;
  if (odds.tables === null) {
    events = rollEvasionAndCrit(state, victim.defense, stake);
    if ((events & ON_CRIT) !== 0) multiplier *= odds.critMultiplier;
  } else {
    const result = rollTables(odds.tables, damage, stake);
    events = result.events;
    multiplier *= result.multiplier;
  }
  if ((events & ON_MISS) !== 0) return miss(cast, state, victim, events, scale);

  const crit = (events & ON_CRIT) !== 0;
  const roll = part.fixed ? 0 : state.rolls.next();
  if (!part.fixed) state.rollLuck.add(roll - 0.5, damage.span * share * multiplier);
  counts.hits++;
  if (crit) counts.crits++;
  cast.roll = roll;
  cast.scale = scale;
  if (!isPlain) describeHit(cast, state, victim, multiplier, crit);
  damage.crit = cast.crit = crit;
  damage.triggered = cast.triggered;
  mitigate(damage, roll, multiplier, victim);
  followHit(cast, state, victim, deal(victim, damage) ? events | ON_KILL : events);
  return true;
};

/** `stake` is about what a plain hit deals. */
const rollEvasionAndCrit = (
  state: PartState,
  { evasion, minHitChance }: DefenseFacts,
  stake: number,
): number => {
  const { alwaysHits, accuracy, critChance, critMultiplier } = state.part.odds;
  const critStake = stake * (critMultiplier - 1);
  if (evasion !== 0 && !alwaysHits) {
    const chance = Math.max(minHitChance, accuracy / (accuracy + evasion));
    const lands = state.evasions.next() < chance;
    state.evasionLuck.add((lands ? 1 : 0) - chance, stake + critChance * critStake);
    if (!lands) return ON_MISS;
  }
  if (critChance <= 0) return ON_HIT;
  const crit = state.crits.next() < critChance;
  state.critLuck.add((crit ? 1 : 0) - critChance, critStake);
  return crit ? ON_HIT | ON_CRIT : ON_HIT;
};

/** Completes the cast's account of a hit that has its roll and scale, for formulas and for the victim's procs. */
const describeHit = (
  cast: Cast,
  state: PartState,
  victim: Actor,
  multiplier: number,
  crit: boolean,
): void => {
  const { part, damage } = state;
  const { roll, scale } = cast;
  if (victim.arena.facts.readsWouldDeal) cast.wouldDeal = plainDamage(cast, damage, victim, roll, scale);
  readReductions(cast, damage, victim, (damage.low + damage.span * roll) * multiplier, crit);
  if (part.odds.tables !== null)
    cast.scale = crit ? multiplier / (part.odds.critMultiplier || 1) : multiplier;
  cast.partInHand = part;
};

const miss = (cast: Cast, state: PartState, victim: Actor, events: number, scale: number): false => {
  const { part, damage } = state;
  cast.user.side.counts.misses++;
  for (const observer of victim.observers)
    observer.miss(victim, damage, plainDamage(cast, damage, victim, 0.5, scale));
  if ((part.events & events) === 0 && !victim.hearsHits) return false;
  cast.roll = part.fixed ? 0 : state.rolls.next();
  cast.scale = scale;
  describeHit(cast, state, victim, 0, false);
  cast.scale = cast.dealt = 0;
  runProcs(state, events, cast, victim);
  if (victim.hearsHits && victim.alive) runProcs(victim.innate!.currentState(), events, cast, cast.user);
  return false;
};

/** All that comes of a hit once its damage is dealt. */
const followHit = (cast: Cast, state: PartState, victim: Actor, events: number): void => {
  const { part, damage } = state;
  cast.dealt = damage.total;
  if (part.odds.leech > 0) heal(cast.user, damage, damage.total * part.odds.leech);
  if (part.push > 0) push(victim, cast.user, part.push);
  if ((part.events & events) !== 0) runProcs(state, events, cast, victim);
  if (victim.asleep || victim.hearsHits || victim.auras.firstDefensive !== null)
    answer(victim, cast, part, events);
};

/** The victim's side of a hit: it wakes, its thorns answer, and its procs go off. */
const answer = (victim: Actor, cast: Cast, part: PartFacts, events: number): void => {
  const attacker = cast.user;
  if (victim.asleep) {
    victim.asleep = false;
    victim.wake();
  }
  if (victim.isDying) return;
  for (let instance = victim.auras.firstDefensive; instance !== null; instance = instance.nextDefensive) {
    if (!instance.dormant && attacker.alive) instance.status.react?.(instance, attacker, part);
  }
  if (victim.hearsHits && victim.alive) runProcs(victim.innate!.currentState(), events, cast, attacker);
};
