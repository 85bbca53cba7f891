// One part against one victim: its rolls, its mitigation, its damage, and all that comes of that.
import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import { ASLEEP, DEFENDED, HEARS_HITS, LIVE_DEFENSE } from '../actors/flags';
import { apart } from '../apart';
import { ON_CRIT, ON_HIT, ON_KILL, ON_MISS, ON_USE, type PartFacts } from '../facts';
import { runProcs } from '../procs/procs';
import { Area, type AreaTest } from '../space/area';
import { push } from '../space/movement';
import { claimWithin } from '../space/search';
import { deal } from './dealing';
import { heal } from './healing';
import { rollTables } from './hit-table';
import { mitigate, plainDamage, readReductions } from './mitigation';
import type { PartState } from './part-state';

/** Resolves the cast's first part against a living enemy, with its damage times `scale`, and then its impact. */
export const hit = (cast: Cast, victim: Actor, scale: number): void => {
  const { part } = cast;
  const lands = hitWith(cast, cast.slot.hitState.joinedTo(part), victim, scale);
  if (part.impact !== null && lands) setOffImpact(cast, part.impact, victim, scale);
};

/** Hits each enemy that the cast covers as it lands. */
export const hitArea = (cast: Cast, covers: AreaTest): void => {
  const victims = (cast.slot.area ??= new Area()).victimsOf(cast, covers);
  for (let index = 0; index < victims.length; index++) {
    const victim = victims.at(index);
    if (victim.alive) hit(cast, victim, 1);
  }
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
  if (state.part.isElaborate || victim.is(HEARS_HITS | LIVE_DEFENSE))
    return hitElaborately(cast, state, victim, scale);
  if (state.defense !== victim.defense) state.face(victim.defense);
  const events = rollEvasionAndCrit(state, scale);
  if (events === ON_MISS) return miss(cast, state, victim, events, scale);
  const multiplier = events === ON_HIT ? scale : scale * state.part.odds.critMultiplier;
  landHit(cast, state, victim, events, rollDamage(cast, state, scale, multiplier), multiplier);
  return true;
};

/** For a part with several hits, tables or formulas, or a victim that has formulas or procs. */
const hitElaborately = apart((cast: Cast, state: PartState, victim: Actor, scale: number): boolean => {
  const { part } = state;
  readFormulas(cast, state, victim);
  // Read once, since its hits may change what it reads.
  const { hits } = part.odds;
  let lands = hits >= 1 && hitOnce(cast, state, victim, scale);
  for (let done = 1; done < hits && victim.alive && !victim.isDying; done++) {
    // Each of its many hits may be answered by a great many wards and thorns.
    victim.arena.spend(0);
    readFormulas(cast, state.joinedTo(part), victim);
    lands = hitOnce(cast, state, victim, scale) || lands;
  }
  return lands;
});

export const readFormulas = (cast: Cast, state: PartState, victim: Actor): void => {
  const { user } = cast;
  const { power, odds } = state.part;
  if (odds.live !== null) odds.live.update(user, victim, cast);
  if (power.live !== null) {
    power.live.update(user, victim, cast);
    state.damage.compose(power.components);
  }
  const defense = victim.defenseAgainst(user);
  const isLive = odds.live !== null || power.live !== null || defense.live !== null;
  if (isLive || state.defense !== defense) state.face(defense);
};

const hitOnce = (cast: Cast, state: PartState, victim: Actor, scale: number): boolean => {
  const { odds } = state.part;
  let events: number;
  let multiplier = scale;
  if (odds.tables === null) {
    events = rollEvasionAndCrit(state, scale);
    if ((events & ON_CRIT) !== 0) multiplier *= odds.critMultiplier;
  } else {
    const result = rollTables(odds, state.damage, state.stake * scale);
    events = result.events;
    multiplier *= result.multiplier;
    if (state.critStatusLuck !== null)
      state.critStatusLuck.add(state.damage.tables!, result.rolled, state.stake, victim);
  }
  if ((events & ON_MISS) !== 0) return miss(cast, state, victim, events, scale);
  const roll = rollDamage(cast, state, scale, multiplier);
  describeHit(cast, state, victim, multiplier, (events & ON_CRIT) !== 0);
  landHit(cast, state, victim, events, roll, multiplier);
  return true;
};

const rollEvasionAndCrit = (state: PartState, scale: number): number => {
  const { hitChance, critChance } = state;
  if (hitChance <= 1 && !state.evasions.passes(hitChance, state.evasionLuck, state.hitStake * scale))
    return ON_MISS;
  const crit = critChance > 0 && state.crits.passes(critChance, state.critLuck, state.critStake * scale);
  return crit ? ON_HIT | ON_CRIT : ON_HIT;
};

/** Where in its range the damage falls, from 0 to 1. */
const rollDamage = (cast: Cast, state: PartState, scale: number, multiplier: number): number => {
  cast.scale = scale;
  if (state.part.fixed) return (cast.roll = 0);
  const roll = state.rolls.next();
  state.rollLuck.sum += (roll - 0.5) * state.rollStake * multiplier;
  return (cast.roll = roll);
};

const landHit = (
  cast: Cast,
  state: PartState,
  victim: Actor,
  events: number,
  roll: number,
  multiplier: number,
): void => {
  const { damage } = state;
  const { counts } = damage.side;
  const crit = (events & ON_CRIT) !== 0;
  victim.arena.events++;
  counts.hits++;
  if (crit) counts.crits++;
  damage.crit = cast.crit = crit;
  damage.triggered = cast.triggered;
  mitigate(damage, roll, multiplier, victim);
  followHit(cast, state, victim, deal(victim, damage) ? events | ON_KILL : events);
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
  victim.arena.events++;
  damage.side.counts.misses++;
  const { observers } = victim;
  for (let index = 0; index < observers.length; index++)
    observers[index]!.miss(victim, damage, plainDamage(cast, damage, victim, 0.5, scale));
  if ((part.events & events) === 0 && !victim.is(HEARS_HITS)) return false;
  cast.roll = part.fixed ? 0 : state.rolls.next();
  cast.scale = scale;
  describeHit(cast, state, victim, 0, false);
  cast.scale = cast.dealt = 0;
  runProcs(state, events, cast, victim);
  if (victim.is(HEARS_HITS) && victim.alive) runProcs(victim.innate!.currentState(), events, cast, cast.user);
  return false;
};

/** All that comes of a hit once its damage is dealt. */
const followHit = (cast: Cast, state: PartState, victim: Actor, events: number): void => {
  const { part, damage } = state;
  cast.dealt = damage.total;
  if (part.odds.leech > 0) heal(cast.user, damage, damage.total * part.odds.leech);
  if (part.push > 0) push(victim, cast.user, part.push);
  if ((part.events & events) !== 0) runProcs(state, events, cast, victim);
  if (victim.is(ASLEEP | HEARS_HITS | DEFENDED)) answer(victim, cast, part, events);
};

/** The victim's side of a hit: it wakes, its thorns answer, and its procs go off. */
const answer = (victim: Actor, cast: Cast, part: PartFacts, events: number): void => {
  const attacker = cast.user;
  if (victim.is(ASLEEP)) {
    victim.flags &= ~ASLEEP;
    victim.wake();
  }
  if (victim.isDying) return;
  for (let instance = victim.auras.firstDefensive; instance !== null; instance = instance.nextDefensive) {
    if (!instance.dormant && attacker.alive) instance.status.react?.(instance, attacker, part);
  }
  if (victim.is(HEARS_HITS) && victim.alive) runProcs(victim.innate!.currentState(), events, cast, attacker);
};
