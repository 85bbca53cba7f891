import type { Actor } from './actor';
import { ActorSet } from './actor-set';
import type { PartFacts } from './facts';
import type { SkillSlot } from './skill-slot';

/** A use from its landing until its last projectile ends. Reused. */
export class Use {
  readonly user: Actor;
  /** The facts that its user had on landing. */
  part: PartFacts;
  /** Null only for a delivery that needs none. A triggered use's target may be dead. */
  target: Actor | null = null;
  /** Who gets what it applies to `self`. */
  self: Actor;
  triggered = false;
  /** Multiplies its hits. */
  scale = NaN;
  /** Of the hit being resolved. */
  roll = NaN;
  crit = false;
  flights = 0;
  private ownClaims: ActorSet | null = null;
  private claimsOfImpact: ActorSet | null = null;

  constructor(readonly slot: SkillSlot) {
    this.user = slot.user;
    this.self = slot.user;
    this.part = slot.part;
  }

  /** The enemies that its first part has taken, so that it hits each at most once. */
  get claims(): ActorSet {
    return (this.ownClaims ??= new ActorSet(this.user.arena.capacity));
  }

  get impactClaims(): ActorSet {
    return (this.claimsOfImpact ??= new ActorSet(this.user.arena.capacity));
  }
}
