import { DefenseFacts, type PoolFacts, type VitalFacts } from '@quintain/combat';
import {
  DAMAGE_TYPES,
  PHYSICAL,
  SECOND,
  share,
  STATS,
  typeMask,
  UNIT,
  VERB_TYPES,
  WHOLE,
  type BaseStats,
  type Knobs,
  type ResistType,
  type Resource,
  type Stat,
  type TypeSelector,
} from '@quintain/model';
import { statValue } from '../fold';
import type { ModifierRow } from '../rows';

/** The base of a stat of the actor, for one type if the stat goes by type. */
export function baseOf(stats: BaseStats, stat: Stat, type?: ResistType): number {
  const elemental = (typeMask(type) & typeMask('elemental')) !== 0;
  if (stat === 'resist')
    return (stats.resist?.[type!] ?? 0) + (elemental ? (stats.resist?.elemental ?? 0) : 0);
  if (stat !== 'damageTaken') return stats[stat] ?? STATS[stat].base!;
  const given = stats.damageTaken ?? WHOLE;
  if (typeof given === 'number') return given;
  return given[type as TypeSelector] ?? (elemental ? given.elemental : undefined) ?? WHOLE;
}

export function actorStat(
  rows: readonly ModifierRow[],
  stats: BaseStats,
  stat: Stat,
  type?: ResistType,
): number {
  return statValue(rows, stat, baseOf(stats, stat, type), type && typeMask(type));
}

export function buildVitals(rows: readonly ModifierRow[], stats: BaseStats, immortal: boolean): VitalFacts {
  const pool = (resource: Resource): PoolFacts => ({
    max: immortal && resource === 'life' ? Infinity : actorStat(rows, stats, resource),
    regenPerSecond: actorStat(rows, stats, `${resource}Regen`),
  });
  return { life: pool('life'), mana: pool('mana'), stamina: pool('stamina') };
}

export function buildDefense(rows: readonly ModifierRow[], stats: BaseStats, knobs: Knobs): DefenseFacts {
  const resists = DAMAGE_TYPES.map((type) => actorStat(rows, stats, 'resist', type));
  for (const type of VERB_TYPES) resists.push(resists[PHYSICAL]! + actorStat(rows, stats, 'resist', type));
  const resist = new Float64Array(resists.map((uncapped) => share(Math.min(uncapped, knobs.maxResist))));
  const taken = new Float64Array(
    DAMAGE_TYPES.map((type) => share(actorStat(rows, stats, 'damageTaken', type))),
  );
  const passes = resist.map((resisted, index) => (1 - resisted) * (taken[index] ?? taken[PHYSICAL]!));
  const defense = new DefenseFacts(resist, taken, passes);
  defense.armor = actorStat(rows, stats, 'armor');
  defense.armorFactor = knobs.armorFactor;
  defense.maxArmorReduction = share(knobs.maxArmorReduction);
  defense.evasion = actorStat(rows, stats, 'evasion');
  defense.minHitChance = share(knobs.minHitChance);
  defense.subunitsPerMicrosecond = (actorStat(rows, stats, 'moveSpeed') * UNIT) / SECOND;
  defense.threat = share(actorStat(rows, stats, 'threat'));
  defense.statusResist = share(actorStat(rows, stats, 'statusResist'));
  return defense;
}
