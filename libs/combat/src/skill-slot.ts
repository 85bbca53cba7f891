import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { PartFacts, SkillFacts, StatusFacts, UseFacts } from './facts';
import type { LedgerLine } from './ledger';
import { PartState } from './part-state';
import { DISTANCE_SLACK } from './space';
import { Use } from './use';

/** One actor's state for one skill. */
export class SkillSlot {
  readyAt: Microseconds = NaN;
  /** The next in its user's priority list. */
  nextChoice: SkillSlot | null = null;
  landings = 0;
  /** Current after `refresh`. */
  use: UseFacts;
  part: PartFacts;
  /** Whether it asks for more than its cooldown and a target in range. */
  isDemanding = false;
  hitState!: PartState;
  private impact: PartState | null = null;
  /** Whether it has conditions, or a range that is too near. */
  private isPicky = false;
  private version = -1;
  private partsVersion = -1;
  private squaredReach = NaN;
  private readonly statusLines: (LedgerLine | undefined)[] = [];
  private latestUse: Use | null = null;
  private readonly spareUses: Use[] = [];

  constructor(
    readonly user: Actor,
    readonly facts: SkillFacts,
  ) {
    this.use = facts.use.get(user.stacks);
    this.part = facts.part.get(user.stacks);
  }

  /** Apart from the constructor, for the reason that `Actor.withSlots` is. */
  withState(): this {
    this.hitState = new PartState(this, 'hit', this.part);
    return this;
  }

  impactState(impact: PartFacts): PartState {
    return (this.impact ??= new PartState(this, 'impact', impact)).joinedTo(impact);
  }

  reset(): void {
    this.readyAt = 0;
    this.version = -1;
    this.partsVersion = -1;
  }

  refresh(): void {
    if (this.version !== this.user.skillsVersion) this.lookUp();
  }

  /** Whether the user's last choice of target is in range, or none is needed. */
  get reachesTarget(): boolean {
    return this.user.squaredGap <= this.squaredReach;
  }

  private lookUp(): void {
    const { user, facts } = this;
    this.version = user.skillsVersion;
    if (this.partsVersion !== user.partsVersion) this.lookUpPart();
    const use = facts.use.get(user.stacks);
    this.use = use;
    this.isDemanding = use.isDemanding || this.isPicky;
  }

  private lookUpPart(): void {
    const { user, facts } = this;
    this.partsVersion = user.partsVersion;
    this.part = facts.part.get(user.stacks);
    this.isPicky = facts.conditions.length > 0 || this.part.shape.minRange >= 0;
    const reach = this.part.shape.range + DISTANCE_SLACK;
    // With no target the gap is infinite, which not even an unlimited range may reach.
    this.squaredReach = facts.delivery.needsTarget ? Math.min(reach * reach, Number.MAX_VALUE) : Infinity;
  }

  lineOf(status: StatusFacts): LedgerLine {
    const user = this.user;
    return (this.statusLines[status.index] ??= user.arena.ledger.openStatusLine(user, this.facts.id, status));
  }

  /** A use with nothing left in the air. */
  idleUse(): Use {
    const latest = this.latestUse;
    if (latest !== null && latest.flights === 0) return latest;
    return (this.latestUse = this.spareUses.pop() ?? new Use(this));
  }

  /** Takes back a use whose last projectile has ended. */
  release(use: Use): void {
    if (use !== this.latestUse) this.spareUses.push(use);
  }
}
