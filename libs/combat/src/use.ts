import type { Actor } from './actor';
import type { PartFacts } from './facts';
import type { SkillSlot } from './skill-slot';

const LAST_ROUND = 2 ** 30;

/** The enemies that one part of one use has taken, so that it hits each at most once. */
export class Claims {
  private readonly rounds: Int32Array;
  private round = 0;

  constructor(enemies: number) {
    this.rounds = new Int32Array(enemies);
  }

  clear(): void {
    if (++this.round < LAST_ROUND) return;
    this.rounds.fill(0);
    this.round = 1;
  }

  has(enemy: Actor): boolean {
    return this.rounds[enemy.index] === this.round;
  }

  add(enemy: Actor): void {
    this.rounds[enemy.index] = this.round;
  }
}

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
  private ownClaims: Claims | null = null;
  private claimsOfImpact: Claims | null = null;

  constructor(readonly slot: SkillSlot) {
    this.user = slot.user;
    this.self = slot.user;
    this.part = slot.part;
  }

  get claims(): Claims {
    return (this.ownClaims ??= new Claims(this.user.enemies.capacity));
  }

  get impactClaims(): Claims {
    return (this.claimsOfImpact ??= new Claims(this.user.enemies.capacity));
  }
}
