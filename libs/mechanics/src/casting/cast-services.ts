import type { Subunits } from '@quintain/model';

/** Someone in the fight. A spell can only hand it back to the services. */
export interface Combatant {
  readonly alive: boolean;
}

/** All that a spell's `cast` can see of a fight, and all that it can do to one. */
export interface CastServices {
  /** It may be dead when the spell was triggered. It then marks the place. */
  readonly target: Combatant;
  /** The spell's radius, with what supports and other sources add. For a bolt, it is `chainRange`. */
  readonly radius: Subunits;

  /** The living enemies within `radius` of the target, in order of appearance. Valid until the next call. */
  enemiesInArea(): readonly Combatant[];
  /** The nearest enemy within `radius` of this one that the cast has not hit. */
  nearestUnhit(from: Combatant): Combatant | null;
  /** The one on the caster's side with the smallest share of its life, the first to appear on a tie. */
  mostHurtAlly(): Combatant;
  distanceToTarget(enemy: Combatant): Subunits;
  /** From 0 to 1. */
  lifeShare(combatant: Combatant): number;
  /** Of the spell's own status. */
  stacksOn(enemy: Combatant): number;

  /**
   * The spell's compiled hit, with all its modifiers, statuses and triggers, and its damage times `scale`.
   * Does nothing to an enemy that is dead or that this cast has hit.
   */
  hit(enemy: Combatant, scale: number): void;
  /**
   * Looses a projectile from the caster, whose hits are that same hit. In a bolt it has the spell's velocity, and the
   * pierces, forks and chains that the build gives it. In any other spell it arrives at once.
   */
  launch(enemy: Combatant, scale: number): void;
  heal(ally: Combatant, amount: number): void;
  /** Never past the target. */
  pullToTarget(enemy: Combatant, length: Subunits): void;
  clearStacks(enemy: Combatant): void;
}
