import type { Knobs } from './balance';
import type * as Defined from './definitions';
import type { Position } from './units';

/** Anything that emits rows. */
export interface Source extends Defined.Emitter {
  /** `support:SKILL/ID`, `item:ID`, `passive:ID`, `imprint:ID`, `class:ID`, `affix:ID` or `status:ID`. */
  readonly id: string;
  readonly scope: 'skill' | 'entity';
  /** Where a support is socketed, counted from 0. */
  readonly skillSlot?: number;
  readonly supportSlot?: number;
  readonly weapon?: Defined.Weapon;
}

export interface ActorPlan {
  /** With the class's beneath the build's. */
  readonly stats: Defined.BaseStats;
  readonly skills: readonly Omit<Defined.ListedSkill, 'supports'>[];
  /** Active sources only: a support in a locked slot is not here. */
  readonly sources: readonly Source[];
}

export interface MemberPlan extends ActorPlan {
  readonly at: Position;
  readonly startsWith: readonly string[];
}

/** A monster with the affixes of its wave. */
export interface MonsterPlan extends ActorPlan, Omit<Defined.Monster, 'stats' | 'skills'> {
  readonly id: string;
}

export interface WavePlan {
  readonly start?: Defined.Start;
  /** `plan` is an index into the scenario's `monsters`. */
  readonly groups: readonly (Omit<Defined.MonsterGroup, 'monster'> & { readonly plan: number })[];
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
  readonly verbs: readonly Named<Defined.VerbTuning>[];
  readonly spells: readonly Named<Defined.SpellTuning>[];
  readonly skills: readonly Named<Defined.Skill>[];
  readonly statuses: readonly Named<Defined.Status>[];
  readonly party: readonly MemberPlan[];
  readonly monsters: readonly MonsterPlan[];
  readonly encounter: Pick<Defined.Encounter, 'duration' | 'durationSpread' | 'windows'> & {
    readonly waves: readonly WavePlan[];
  };
}
