import type { BasisPoints, DamageType, Part, Resource, Subunits } from '@quintain/model';

export const SWEEP_PROFILES = ['front', 'twin', 'full'] as const;
export type SweepProfile = (typeof SWEEP_PROFILES)[number];

export const PROJECTILE_COUNTS = ['pierce', 'fork', 'chain', 'extraProjectiles'] as const;
export type ProjectileCount = (typeof PROJECTILE_COUNTS)[number];

export interface Conversion {
  readonly from: DamageType;
  readonly to: DamageType;
  readonly value: BasisPoints;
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
}

/** What rules make of one skill's use. */
export class UseDraft {
  /** For a cost that is paid from another pool. */
  readonly paidIn = new Map<Resource, Resource>();
  damageTakenWhileUsing = 1;
}

/** A part, for asking whether a row reaches it. */
export interface PartView {
  readonly definition: Part;
  readonly isImpact: boolean;
  readonly tags: ReadonlySet<string>;
  readonly hits: boolean;
  readonly costsMana: boolean;
  /** Whether the skill's level moves any of its numbers. */
  readonly readsLevel: boolean;
  /** Whether it has damage that is, or ever was, of this type. */
  hasDamageOf(type: DamageType): boolean;
  /** Why its actor never has this skill on cooldown, if so. */
  whyNoCooldown(skill: string): string | undefined;
  /** Why this event never comes to it, if so. */
  whyNever(event: string): string | undefined;
}
