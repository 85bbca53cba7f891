import type { Knobs } from './balance';
import type * as Defined from './definitions';
import type { Position } from './units';

/** Anything that emits rows. */
export interface Source extends Defined.Emitter {
  /** `support:SKILL/ID`, `item:ID`, `set:ID/COUNT`, `passive:ID`, `imprint:ID`, `class:ID`, `affix:ID`, `skill:ID` or `status:ID`. */
  readonly id: string;
  readonly scope: 'skill' | 'entity';
  /** Where a support is socketed, counted from 0. A skill that is listed twice has one slot. */
  readonly skillSlot?: number;
  readonly supportSlot?: number;
  readonly weapon?: Defined.Weapon;
}

export interface Wielded {
  readonly source: string;
  /** In lower case. The second weapon in one slot has `SLOT#2`. */
  readonly slot: string;
}

export interface ActorPlan {
  readonly level: number;
  /** With the class's beneath the build's. */
  readonly stats: Defined.BaseStats;
  readonly skills: readonly Omit<Defined.ListedSkill, 'supports'>[];
  /** Active sources only: a support in a locked slot is not here. */
  readonly sources: readonly Source[];
  /** The main weapon comes first. */
  readonly weapons: readonly Wielded[];
}

export interface BuildPlan extends ActorPlan {
  readonly startsWith: readonly string[];
  readonly player?: Defined.Player;
}

export interface MemberPlan extends BuildPlan {
  readonly at: Position;
}

/** A build on the monsters' side. */
export interface RivalPlan extends BuildPlan {
  readonly id: string;
}

/** A monster with the affixes of its wave. */
export interface MonsterPlan extends ActorPlan, Omit<Defined.Monster, 'stats' | 'skills' | 'level'> {
  readonly id: string;
}

/** A monster that is summoned. Without a level of its own, it has its owner's. */
export type MinionPlan = Omit<MonsterPlan, 'level'> & { readonly level?: number };

export interface WavePlan {
  readonly start?: Defined.Start;
  /** `plan` is an index into the scenario's `monsters`. */
  readonly groups: readonly (Omit<Defined.MonsterGroup, 'monster' | 'build'> & { readonly plan: number })[];
}

export interface Named<Value> {
  readonly id: string;
  readonly definition: Value;
}

/**
 * The compiled inputs of a fight: all that it depends on, and nothing else, as plain JSON. It holds no build
 * id, and of the pack's definitions and knobs only those that it reaches, so its hash is the key of a result.
 */
export interface Scenario {
  readonly knobs: Knobs;
  readonly stats: readonly Named<Defined.OwnStat>[];
  /** The stats that formulas read of other actors, as `STAT` or `STAT.TYPE`. */
  readonly sharedStats: readonly string[];
  /** In the pack's order. */
  readonly damageTypes: readonly Named<Defined.DamageTypeTuning>[];
  readonly resources: readonly Named<Defined.ResourceTuning>[];
  readonly curves: readonly Named<Defined.Curve>[];
  readonly tables: readonly Named<Defined.HitTable>[];
  readonly minions: readonly Named<MinionPlan>[];
  readonly verbs: readonly Named<Defined.VerbTuning>[];
  readonly spells: readonly Named<Defined.SpellTuning>[];
  readonly skills: readonly Named<Defined.Skill>[];
  readonly statuses: readonly Named<Defined.Status & { readonly hasDefaultLimit?: boolean }>[];
  readonly party: readonly MemberPlan[];
  readonly monsters: readonly (MonsterPlan | RivalPlan)[];
  readonly encounter: Pick<Defined.Encounter, 'duration' | 'durationSpread' | 'windows'> & {
    readonly waves: readonly WavePlan[];
  };
}

/** The part of a scenario that all its actors share. */
export type ScenarioDefinitions = Omit<Scenario, 'party' | 'monsters' | 'encounter'>;
