// Steps 2 to 4 of a hit: base damage, conversion, and increased and more.
import { dealsDamage, type Conversion } from '@quintain/mechanics';
import { DAMAGE_TYPES, share, typeMask, WHOLE, type Skill } from '@quintain/model';
import { fold, multiplierOf, withinLimit } from '../fold';
import type { MatchedPart } from '../matching';
import type { ModifierRow } from '../rows';

/** Damage with one history. */
export interface Portion {
  /** A bit for each type that it is or ever was. Conversion only goes forward, so it is the highest now. */
  readonly history: number;
  low: number;
  high: number;
}

export function finalType({ history }: Portion): number {
  return 31 - Math.clz32(history);
}

export function effectiveLevel(first: MatchedPart): number {
  return Math.max(1, first.skill.level + first.draft.addedLevels);
}

export function levelMultiplier({ damageByLevel, damagePerLevel }: Skill, level: number): number {
  if (damageByLevel?.length) return share(damageByLevel[Math.min(level, damageByLevel.length) - 1]!);
  return share(Math.max(0, WHOLE + damagePerLevel * (level - 1)));
}

export function baseDamage(part: MatchedPart, modifiers: readonly ModifierRow[], byLevel: number): Portion[] {
  const { definition, verb, hits } = part.plan;
  const portions: Portion[] = [];
  if (!hits || !dealsDamage(definition)) return portions;
  const fromWeapon = share(definition.weaponDamage);
  const effectiveness = share(definition.effectiveness);
  for (const type of DAMAGE_TYPES) {
    const history = typeMask(type);
    const own = definition.damage?.[type];
    const weapon = part.rows.weapon?.damage?.[type];
    let low = ((own?.[0] ?? 0) + fromWeapon * (weapon?.[0] ?? 0)) * byLevel;
    let high = ((own?.[1] ?? 0) + fromWeapon * (weapon?.[1] ?? 0)) * byLevel;
    for (const row of modifiers) {
      if (row.stat !== 'damage' || row.operation !== 'flat' || (row.types & history) === 0) continue;
      low += effectiveness * row.low;
      high += effectiveness * row.high;
    }
    if (high > 0)
      portions.push({ history, low: Math.max(0, low) * share(verb.damage), high: high * share(verb.damage) });
  }
  return portions;
}

function addShare(portions: Portion[], from: Portion, { to }: Conversion, taken: number): void {
  const history = from.history | typeMask(to);
  let portion = portions.find((other) => other.history === history);
  if (portion === undefined) portions.push((portion = { history, low: 0, high: 0 }));
  portion.low += from.low * taken;
  portion.high += from.high * taken;
}

/** Changes the portions in place, and returns them. */
export function convertDamage(portions: Portion[], { draft }: MatchedPart): Portion[] {
  if (draft.conversions.length + draft.gains.length === 0) return portions;
  DAMAGE_TYPES.forEach((type, index) => {
    const conversions = draft.conversions.filter(({ from }) => from === type);
    const converted = conversions.reduce((sum, { value }) => sum + value, 0);
    for (const portion of portions) {
      if (finalType(portion) !== index) continue;
      for (const gain of draft.gains)
        if (gain.from === type) addShare(portions, portion, gain, share(gain.value));
      for (const row of conversions) addShare(portions, portion, row, row.value / Math.max(WHOLE, converted));
      portion.low *= share(Math.max(0, WHOLE - converted));
      portion.high *= share(Math.max(0, WHOLE - converted));
    }
  });
  return portions;
}

/** The hit before a crit, by history. */
export function scaledDamage(
  part: MatchedPart,
  modifiers: readonly ModifierRow[],
  byLevel: number,
): Portion[] {
  const portions = convertDamage(baseDamage(part, modifiers, byLevel), part);
  for (const portion of portions) {
    const multiplier = multiplierOf(fold(modifiers, 'damage', portion.history));
    portion.low *= multiplier;
    portion.high = withinLimit(portion.high * multiplier, 'damage');
  }
  return portions;
}

/** The sum of the portions that are now of these types. */
export function sumOfTypes(portions: readonly Portion[], types: number): Portion {
  const sum = { history: types, low: 0, high: 0 };
  for (const portion of portions) {
    if (((1 << finalType(portion)) & types) === 0) continue;
    sum.low += portion.low;
    sum.high += portion.high;
  }
  return sum;
}
