// What armor, reductions, resistance and `damageTaken` leave of a hit. All but the armor step is worked out once for a
// defense, since most hits meet the same one as the hit before.
import { PHYSICAL } from '@quintain/model';
import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import type { DefenseFacts } from '../facts';
import type { Component, Damage } from './damage';

/** A reduction that reads the fight is left out until `readReductions`. */
export const meetDefense = (component: Component, defense: DefenseFacts): void => {
  const { reduction, penetration, type } = component;
  const passes = defense.passes[component.resistIndex]!;
  const unresisted = penetration === 0 ? passes : passes + penetration * defense.damageTaken[type]!;
  component.unresisted = unresisted;
  component.readsReduction = reduction !== null && reduction.live !== null;
  component.passes =
    reduction === null || reduction.live !== null ? unresisted : unresisted * (1 - reduction.value);
  component.armor = reduction === null && type === PHYSICAL ? defense.armor : 0;
};

const pastArmor = ({ armor }: Component, raw: number, defense: DefenseFacts): number => {
  if (armor <= 0) return 1;
  const weight = defense.armorFactor * raw;
  return Math.max(1 - defense.maxArmorReduction, weight / (armor + weight));
};

/** The share of this much raw damage that gets through the defense that the component has met. */
export const shareLeft = (component: Component, raw: number, defense: DefenseFacts): number => {
  return component.passes * pastArmor(component, raw, defense);
};

/** Fills in the damage of a hit with this roll and multiplier. */
export const mitigate = (damage: Damage, roll: number, multiplier: number, victim: Actor): void => {
  const { defense, damageTakenWhileUsing } = victim;
  let total = 0;
  for (let component = damage.first; component !== null; component = component.next) {
    const raw = (component.low + component.span * roll) * multiplier;
    // The division is slow, so all else is multiplied first.
    const amount = raw * damageTakenWhileUsing * component.passes * pastArmor(component, raw, defense);
    component.renew(amount);
    total += amount;
  }
  damage.total = total;
};

/** What a hit with this roll and scale would deal if it got no row and did not crit. */
export const plainDamage = (
  cast: Cast,
  damage: Damage,
  victim: Actor,
  roll: number,
  scale: number,
): number => {
  readReductions(cast, damage, victim, (damage.low + damage.span * roll) * scale, false);
  let total = 0;
  for (let component = damage.first; component !== null; component = component.next) {
    const raw = (component.low + component.span * roll) * scale;
    total += raw * shareLeft(component, raw, victim.defense);
  }
  return total * victim.damageTakenWhileUsing;
};

/** Works out the reductions that are formulas, for a hit of this size. */
export const readReductions = (
  cast: Cast,
  damage: Damage,
  victim: Actor,
  raw: number,
  crit: boolean,
): void => {
  cast.raw = raw;
  cast.crit = crit;
  if (!damage.readsReductions) return;
  damage.readsReductions = false;
  for (let component = damage.first; component !== null; component = component.next) {
    if (!component.readsReduction) continue;
    const reduction = component.reduction!;
    reduction.live!.update(cast.user, victim, cast);
    component.passes = component.unresisted * (1 - reduction.value);
    component.readsReduction = reduction.live!.holdsFor !== victim.defense;
    damage.readsReductions ||= component.readsReduction;
  }
};
