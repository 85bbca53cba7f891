import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { PartFacts, SkillFacts, StatusFacts, UseFacts } from './facts';
import type { LedgerLine } from './ledger';
import type { Stream } from './random';
import { DISTANCE_SLACK } from './space';
import { Use } from './use';

/** One actor's luck and ledger lines for one part of a skill. */
export class PartState {
  readonly line: LedgerLine;
  readonly evasions: Stream;
  readonly rolls: Stream;
  readonly crits: Stream;
  private readonly chances: (Stream | null)[];

  constructor(
    private readonly user: Actor,
    skill: string,
    private readonly purpose: string,
    name: string,
  ) {
    this.line = user.arena.ledger.openLine(user, skill, name);
    this.evasions = user.stream(`${purpose}/evasion`);
    this.rolls = user.stream(`${purpose}/damage`);
    this.crits = user.stream(`${purpose}/crit`);
    this.chances = user.arena.facts.statuses.map(() => null);
  }

  chancesOf(status: StatusFacts): Stream {
    return (this.chances[status.index] ??= this.user.stream(`${this.purpose}/applies/${status.id}`));
  }
}

/** One actor's state for one skill. */
export class SkillSlot {
  readyAt: Microseconds = NaN;
  landings = 0;
  /** What kept it from being chosen at the last decision. */
  obstacle = 0;
  /** Current after `refresh`. */
  use: UseFacts;
  part: PartFacts;
  /** Whether it asks for more than its cooldown and a target in range. */
  isDemanding = false;
  readonly hitState: PartState;
  private impact: PartState | null = null;
  private version = -1;
  private partsVersion = -1;
  private squaredReach = NaN;
  private readonly statusLines: (LedgerLine | null)[];
  private latestUse: Use | null = null;
  private readonly spareUses: Use[] = [];

  constructor(
    readonly user: Actor,
    readonly facts: SkillFacts,
  ) {
    this.use = facts.use.get(user.stacks);
    this.part = facts.part.get(user.stacks);
    this.hitState = new PartState(user, facts.id, `${facts.id}/hit`, 'hit');
    this.statusLines = user.arena.facts.statuses.map(() => null);
  }

  get impactState(): PartState {
    return (this.impact ??= new PartState(this.user, this.facts.id, `${this.facts.id}/impact`, 'impact'));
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
    this.isDemanding =
      use.lifeCost + use.manaCost + use.staminaCost > 0 ||
      use.time === Infinity ||
      facts.conditions.length > 0 ||
      this.part.shape.minRange >= 0;
  }

  private lookUpPart(): void {
    const { user, facts } = this;
    this.partsVersion = user.partsVersion;
    this.part = facts.part.get(user.stacks);
    const reach = this.part.shape.range + DISTANCE_SLACK;
    // With no target the gap is infinite, which not even an unlimited range may reach.
    this.squaredReach = facts.delivery.needsTarget ? Math.min(reach * reach, Number.MAX_VALUE) : Infinity;
  }

  lineOf(status: StatusFacts): LedgerLine {
    const user = this.user;
    return (this.statusLines[status.index] ??= user.arena.ledger.openLine(user, this.facts.id, status.id));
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
