// Facts are what the compiler hands to a fight. Shares are plain fractions, times microseconds, distances subunits.
// Those that a fight swaps as statuses come and go are classes, so that V8 knows their doubles from the start.
import type { Microseconds, Position, Scenario, Subunits, TargetChoice } from '@quintain/model';
import type { Controller, Live } from './mechanics';
import type { SkillFacts } from './skill-facts';
import type { StatusFacts } from './status-facts';

/** One domain's facts for each set of statuses. `stacks` is indexed by `StatusFacts.index`. */
export interface FactTable<Facts> {
  get(stacks: Int32Array): Facts;
}

/** One number, which may depend on the fight. */
export class Figure {
  value = NaN;
  live: Live | null = null;
}

export class PoolFacts {
  max = NaN;
  start = NaN;
  regenPerMicrosecond = NaN;
}

export interface VitalFacts {
  /** By resource. */
  readonly pools: readonly PoolFacts[];
  readonly live: Live | null;
}

export interface ResourceFacts {
  readonly id: string;
  /** The time between lumps of regeneration, or 0 if that is smooth. */
  readonly every: Microseconds;
  readonly delay: Microseconds;
  readonly absorbs: boolean;
}

/** An actor as others meet it. */
export class DefenseFacts {
  live: Live | null = null;
  armor = NaN;
  armorFactor = NaN;
  maxArmorReduction = NaN;
  evasion = NaN;
  minHitChance = NaN;
  subunitsPerMicrosecond = NaN;
  threat = NaN;
  statusResist = NaN;

  constructor(
    /** By damage type. */
    readonly damageTaken: Float64Array,
    /** What that and resistance let through: by damage type, and then for physical damage of each verb type. */
    readonly passes: Float64Array,
    /** By the scenario's `sharedStats`. */
    readonly stats: readonly Figure[],
    /** Makes damage a whole number, in a game that does. */
    readonly round: ((amount: number) => number) | null,
  ) {}
}

/** One entry of a priority list. */
export interface EntryFacts {
  /** An index into the actor's `skills`. A wait has the innate one. */
  readonly skill: number;
  /** An index into that skill's `conditions`. */
  readonly listing: number;
  readonly isWait: boolean;
  readonly target: TargetChoice | null;
}

export interface LaneFacts {
  readonly id: string;
  readonly entries: readonly EntryFacts[];
}

export const TOUCHES_VITALS = 1;
export const TOUCHES_DEFENSE = 2;
export const TOUCHES_USES = 4;
export const TOUCHES_PARTS = 8;

/** What an actor has and can do. */
export interface KitFacts {
  readonly level: number;
  readonly isImmortal: boolean;
  readonly vitals: FactTable<VitalFacts>;
  readonly defense: FactTable<DefenseFacts>;
  /** The listed skills, then those that can only be triggered, and last any innate one. */
  readonly skills: readonly SkillFacts[];
  readonly listedSkills: number;
  /** The index of the skill that stands for the actor itself, with the procs of its own events, or -1. */
  readonly innate: number;
  /** The main lane comes first. */
  readonly lanes: readonly LaneFacts[];
  /** A name for each behavior that has a cooldown and luck of its own. */
  readonly procLabels: readonly string[];
  /** The events that any of its procs could ever wait for: those of its parts, and its own. */
  readonly partEvents: number;
  readonly ownEvents: number;
  /**
   * Must be called before such an actor first holds the status. Says which tables depend on it.
   * A minion's `stacks` go on with its owner's, from `statuses.length`.
   */
  admit(status: StatusFacts, ofOwner?: boolean): number;
}

/** A kit, and who plays it. */
export interface ActorFacts {
  /** Of a monster, or of a rival's build. Empty for a member of the party. */
  readonly id: string;
  readonly isBuild: boolean;
  readonly kit: KitFacts;
  /** Null for one that never acts. */
  readonly controller: Controller | null;
  /** The chance that it follows its list, and not a random usable skill. */
  readonly iq: number;
  readonly immune: readonly StatusFacts[];
  readonly aggro: Subunits;
  /** Null for one that keeps no threat. */
  readonly threat: { readonly hits: number; readonly ticks: number; readonly healing: number } | null;
}

export interface FightFacts {
  readonly stepTime: Microseconds;
  readonly pollTime: Microseconds;
  readonly minUseTime: Microseconds;
  readonly beginsAtEnd: boolean;
  readonly damageTypes: readonly string[];
  readonly resources: readonly ResourceFacts[];
  readonly statuses: readonly StatusFacts[];
  /** Whether some formula reads `wouldDeal`, which is otherwise not worked out. */
  readonly readsWouldDeal: boolean;
  readonly party: readonly { readonly actor: ActorFacts; readonly at: Position }[];
  readonly monsters: readonly ActorFacts[];
  readonly encounter: Scenario['encounter'];
}
