import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { DISTANCE_SLACK } from '../amounts';
import { apart } from '../apart';
import { ON_USE, type PartFacts, type SkillFacts, type UseFacts } from '../facts';
import { PartState } from '../hits/part-state';
import { objectList } from '../object-list';
import type { Area } from '../space/area';
import { squaredDistance } from '../space/search';
import { Cast } from './cast';
import { Charges } from './charges';

/** One actor's state for one skill. */
export class SkillSlot {
  /** When it next has a charge. */
  readyAt: Microseconds = NaN;
  private version = -1;
  /** Current after `refresh`. */
  use: UseFacts;
  part: PartFacts;
  /** Whether it asks for more than its cooldown and a target in range. */
  isDemanding = false;
  /** Unless a use just takes its time, and lands once on its user's target. */
  readonly isElaborate: boolean;
  /** Whether anything comes between a landing and its delivery. */
  hasPrelude = false;
  /** By silence, a root or having to move. */
  isBarred = false;
  /** Waits are entries of the innate slot, and only a demanding slot's are looked at. */
  private hasDemandingPart = false;
  private squaredReach = NaN;
  /** Null unless it has hit one. */
  area: Area | null = null;
  hitState!: PartState;
  private latestCast: Cast | null = null;
  landings = 0;

  /** Null for a skill that has only one. */
  private readonly charges: Charges | null;
  /** Its `firstAfter`, which no recharge shortens. */
  private heldUntil: Microseconds = NaN;
  /** By resource, what its latest use cost. */
  readonly spent: Float64Array | null;
  readonly needsTarget: boolean;
  /** Those that it can summon, the longest present first. */
  readonly minions: Actor[] = objectList();
  private partsVersion = -1;
  private impact: PartState | null = null;
  private readonly spareCasts: Cast[] = objectList();

  /** In two steps, as `Actor.create` is. */
  static create(user: Actor, facts: SkillFacts): SkillSlot {
    const slot = new SkillSlot(user, facts);
    slot.hitState = new PartState(slot, 'hit', slot.part);
    return slot;
  }

  private constructor(
    readonly user: Actor,
    readonly facts: SkillFacts,
  ) {
    this.use = facts.use.get(user.stacks);
    this.part = facts.part.get(user.stacks);
    this.isElaborate = !facts.timing.isPlain;
    this.charges = facts.timing.charges > 1 ? new Charges(facts.timing.charges) : null;
    this.needsTarget = facts.delivery.aim === 'enemy' || facts.delivery.aim === 'place';
    this.spent = facts.keepsSpent || facts.timing.paysAtEnd ? new Float64Array(user.pools.length) : null;
  }

  addMinion(minion: Actor): void {
    this.minions.push(minion);
  }

  reset(): void {
    this.readyAt = this.heldUntil = 0;
    this.charges?.reset();
    this.version = -1;
    this.partsVersion = -1;
    // Which minion has which luck must not depend on an earlier fight.
    if (this.minions.length > 1) this.minions.sort((one, other) => one.index - other.index);
  }

  refresh(): void {
    if (this.version !== this.user.skillsVersion) SkillSlot.lookUp(this);
  }

  /** Its use as it would be now. */
  useAgainst(target: Actor | null): UseFacts {
    this.refresh();
    const { use } = this;
    if (use.live !== null) use.live.update(this.user, target, null);
    return use;
  }

  /** Its first part as it is now. */
  currentState(): PartState {
    this.refresh();
    return this.hitState.joinedTo(this.part);
  }

  impactState(impact: PartFacts): PartState {
    return (this.impact ??= new PartState(this, 'impact', impact)).joinedTo(impact);
  }

  /** Whether this target is in range, or none is needed. */
  reaches(target: Actor | null): boolean {
    return target === null ? !this.needsTarget : squaredDistance(this.user, target) <= this.squaredReach;
  }

  private static readonly lookUp = apart((slot: SkillSlot): void => {
    const { user, facts } = slot;
    slot.version = user.skillsVersion;
    if (slot.partsVersion !== user.partsVersion) slot.lookUpPart();
    slot.use = facts.use.get(user.stacks);
    slot.isDemanding = slot.hasDemandingPart || slot.use.isDemanding;
  });

  private lookUpPart(): void {
    const { user, facts } = this;
    this.partsVersion = user.partsVersion;
    const part = facts.part.get(user.stacks);
    this.part = part;
    const { controller, arena } = user;
    this.hasPrelude = (part.events & ON_USE) !== 0 || arena.recorder !== null || Boolean(controller?.aim);
    const reach = part.shape.range + DISTANCE_SLACK;
    this.area?.forget();
    this.squaredReach = this.needsTarget ? reach * reach : Infinity;
    this.isBarred = user.isForcedToMove && !facts.timing.whileMoving;
    for (const tag of user.barredTags) if (part.tags.has(tag)) this.isBarred = true;
    this.hasDemandingPart = this.isBarred || part.shape.minRange >= 0 || this === user.innate;
  }

  holdUntil(time: Microseconds): void {
    this.readyAt = this.heldUntil = time;
  }

  startCooldown(cooldown: Microseconds): void {
    const { now } = this.user.arena;
    this.readyAt = this.charges === null ? now + cooldown : this.charges.take(now, cooldown);
  }

  /** Shortens its running cooldown. An endless amount brings back the charge that is on its way. */
  recharge(amount: Microseconds): void {
    const { now, instantEnd } = this.user.arena;
    if (this.heldUntil > instantEnd) return;
    this.readyAt = this.charges?.hasten(now, instantEnd, amount) ?? Math.max(now, this.readyAt - amount);
  }

  /** A cast with nothing left in the air. */
  idleCast(): Cast {
    const latest = this.latestCast;
    if (latest !== null && latest.holds === 0) return latest;
    return (this.latestCast = this.spareCasts.pop() ?? Cast.create(this));
  }

  /** A cast for an event that has no landing of its own. The caller lets go of it. */
  blankCast(): Cast {
    const cast = this.idleCast();
    cast.begin(null, false);
    cast.clearHit();
    cast.holds++;
    return cast;
  }

  /** Takes back a cast that nothing holds any longer. */
  release(cast: Cast): void {
    if (cast !== this.latestCast) this.spareCasts.push(cast);
  }
}
