import { ALL_TYPES, DAMAGE_TYPES, ELEMENTAL_TYPES, FIRST_VERB_BIT, VERB_TYPES } from './damage-types';
import type { DamageType, ResistType, VerbType } from './damage-types';
import { ownStat, poolStats, RESOURCES, STATS, type Resource, type Stat, type StatKind } from './stats';

/** What a pack adds to the built-in lists, each in the order written. */
export interface OwnNames {
  readonly stats: readonly { readonly id: Stat; readonly unit: 'number' | 'percent' }[];
  readonly damageTypes: readonly DamageType[];
  readonly resources: readonly Resource[];
  /** Those of every hit table. */
  readonly rows: readonly string[];
}

export const NO_OWN_NAMES: OwnNames = { stats: [], damageTypes: [], resources: [], rows: [] };

const joined = (builtIn: readonly string[], own: readonly string[]): string[] => [
  ...new Set([...builtIn, ...own]),
];

/** A game's stats, damage types and resources. The built-in ones come first, and are otherwise like the rest. */
export class Ruleset {
  readonly damageTypes: readonly DamageType[];
  readonly resources: readonly Resource[];
  readonly rows: readonly string[];
  readonly stats: ReadonlyMap<Stat, StatKind>;

  constructor(readonly own: OwnNames) {
    this.damageTypes = joined(DAMAGE_TYPES, own.damageTypes);
    this.resources = joined(RESOURCES, own.resources);
    this.rows = joined([], own.rows);
    this.stats = new Map([
      ...Object.entries(STATS),
      ...this.resources.slice(RESOURCES.length).flatMap((id) => Object.entries(poolStats(id, 100))),
      ...own.stats.map(({ id, unit }) => [id, ownStat(unit)] as const),
    ]);
  }

  /** The types that a stat goes by, or nothing if it has one value. */
  typesOf({ types }: StatKind): readonly ResistType[] | undefined {
    return types && joined(types, this.damageTypes);
  }

  /** A bit for each type that the name covers. With no name, every damage type. */
  typeMask(type: ResistType | undefined): number {
    if (type === undefined) return ALL_TYPES;
    if (type === 'elemental') return ELEMENTAL_TYPES;
    const verb = VERB_TYPES.indexOf(type as VerbType);
    return 1 << (verb >= 0 ? FIRST_VERB_BIT + verb : this.damageTypes.indexOf(type));
  }

  /** The resource whose size or regeneration this stat is, if any. */
  resourceOf(stat: Stat): Resource | undefined {
    return this.resources.find((resource) => stat === resource || stat === `${resource}Regen`);
  }
}

export const BUILT_IN_RULESET = new Ruleset(NO_OWN_NAMES);
