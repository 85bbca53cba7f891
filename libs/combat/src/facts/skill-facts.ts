import type { Microseconds, Subunits } from '@quintain/model';
import type { ActorFacts, FactTable, Figure } from './actor-facts';
import type { Condition, Delivery, Live } from './mechanics';
import type { ProcFacts } from './proc-facts';
import type { StatusFacts } from './status-facts';

export class CostFacts {
  amount = NaN;

  constructor(
    readonly resource: number,
    readonly next: CostFacts | null,
  ) {}
}

/** What is read at the start of a use. */
export class UseFacts {
  /** Infinite at zero speed. */
  time: Microseconds = NaN;
  cooldown: Microseconds = NaN;
  speed = NaN;
  lockout: Microseconds = NaN;
  earliestFirstUse: Microseconds = NaN;
  latestFirstUse: Microseconds = NaN;
  /** For those two, which are read only once. */
  liveFirstUse: Live | null = null;
  damageTakenWhileUsing = NaN;
  firstCost: CostFacts | null = null;
  live: Live | null = null;
  /** Those of each entry that lists the skill. */
  conditions: readonly (readonly Condition[])[] = [];
  stopWhen: readonly Condition[] | null = null;
  /** Then it has no speed, and cannot be triggered either. */
  lacksWeapon = false;
  /** Whether damage or healing to its user can change whether it may be used. */
  followsLife = false;
  /** Whether it asks for more than its cooldown and a target in range. */
  isDemanding = false;
}

export class RowFacts {
  chance = NaN;
  /** It multiplies the hit by something between these. */
  low = NaN;
  high = NaN;

  constructor(
    readonly name: string,
    readonly lands: boolean,
    /** The events that getting it raises. */
    readonly events: number,
  ) {}
}

export interface TableFacts {
  readonly id: string;
  readonly rows: readonly RowFacts[];
}

export class OddsFacts {
  alwaysHits = false;
  accuracy = NaN;
  critChance = NaN;
  critMultiplier = NaN;
  leech = NaN;
  hits = NaN;
  /** Rolled in place of evasion and crits. */
  tables: readonly TableFacts[] | null = null;
  live: Live | null = null;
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
export class ComponentFacts {
  low = NaN;
  span = NaN;
  penetration = NaN;

  constructor(
    readonly type: number,
    readonly resistIndex: number,
    /** The share that is taken away in place of the armor step, if its type has one. */
    readonly reduction: Figure | null,
  ) {}
}

/** How much a part deals or heals. */
export class PowerFacts {
  healLow = NaN;
  healSpan = NaN;
  live: Live | null = null;

  constructor(readonly components: readonly ComponentFacts[]) {}
}

export interface PartFacts {
  readonly shape: Shape;
  readonly power: PowerFacts;
  readonly odds: OddsFacts;
  /** Whether no roll for its damage is needed. */
  readonly fixed: boolean;
  /** Unless it hits once, by the built-in rolls, and no formula has to be read for that. */
  readonly isElaborate: boolean;
  readonly tags: ReadonlySet<string>;
  readonly melee: boolean;
  readonly push: Subunits;
  readonly procs: readonly ProcFacts[];
  /** Every event that one of its procs waits for. */
  readonly events: number;
  /** How long what it summons stays. */
  readonly lifetime: Figure | null;
  readonly impact: PartFacts | null;
}

export interface TimingFacts {
  readonly landsAtStart: boolean;
  readonly paysAtEnd: boolean;
  readonly pulses: number;
  readonly charges: number;
  readonly whileMoving: boolean;
  readonly followsSpeed: boolean;
  /** Whether a use just takes its time, and then lands once. */
  readonly isPlain: boolean;
}

export interface SummonFacts {
  readonly minion: ActorFacts;
  readonly count: number;
  readonly limit: number;
}

export interface SkillFacts {
  readonly id: string;
  readonly delivery: Delivery;
  readonly timing: TimingFacts;
  readonly consumes: {
    readonly status: StatusFacts;
    readonly fromTarget: boolean;
    readonly count: number;
  } | null;
  readonly summons: SummonFacts | null;
  /** Whether a formula may ask what a use paid. */
  readonly keepsSpent: boolean;
  readonly use: FactTable<UseFacts>;
  readonly part: FactTable<PartFacts>;
}
