// The last steps that hits and ticks share: wards, shields, life, and the books.
import { ALL_TYPES } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { DEFENDED, DEFERS, FOLLOWED, ROUNDS, SHIELDED } from '../actors/flags';
import { kill } from '../actors/presence';
import { AMOUNT_SLACK } from '../amounts';
import type { Damage } from './damage';

/** Deals damage that has met the victim's defenses. Returns whether it killed. */
export const deal = (victim: Actor, damage: Damage): boolean => {
  if (victim.is(ROUNDS | DEFENDED | SHIELDED)) return dealPastGuards(victim, damage);
  if (!victim.is(DEFERS) || damage.side === victim.side) return takeLife(victim, damage, 0);
  // Nothing comes of damage to one that defers.
  bookForEnemies(victim, damage.total);
  return false;
};

const dealPastGuards = (victim: Actor, damage: Damage): boolean => {
  if (victim.is(ROUNDS)) damage.round(victim.defense.round!);
  if (victim.is(DEFENDED)) offerToWards(victim, damage);
  if (victim.is(SHIELDED)) offerToShields(victim, damage);
  return takeLife(victim, damage, damage.absorbed);
};

/** Takes from life what was not absorbed. Returns whether that killed. */
export const takeLife = (victim: Actor, damage: Damage, absorbed: number): boolean => {
  const { life, side } = victim;
  const { total } = damage;
  const left = life.settle();
  const isLethal = total >= left - AMOUNT_SLACK && total > 0;
  const lost = isLethal ? left : total;
  life.value = left - lost;

  const isFromAlly = damage.side === side;
  if (isFromAlly) victim.damageFromAllies += lost + absorbed;
  else bookForEnemies(victim, lost + absorbed);

  if (isLethal) return finishOff(victim, damage, left);
  if (absorbed > 0 || isFromAlly || victim.is(FOLLOWED)) followUp(victim, damage);
  // Endless life has not changed, but shields and threat may have.
  if (left < Infinity || absorbed > 0 || victim.threat.length > 0) victim.announceLife();
  return false;
};

const bookForEnemies = (victim: Actor, amount: number): void => {
  victim.damageFromEnemies += amount;
  victim.side.damageFromEnemies += amount;
};

const finishOff = (victim: Actor, damage: Damage, left: number): boolean => {
  damage.limitTo(left);
  followUp(victim, damage);
  if (victim.isDying) return false;
  const { settlement } = victim.arena;
  victim.deathblow = damage;
  victim.side.lives.forget(victim);
  if (settlement !== null && settlement.holdsDeaths) settlement.addDeath(kill, victim);
  else kill(victim);
  return true;
};

/** What most damage has no need of. */
const followUp = (victim: Actor, damage: Damage): void => {
  const { observers } = victim;
  if (damage.absorbed > 0) damage.includeAbsorbed();
  for (let index = 0; index < observers.length; index++) observers[index]!.damage(victim, damage);
  damage.absorbed = 0;
  if (damage.side === victim.side) damage.limitTo(0);
  else if (victim.threat.length > 0) addThreat(victim, damage);
  victim.checkAlarm();
};

const addThreat = (victim: Actor, { source, total, isTick }: Damage): void => {
  const weights = victim.facts.threat!;
  victim.threat[source.index]! +=
    total * (isTick ? weights.ticks : weights.hits) * source.defenseAgainst(victim).threat;
};

const offerToWards = (victim: Actor, damage: Damage): void => {
  const { auras } = victim;
  let instance = auras.firstDefensive;
  while (instance !== null && damage.total > 0) {
    const { absorb } = instance.status;
    const hasEnded = absorb !== null && !instance.dormant && absorb(instance, damage);
    // A ward that ends may wake an older one, so the search starts again.
    instance = hasEnded ? auras.firstDefensive : instance.nextDefensive;
    victim.arena.events++;
  }
};

const offerToShields = (victim: Actor, damage: Damage): void => {
  for (const shield of victim.shields) shield.take(damage.absorb(ALL_TYPES, shield.settle()));
};
