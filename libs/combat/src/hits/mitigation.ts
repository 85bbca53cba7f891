// What armor, reductions, resistance and `damageTaken` leave of a hit.
import { PHYSICAL } from '@quintain/model';
import type { Cast } from '../actions/cast';
import type { Actor } from '../actors/actor';
import type { DefenseFacts } from '../facts';
import type { Component, Damage } from './damage';

const mitigated = (component: Component, raw: number, defense: DefenseFacts): number => {
  let amount = raw;
  if (component.reduction !== null) {
    amount *= 1 - component.reduction.value;
  } else if (component.type === PHYSICAL && defense.armor > 0) {
    amount *=
      1 - Math.min(defense.maxArmorReduction, defense.armor / (defense.armor + defense.armorFactor * raw));
  }
  const passes = defense.passes[component.resistIndex]!;
  if (component.penetration === 0) return amount * passes;
  return amount * (passes + component.penetration * defense.damageTaken[component.type]!);
};

/** Fills in the damage of a hit with this roll and multiplier. */
export const mitigate = (damage: Damage, roll: number, multiplier: number, victim: Actor): void => {
  const { defense, damageTakenWhileUsing } = victim;
  let total = 0;
  for (let component = damage.first; component !== null; component = component.next) {
    const raw = (component.low + component.span * roll) * multiplier;
    const amount = mitigated(component, raw, defense) * damageTakenWhileUsing;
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
    total += mitigated(component, (component.low + component.span * roll) * scale, victim.defense);
  }
  return total * victim.damageTakenWhileUsing;
};

/** Roughly the share of a hit that gets through. The meters of luck only need their stakes in proportion. */
export const roughShare = ({ first }: Damage, { passes }: DefenseFacts): number => {
  return first === null ? 0 : passes[first.resistIndex]!;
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
  for (let component = damage.first; component !== null; component = component.next) {
    component.reduction?.live?.update(cast.user, victim, cast);
  }
};
