import type { Actor } from '../actors/actor';
import { ActorSet } from '../actors/actor-set';
import type { PartFacts } from '../facts';
import type { SkillSlot } from './skill-slot';

/** One landing of a skill, until its last projectile ends. Procs and formulas read the hit in hand from it. Reused. */
export class Cast {
  readonly user: Actor;
  /** The facts that its user had on landing. */
  part: PartFacts;
  /** Null only for a delivery that needs none. A triggered burst's target may be dead. */
  target: Actor | null = null;
  /** Who gets what it applies to `self`. */
  self: Actor;
  triggered = false;
  /** How many projectiles and queued events still need it. */
  holds = 0;

  // Of the hit or tick in hand.
  roll = NaN;
  crit = false;
  /** What its spell and its rows multiplied it by, but for a crit. */
  scale = NaN;
  /** These four are kept only if a formula or the victim may read them. */
  partInHand: PartFacts;
  raw = NaN;
  dealt = NaN;
  wouldDeal = NaN;

  /** By resource, what its use paid. */
  readonly spent: Float64Array | null;
  private ownClaims: ActorSet | null = null;
  private claimsOfImpact: ActorSet | null = null;

  static create(slot: SkillSlot): Cast {
    slot.user.arena.budget.allocate();
    return new Cast(slot);
  }

  private constructor(readonly slot: SkillSlot) {
    this.user = slot.user;
    this.self = slot.user;
    this.part = this.partInHand = slot.part;
    this.spent = slot.facts.keepsSpent ? new Float64Array(slot.user.pools.length) : null;
  }

  begin(target: Actor | null, triggered: boolean): void {
    this.target = target;
    this.triggered = triggered;
    const { spent } = this;
    if (spent === null) return;
    for (let resource = 0; resource < spent.length; resource++)
      spent[resource] = triggered ? 0 : this.slot.spent![resource]!;
  }

  clearHit(): void {
    this.roll = this.scale = this.raw = this.dealt = this.wouldDeal = 0;
    this.crit = false;
  }

  /** As it is now, for something that reads it later. */
  snapshot(): Cast {
    const { part, target, self, triggered, roll, crit, scale, raw, dealt, wouldDeal } = this;
    const copy = new Cast(this.slot);
    copy.spent?.set(this.spent!);
    return Object.assign(copy, { part, target, self, triggered, roll, crit, scale, raw, dealt, wouldDeal });
  }

  letGo(): void {
    if (--this.holds === 0) this.slot.release(this);
  }

  /** The enemies that its first part has taken, so that it hits each at most once. */
  get claims(): ActorSet {
    return (this.ownClaims ??= new ActorSet(this.user.arena.capacity));
  }

  get impactClaims(): ActorSet {
    return (this.claimsOfImpact ??= new ActorSet(this.user.arena.capacity));
  }
}
