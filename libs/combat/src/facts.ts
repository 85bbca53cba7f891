// What the compiler hands to a fight. Shares are plain fractions here; times are microseconds, distances subunits.
import type { Microseconds, Position, Scenario, Subunits, WavePlan } from '@quintain/model';
import type { Condition, Delivery, EffectKind, Tactics } from './mechanics';

/** One domain's facts for each set of statuses. `stacks` is indexed by `StatusFacts.index`. */
export interface FactTable<Facts> {
  get(stacks: Int32Array): Facts;
}

export interface PoolFacts {
  readonly max: number;
  readonly regenPerSecond: number;
}

export interface VitalFacts {
  readonly life: PoolFacts;
  readonly mana: PoolFacts;
  readonly stamina: PoolFacts;
}

// Facts that a fight swaps as statuses come and go are classes, so that V8 knows their doubles from the start.

export class DefenseFacts {
  armor = NaN;
  armorFactor = NaN;
  maxArmorReduction = NaN;
  evasion = NaN;
  minHitChance = NaN;
  subunitsPerMicrosecond = NaN;
  threat = NaN;
  statusResist = NaN;

  constructor(
    /** Capped. By damage type, and then physical together with each verb type. */
    readonly resist: Float64Array,
    readonly damageTaken: Float64Array,
    /** The share that both of those let through, indexed as `resist` is. */
    readonly passes: Float64Array,
  ) {}
}

export class UseFacts {
  /** Infinite at zero speed. */
  time: Microseconds = NaN;
  cooldown: Microseconds = NaN;
  lifeCost = NaN;
  manaCost = NaN;
  staminaCost = NaN;
  damageTakenWhileUsing = NaN;
  /** Whether it has a cost, or no speed. */
  isDemanding = false;
}

export class OddsFacts {
  alwaysHits = false;
  accuracy = NaN;
  critChance = NaN;
  critMultiplier = NaN;
  leech = NaN;
}

/** Where a part reaches. One class serves every form, so that reading it stays monomorphic. */
export class Shape {
  /** A use needs its target within this, and beyond `minRange`. */
  range: Subunits = Infinity;
  minRange: Subunits = -1;
  radius: Subunits = 0;
  halfArcCosine = NaN;
  mirrorsArc = false;
  travel: Subunits = 0;
  stopsShort: Subunits = 0;
  microsecondsPerSubunit = NaN;
  width: Subunits = 0;
  chainRange: Subunits = 0;
  pierce = 0;
  fork = 0;
  chain = 0;
  extraProjectiles = 0;
}

/** One final type of a hit: `low + span x roll`, after conversion, increases and more. */
export interface DamageComponent {
  readonly type: number;
  readonly resistIndex: number;
  readonly low: number;
  readonly span: number;
  readonly penetration: number;
}

/** Bits, so that one hit can be several occasions. */
export const ON_USE = 1;
export const ON_HIT = 2;
export const ON_CRIT = 4;
export const ON_KILL = 8;

export const TO_TARGET = 0;
export const TO_SELF = 1;
export const TO_PARTY = 2;

export class ApplicationFacts {
  chance = NaN;
  duration: Microseconds = NaN;
  /** The strength is `(low + span x the hit's roll)`, times `critMultiplier` if it was a crit. */
  low = NaN;
  span = NaN;
  critMultiplier = NaN;
  /** Whether the strength is a share of the hit, and so follows the use's `scale`. */
  readsHit = false;

  constructor(
    readonly status: StatusFacts,
    readonly to: number,
    readonly on: number,
  ) {}
}

export interface TriggerFacts {
  /** An index into the actor's `triggerLabels`. */
  readonly row: number;
  readonly skillSlot: number;
  readonly on: number;
  readonly chance: number;
  readonly cooldown: Microseconds;
}

export interface PartFacts {
  readonly shape: Shape;
  readonly damage: readonly DamageComponent[];
  /** Whether no roll is needed. */
  readonly fixed: boolean;
  readonly odds: OddsFacts;
  readonly melee: boolean;
  readonly push: Subunits;
  readonly applications: readonly ApplicationFacts[];
  readonly triggers: readonly TriggerFacts[];
  /** Every occasion on which an application or a trigger goes off. */
  readonly occasions: number;
  readonly triggerOccasions: number;
  readonly impact: PartFacts | null;
}

export const REFRESH = 0;
export const STACK = 1;
export const INDEPENDENT = 2;
export const STRONGEST = 3;

export interface StatusFacts extends EffectKind {
  readonly id: string;
  readonly index: number;
  readonly stacking: number;
  readonly maxStacks: number;
  /** Infinite for a kind that does not tick. */
  readonly interval: Microseconds;
  /** The damage type that it deals, and a bit for each that it absorbs. */
  readonly type: number;
  readonly types: number;
  readonly helps: boolean;
}

export interface SkillFacts {
  readonly id: string;
  /** False for a skill that is only ever triggered. */
  readonly choosable: boolean;
  readonly delivery: Delivery;
  readonly conditions: readonly Condition[];
  readonly consumes: {
    readonly status: StatusFacts;
    readonly fromTarget: boolean;
    readonly count: number;
  } | null;
  readonly use: FactTable<UseFacts>;
  readonly part: FactTable<PartFacts>;
}

export const TOUCHES_VITALS = 1;
export const TOUCHES_DEFENSE = 2;
export const TOUCHES_USES = 4;
export const TOUCHES_PARTS = 8;

export interface ActorFacts {
  readonly vitals: FactTable<VitalFacts>;
  readonly defense: FactTable<DefenseFacts>;
  /** The priority list, and then the skills that can only be triggered. */
  readonly skills: readonly SkillFacts[];
  /** How many of `skills` are in the priority list. */
  readonly listLength: number;
  readonly triggerLabels: readonly string[];
  /** Must be called before such an actor first holds the status. Says which tables depend on it. */
  admit(status: StatusFacts): number;
}

interface MemberFacts {
  readonly actor: ActorFacts;
  readonly at: Position;
  readonly startsWith: readonly ApplicationFacts[];
}

export interface MonsterFacts {
  readonly id: string;
  readonly actor: ActorFacts;
  /** Null for a monster that never acts. */
  readonly tactics: Tactics | null;
  readonly immune: readonly StatusFacts[];
  readonly iq: number;
  readonly aggro: Subunits;
  readonly threat: { readonly hits: number; readonly ticks: number; readonly healing: number };
}

export interface FightFacts {
  readonly stepTime: Microseconds;
  readonly statuses: readonly StatusFacts[];
  readonly party: readonly MemberFacts[];
  readonly monsters: readonly MonsterFacts[];
  readonly encounter: Scenario['encounter'];
}

export type MonsterGroupFacts = WavePlan['groups'][number];
