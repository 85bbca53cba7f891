import type {
  Application,
  BasisPoints,
  DamageType,
  Microseconds,
  Occasion,
  Part,
  Subunits,
} from '@quintain/model';

export const SWEEP_PROFILES = ['front', 'twin', 'full'] as const;
export type SweepProfile = (typeof SWEEP_PROFILES)[number];

export const PROJECTILE_COUNTS = ['pierce', 'fork', 'chain', 'extraProjectiles'] as const;
export type ProjectileCount = (typeof PROJECTILE_COUNTS)[number];

export interface Conversion {
  readonly from: DamageType;
  readonly to: DamageType;
  readonly value: BasisPoints;
}

export interface Trigger {
  readonly skill: string;
  readonly on: Occasion;
  readonly chance: BasisPoints;
  readonly cooldown?: Microseconds;
}

/** What behaviors and rules make of one part. The compiler turns it into facts. */
export class PartDraft {
  addedLevels = 0;
  addedRadius: Subunits = 0;
  readonly addedCounts: Record<ProjectileCount, number> = {
    pierce: 0,
    fork: 0,
    chain: 0,
    extraProjectiles: 0,
  };
  profile: SweepProfile | null = null;
  arcShare = 1;
  canMiss = true;
  canCrit = true;
  readonly conversions: Conversion[] = [];
  readonly gains: Conversion[] = [];
  readonly payloads: Required<Application>[] = [];
  /** Each row has one cooldown, which all the parts that it reaches share. */
  readonly triggers: (Required<Trigger> & { readonly row: object })[] = [];
}

/** A part as it stands before any row, for asking whether a row reaches it. */
export interface PartView {
  readonly definition: Part;
  readonly isImpact: boolean;
  readonly tags: ReadonlySet<string>;
  readonly hits: boolean;
  /** A bit for each type that its damage is or ever was. */
  readonly damageTypes: number;
  readonly costsMana: boolean;
}
