// Checked pack entries. Each has the field names of the pack format, held units and every default filled in.
import type { DamageType, ResistType, TypeSelector } from './damage-types';
import type { Resource, Stat } from './stats';
import type { TagFilter } from './tags';
import type { BasisPoints, Microseconds, Position, Range, Subunits } from './units';

/** Beside the fields named here, a member of a closed set holds those of its own field table. */
export interface OwnFields {
  readonly [field: string]: unknown;
}

/** Has exactly one of the three operations. */
export interface Modifier extends TagFilter {
  readonly stat: Stat;
  /** In the stat's unit. */
  readonly flat?: number | Range;
  readonly increased?: BasisPoints;
  readonly more?: BasisPoints;
  readonly type?: ResistType;
}

export interface Behavior extends TagFilter, OwnFields {
  readonly kind: string;
  readonly status?: string;
  readonly skill?: string;
}

export interface Rule extends OwnFields {
  readonly kind: string;
}

export interface Emitter {
  readonly modifiers: readonly Modifier[];
  readonly behaviors: readonly Behavior[];
  readonly rules: readonly Rule[];
}

export const RECIPIENTS = ['target', 'self', 'party'] as const;
export type Recipient = (typeof RECIPIENTS)[number];
export const OCCASIONS = ['use', 'hit', 'crit', 'kill'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** The form gives the defaults of `to` and `on`. */
export interface Application {
  readonly status: string;
  readonly chance: BasisPoints;
  readonly to?: Recipient;
  readonly on?: Occasion;
}

export type DamageRanges = Readonly<Partial<Record<DamageType, Range>>>;

export interface Part extends OwnFields {
  readonly form: string;
  readonly tags: readonly string[];
  readonly attack?: string;
  readonly damage?: DamageRanges;
  readonly critChance: BasisPoints;
  readonly weaponDamage: BasisPoints;
  readonly effectiveness: BasisPoints;
  readonly applies: readonly Application[];
  readonly push: Subunits;
}

export interface LevelScaling {
  readonly damagePerLevel: BasisPoints;
  readonly damageByLevel?: readonly BasisPoints[];
}

export interface Skill extends Part, LevelScaling {
  readonly time: Microseconds;
  readonly cooldown: Microseconds;
  readonly cost?: Readonly<Partial<Record<Resource, number>>>;
  readonly impact?: Part;
  /** Without a `count`, all stacks. */
  readonly consumes?: { readonly status: string; readonly from: 'self' | 'target'; readonly count?: number };
}

export interface Support extends Omit<Emitter, 'rules'> {
  readonly scope: 'skill' | 'entity';
}

export interface Weapon {
  readonly damage?: DamageRanges;
  readonly critChance: BasisPoints;
  readonly speed: BasisPoints;
}

export interface Item extends Emitter {
  readonly slot: string;
  readonly weapon?: Weapon;
}

export interface Passive extends Emitter {
  readonly class?: string;
  readonly after: readonly string[];
}

/** Only what the pack states: the bases in `STATS` are not filled in. */
export type BaseStats = Readonly<Partial<Record<Exclude<Stat, 'resist' | 'damageTaken'>, number>>> & {
  readonly resist?: Readonly<Partial<Record<ResistType, BasisPoints>>>;
  readonly damageTaken?: BasisPoints | Readonly<Partial<Record<TypeSelector, BasisPoints>>>;
};

export interface CharacterClass extends Emitter {
  readonly stats?: BaseStats;
}

export const STACKINGS = ['refresh', 'stack', 'independent', 'strongest'] as const;
export type Stacking = (typeof STACKINGS)[number];

/** A status of the kind `modifier` has the fields of an `Emitter` too. */
export interface Status extends Partial<Emitter>, OwnFields {
  readonly kind: string;
  readonly duration: Microseconds;
  /** The kind gives the default. */
  readonly stacking?: Stacking;
  readonly maxStacks: number;
}

export interface ListedSkill {
  /** A skill of the pack, or else a spell. */
  readonly skill: string;
  readonly level: number;
  readonly supports: readonly string[];
  /** Values by the name of their condition. */
  readonly when?: OwnFields;
}

export interface Build {
  readonly class?: string;
  readonly stats?: BaseStats;
  readonly skills: readonly ListedSkill[];
  readonly items: readonly string[];
  readonly passives: readonly string[];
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

export interface MonsterGroup {
  readonly monster: string;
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
  readonly power: number;
  readonly mana: number;
  readonly time: Microseconds;
  readonly cooldown: Microseconds;
  readonly velocity?: number;
  readonly range: Subunits;
  readonly push: Subunits;
  readonly duration: Microseconds;
  readonly critChance: BasisPoints;
}
