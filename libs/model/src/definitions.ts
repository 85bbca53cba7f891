// Checked pack entries. Each has the field names of the pack format, held units and every default filled in.
import type { DamageType, ResistType } from './damage-types';
import type { On } from './events';
import type { Amount, AmountRange, Formula } from './formula';
import type { Resource, Stat } from './stats';
import type { TagFilter } from './tags';
import type { BasisPoints, Microseconds, Position, Subunits } from './units';

/** Beside the fields named here, a member of a closed set holds those of its own field table. */
export interface OwnFields {
  readonly [field: string]: unknown;
}

/** A formula, or values by the name of their condition, which must all hold. */
export type When = Formula | boolean | OwnFields;

/** In a formula's units: a percentage is a fraction. */
export interface OwnStat {
  readonly unit: 'number' | 'percent';
  readonly base: Amount;
  readonly min?: Amount;
  readonly max?: Amount;
}

export interface DamageTypeTuning {
  readonly reduction?: Amount<BasisPoints>;
}

export interface ResourceTuning {
  readonly max: Amount;
  readonly start?: Amount;
  readonly regen: Amount;
  readonly every?: Microseconds;
  readonly delay: Microseconds;
  readonly absorbs: boolean;
}

/** Values by the text of their x, in a formula's units. */
export type Curve = Readonly<Record<string, number>>;

export interface TableRow {
  readonly name: string;
  readonly chance: Amount<BasisPoints>;
  readonly lands: boolean;
  readonly damage?: Amount<BasisPoints> | AmountRange;
}
export type HitTable = readonly TableRow[];

/** Has exactly one of the three operations. */
export interface Modifier extends TagFilter {
  readonly stat: Stat;
  /** In the stat's unit. */
  readonly flat?: Amount | AmountRange;
  readonly increased?: Amount<BasisPoints>;
  readonly more?: Amount<BasisPoints>;
  readonly type?: ResistType;
  /** For `cost`. */
  readonly resource?: Resource;
  readonly when?: When;
  readonly perStack?: boolean;
}

export interface Behavior extends TagFilter, OwnFields {
  readonly kind: string;
  readonly status?: string;
  readonly skill?: string;
  readonly resource?: Resource;
  readonly on?: On;
  readonly when?: When;
}

export interface Rule extends OwnFields {
  readonly kind: string;
}

export interface Emitter {
  readonly modifiers: readonly Modifier[];
  readonly behaviors: readonly Behavior[];
  readonly rules: readonly Rule[];
}

export const RECIPIENTS = ['target', 'self', 'party', 'owner', 'minions'] as const;
export type Recipient = (typeof RECIPIENTS)[number];

/** What all reactions have. */
export interface Reaction {
  readonly on?: On;
  readonly chance: Amount<BasisPoints>;
  readonly cooldown?: Amount<Microseconds>;
  readonly when?: When;
}

/** The form gives the defaults of `to` and `on`. */
export interface Application extends Reaction {
  readonly status: string;
  readonly to?: Recipient;
  readonly stacks?: Amount;
}

export type DamageRanges = Readonly<Partial<Record<DamageType, AmountRange>>>;

export interface Part extends OwnFields {
  readonly form: string;
  readonly tags: readonly string[];
  readonly attack?: string;
  readonly damage?: DamageRanges;
  readonly critChance: Amount<BasisPoints>;
  readonly weaponDamage: Amount<BasisPoints>;
  readonly effectiveness: Amount<BasisPoints>;
  readonly tables?: readonly string[];
  readonly heal?: AmountRange;
  readonly summon?: Summon;
  readonly applies: readonly Application[];
  readonly push: Subunits;
}

export interface Summon {
  readonly monster: string;
  readonly count: number;
  readonly limit?: number;
  readonly duration: Amount<Microseconds>;
}

export interface LevelScaling {
  readonly damagePerLevel: BasisPoints;
  readonly damageByLevel?: readonly BasisPoints[];
}

export const MAIN_LANE = 'main';

/** How a use fills its lane's time. */
export interface Timing {
  readonly lane: string;
  readonly lands: 'start' | 'end';
  readonly pays: 'start' | 'end';
  readonly lockout: Amount<Microseconds>;
  readonly pulses: number;
  readonly when?: When;
  readonly stopWhen?: When;
  readonly charges: number;
  readonly firstAfter: Amount<Microseconds> | AmountRange;
  readonly whileMoving: boolean;
  readonly followsSpeed: boolean;
}

export const DEFAULT_TIMING: Timing = {
  lane: MAIN_LANE,
  lands: 'end',
  pays: 'start',
  lockout: 0,
  pulses: 1,
  charges: 1,
  firstAfter: 0,
  whileMoving: false,
  followsSpeed: false,
};

export interface Skill extends Part, LevelScaling, Timing, Omit<Emitter, 'rules'> {
  readonly time: Amount<Microseconds>;
  readonly cooldown: Amount<Microseconds>;
  readonly cost?: Readonly<Partial<Record<Resource, Amount>>>;
  readonly hits: Amount;
  /** The slot of the weapon that it uses. */
  readonly weapon?: string;
  readonly impact?: Part;
  /** Without a `count`, all stacks. */
  readonly consumes?: { readonly status: string; readonly from: 'self' | 'target'; readonly count?: number };
}

export interface Support extends Omit<Emitter, 'rules'> {
  readonly scope: 'skill' | 'entity';
}

export interface Weapon {
  readonly damage?: DamageRanges;
  readonly critChance: Amount<BasisPoints>;
  readonly speed: BasisPoints;
  readonly time: Amount<Microseconds>;
}

export interface Item extends Emitter {
  readonly slot: string;
  readonly weapon?: Weapon;
  readonly set?: string;
}

export interface ItemSet {
  readonly bonuses: readonly (Emitter & { readonly count: number })[];
}

export interface Passive extends Emitter {
  readonly class?: string;
  readonly after: readonly string[];
}

/** Only what the pack states: the bases in `STATS` are not filled in. */
export type BaseStats = Readonly<Partial<Record<Stat, Amount | AmountsByType>>>;
export type AmountsByType = Readonly<Partial<Record<ResistType, Amount>>>;

export interface CharacterClass extends Emitter {
  readonly stats?: BaseStats;
}

export const STACKINGS = ['refresh', 'stack', 'independent', 'strongest', 'pool'] as const;
export type Stacking = (typeof STACKINGS)[number];

/** Each application within `within` of the end of the last lasts only the next share of `steps`. */
export interface DiminishingReturns {
  readonly group?: string;
  readonly steps: readonly BasisPoints[];
  readonly within: Microseconds;
}

/** A status of the kind `modifier` has the fields of an `Emitter` too. */
export interface Status extends Partial<Emitter>, OwnFields {
  readonly kind: string;
  readonly duration: Amount<Microseconds>;
  /** The kind gives the default. */
  readonly stacking?: Stacking;
  readonly maxStacks: number;
  readonly perCaster?: boolean;
  readonly diminishes?: DiminishingReturns;
}

export const TARGET_CHOICES = ['nearest', 'farthest', 'weakest', 'strongest'] as const;
export type TargetChoice = (typeof TARGET_CHOICES)[number];

/** An entry of a priority list: a skill, or a wait. */
export interface ListedSkill {
  /** A skill of the pack, or else a spell. A wait has none. */
  readonly skill?: string;
  readonly level: Amount;
  readonly supports: readonly string[];
  readonly when?: When;
  readonly target?: TargetChoice;
  readonly wait?: boolean;
  /** Of a wait. */
  readonly lane?: string;
}

/** An item or a passive, which a build may have only at some levels. */
export type Equipped = string | { readonly id: string; readonly when?: Formula | boolean };

export function equippedId(equipped: Equipped): string {
  return typeof equipped === 'string' ? equipped : equipped.id;
}

export interface Player {
  readonly latency: Microseconds | readonly [Microseconds, Microseconds];
  readonly mistakes: BasisPoints;
}

export interface Build {
  readonly class?: string;
  readonly level?: number;
  readonly player?: Player;
  readonly stats?: BaseStats;
  readonly skills: readonly ListedSkill[];
  readonly items: readonly Equipped[];
  readonly passives: readonly Equipped[];
  readonly imprints: readonly string[];
  readonly startsWith: readonly string[];
}

/** How much threat a monster sees in each point of these. */
export interface ThreatWeights {
  readonly hits: BasisPoints;
  readonly ticks: BasisPoints;
  readonly healing: BasisPoints;
}

export interface Monster {
  readonly archetype: string;
  readonly level?: number;
  readonly stats?: BaseStats;
  readonly skills: readonly ListedSkill[];
  readonly immune: readonly string[];
  readonly iq: BasisPoints;
  readonly aggro?: Subunits;
  readonly threat: ThreatWeights;
}

export interface Party {
  readonly members: readonly { readonly build: string; readonly at: Position }[];
}

export type Start = Microseconds | { readonly monster: string; readonly lifeBelow: BasisPoints };

/** Has either a `monster`, or a `build`: a build or a party that fights as a rival. */
export interface MonsterGroup {
  readonly monster?: string;
  readonly build?: string;
  readonly at: Position;
  readonly count: number;
  readonly scatter: Subunits;
  readonly priority: number;
}

export interface Wave {
  readonly start?: Start;
  readonly affixes: readonly string[];
  readonly monsters: readonly MonsterGroup[];
}

export const WINDOW_KINDS = ['untargetable', 'forcedMove'] as const;

export interface Window {
  readonly kind: (typeof WINDOW_KINDS)[number];
  readonly start: Start;
  readonly duration: Microseconds;
  readonly every?: Microseconds;
}

export interface Encounter {
  readonly duration: Microseconds;
  readonly durationSpread: BasisPoints;
  readonly waves: readonly Wave[];
  readonly windows: readonly Window[];
  readonly partyAffixes: readonly string[];
}

export interface VerbTuning {
  readonly damage: BasisPoints;
  readonly accuracy: BasisPoints;
  readonly speed: BasisPoints;
  readonly stamina: BasisPoints;
}

/** A spell class's numbers, with the pack's laid over them. */
export interface SpellTuning extends LevelScaling, OwnFields {
  readonly power: Amount;
  readonly mana: Amount;
  readonly time: Amount<Microseconds>;
  readonly cooldown: Amount<Microseconds>;
  readonly velocity?: number;
  readonly range: Subunits;
  readonly push: Subunits;
  readonly duration: Amount<Microseconds>;
  readonly critChance: Amount<BasisPoints>;
}
