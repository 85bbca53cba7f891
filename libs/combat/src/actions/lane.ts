// A lane does one thing at a time: a use, a step or a wait. An actor's lanes all run at once, each down its own entries
// of the priority list. Most actors have only the main one.
import type { Microseconds, Subunits, TargetChoice } from '@quintain/model';
import type { Actor } from '../actors/actor';
import type { Die } from '../actors/dice';
import { LIVE_DEFENSE, WATCHES_LIFE, WATCHES_SELF } from '../actors/flags';
import type { Pool } from '../actors/pool';
import { targetOf } from '../actors/targeting';
import { DECISIONS, LANDINGS, moment } from '../clock/moments';
import type { Condition, EntryFacts, LaneFacts } from '../facts';
import { March } from '../space/marches';
import type { SkillSlot } from './skill-slot';

/** About to decide, now or when it is no longer busy; or never acting. */
export const FREE = 0;
export const USING = 1;
export const WAITING = 2;
/** This and the next two are walking. A march is several steps, and is due at the end of the last. */
export const MARCHING = 3;
export const STEPPING = 4;
/** About to decide, at the end of a step. */
export const STEPPED = 5;

/** One entry of a lane's priority list. */
export class Entry {
  readonly slot: SkillSlot;
  readonly isWait: boolean;
  /** How it picks a target of its own, if it does. */
  readonly aim: TargetChoice | 'ally' | null;
  private readonly listing: number;
  /** As its lane last found: what stood in its way, and the first of its conditions that did not hold. */
  obstacle = 0;
  failing = 0;

  constructor(
    readonly lane: Lane,
    facts: EntryFacts,
    readonly next: Entry | null,
  ) {
    this.slot = lane.actor.slots[facts.skill]!;
    this.isWait = facts.isWait;
    this.aim = facts.target ?? (this.slot.facts.delivery.aim === 'ally' ? 'ally' : null);
    this.listing = facts.listing;
  }

  /** Current after its slot's `refresh`. */
  get conditions(): readonly Condition[] {
    return this.slot.use.conditions[this.listing]!;
  }
}

export class Lane {
  /** The moment of its next turn, and the exact time. */
  due = Infinity;
  at: Microseconds = NaN;
  activity = FREE;
  firstEntry: Entry | null = null;
  /** The entry of its latest use. */
  using: Entry | null = null;
  /** The range of the first skill that lacked nothing else at its last choice, or -1. */
  wantedRange: Subunits = NaN;
  /** Whether its last choice looked at each entry, so that waiting need not look again. */
  hasLookedAtAll = false;
  /** Null unless it may make mistakes. */
  readonly mistakes: Die | null;
  stepX: Subunits = NaN;
  stepY: Subunits = NaN;
  private march: March | null = null;

  // While it waits.
  watchesSelf = false;
  starvedOf: Pool | null = null;
  starvedSince: Microseconds = NaN;

  // For a use that is not plain.
  /** The enemy that its entry picked. */
  victim: Actor | null = null;
  pulsesLeft = 0;
  pulseTime: Microseconds = NaN;
  endsAt: Microseconds = NaN;
  lockedUntil: Microseconds = NaN;
  /** The speed of a use that follows it, or 0. */
  speed = NaN;
  /** Whether it lessens the damage that its actor takes. */
  guards = false;
  /** What a player with latency is about to use. */
  intent: Entry | null = null;

  /** Returns the main lane. */
  static createAll(actor: Actor): Lane {
    return actor.kit.lanes.reduceRight<Lane | null>((next, facts) => {
      const lane = new Lane(actor, facts, next);
      lane.firstEntry = facts.entries.reduceRight<Entry | null>(
        (later, entry) => new Entry(lane, entry, later),
        null,
      );
      return lane;
    }, null)!;
  }

  private constructor(
    readonly actor: Actor,
    readonly facts: LaneFacts,
    readonly next: Lane | null,
  ) {
    const { iq, isBuild } = actor.facts;
    const isCareless = iq < 1 && facts === actor.kit.lanes[0];
    this.mistakes = isCareless ? actor.dice.die(isBuild ? '/mistakes' : 'choices') : null;
  }

  get isWaiting(): boolean {
    return this.activity === WAITING;
  }

  reset(): void {
    this.endsAt = this.lockedUntil = this.speed = 0;
    this.wantedRange = -1;
  }

  schedule(activity: number, time: Microseconds, phase: number): void {
    this.activity = activity;
    this.at = time;
    this.due = moment(time, phase, this.actor.order);
  }

  /** Drops whatever it does, and takes no more turns. */
  halt(): void {
    if (this.starvedOf !== null) this.endStarvation();
    if (this.activity === USING) this.endsAt = this.speed = 0;
    if (this.activity === MARCHING) this.actor.arena.marches.remove(this.march!);
    this.lowerGuard();
    this.intent = null;
    this.activity = FREE;
    this.due = Infinity;
  }

  /**
   * A change in its actor will end its wait, but damage and healing only if it may read them. A wait for cooldowns alone
   * has no need of that.
   */
  watchSelf(lifeToo: boolean): void {
    const { actor } = this;
    this.watchesSelf = true;
    actor.flags |= WATCHES_SELF;
    // A speed to walk with may be a formula of its life.
    if (lifeToo || actor.is(LIVE_DEFENSE) || actor.choosesByPools) actor.flags |= WATCHES_LIFE;
  }

  endStarvation(): void {
    this.starvedOf!.starvedMicroseconds += this.actor.arena.now - this.starvedSince;
    this.starvedOf = null;
  }

  lowerGuard(): void {
    if (!this.guards) return;
    this.guards = false;
    for (let lane: Lane | null = this.actor.main; lane !== null; lane = lane.next) if (lane.guards) return;
    this.actor.damageTakenWhileUsing = 1;
  }

  /** Drops whatever it does, and decides as soon as it may. */
  decideSoon(): void {
    const { actor } = this;
    this.halt();
    if (actor.alive && actor.stuns === 0 && actor.controller !== null) this.release();
    actor.reschedule();
  }

  /** It decides once its use's time and lockout are over. The caller reschedules. */
  release(): void {
    this.schedule(FREE, Math.max(this.actor.arena.now, this.endsAt, this.lockedUntil), DECISIONS);
  }

  /** For a side lane that has just been released: if it would find every skill on cooldown, it need not look. */
  waitOutCooldowns(): void {
    let readyAt = Infinity;
    for (let entry = this.firstEntry; entry !== null; entry = entry.next)
      readyAt = Math.min(readyAt, entry.slot.readyAt);
    if (readyAt <= this.at + 1 || this.wantedRange >= 0) return;
    this.watchesSelf = false;
    this.schedule(WAITING, readyAt, DECISIONS);
  }

  /** Makes the step that it has just started the first of several. */
  startMarch(steps: number): void {
    const { now, facts, marches } = this.actor.arena;
    const march = (this.march ??= new March(this));
    march.at = now;
    march.stepsLeft = steps;
    marches.advance(march);
    this.schedule(MARCHING, now + steps * facts.stepTime, LANDINGS);
  }

  /** Leaves it as it would be, had it gone a step at a time. */
  stopMarch(): void {
    if (this.activity !== MARCHING) return;
    const { actor } = this;
    const { arena } = actor;
    const { at } = this.march!;
    arena.marches.remove(this.march!);
    const began = at - arena.facts.stepTime;
    // If the step in hand began at this instant, its decision may be yet to come, and must see this change.
    const isUndecided =
      began > arena.instantEnd - 1 && moment(began, DECISIONS, actor.order) > arena.latestDecision;
    if (isUndecided) this.schedule(STEPPED, began, DECISIONS);
    else this.schedule(STEPPING, at, LANDINGS);
    actor.reschedule();
  }

  /** Stretches what is left of its use to its actor's speed. At none, it keeps the speed that it had. */
  followSpeed(): void {
    const { actor } = this;
    const { now } = actor.arena;
    if (this.endsAt <= now || actor.absent) return;
    const { speed } = this.using!.slot.useAgainst(targetOf(actor));
    if (speed === this.speed || speed === 0) return;
    const stretch = this.speed / speed;
    this.speed = speed;
    this.pulseTime *= stretch;
    this.endsAt = now + (this.endsAt - now) * stretch;
    if (this.due === Infinity) return;
    if (this.activity !== USING) this.release();
    else if (this.at > now) this.schedule(USING, now + (this.at - now) * stretch, LANDINGS);
    actor.reschedule();
  }
}
