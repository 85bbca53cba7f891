import assert from 'node:assert/strict';
import { LIFE, type Microseconds, type Subunits } from '@quintain/model';
import type { Flight } from '../actions/flights';
import { Lane } from '../actions/lane';
import { SkillSlot } from '../actions/skill-slot';
import type { Arena } from '../arena';
import { Auras } from '../auras/auras';
import type { Alarm } from '../encounter/script';
import { HIT_EVENTS, TOUCHES_DEFENSE, TOUCHES_PARTS, TOUCHES_USES, TOUCHES_VITALS } from '../facts';
import type { ActorFacts, Controller, DefenseFacts, KitFacts, VitalFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { HolderTally } from '../meters';
import { objectList } from '../object-list';
import type { VictimObserver } from '../observers';
import { POOLS } from './changes';
import { Dice, type Labels } from './dice';
import {
  ASLEEP,
  DEFERS,
  FOLLOWED,
  HEARS_HITS,
  LIVE_DEFENSE,
  RANKED,
  ROUNDS,
  SHIELDED,
  WATCHES_LIFE,
  WATCHES_SELF,
} from './flags';
import { Pool } from './pool';
import type { Side } from './side';

/** Even an empty typed array takes room, and a crowd is faster the more of it fits in the processor's cache. */
const NO_NUMBERS = new Float64Array(0);
const zeros = (length: number): Float64Array => (length === 0 ? NO_NUMBERS : new Float64Array(length));

/** Holds a field's place until `create` fills it. */
const unmade = <Part>(): Part => null as Part;

export interface Casting {
  readonly facts: ActorFacts;
  readonly side: Side;
  /** A fixed number within its side. */
  readonly index: number;
  readonly labels: Labels;
  /** For a minion, the skill that summons it. */
  readonly summonedBy: SkillSlot | null;
}

/**
 * Anyone in a fight, on either side: a build, a monster or a minion. It is allocated once, and `reset` each time that
 * it appears. Its busiest fields come first, where one instruction reaches them.
 */
export class Actor {
  /** Not `alive`, because V8 tests a false field several times faster than a true one. */
  absent = true;
  flags = 0;
  /** Its place in the order of appearance, over both sides. */
  order = 0;
  x: Subunits = NaN;
  y: Subunits = NaN;

  /** Moments. */
  aurasDue = Infinity;
  flightsDue = Infinity;
  /** The first of its lanes, which are linked. */
  main: Lane = unmade();
  dueLane: Lane = unmade();

  target: Actor | null = null;
  targetLayout = -1;
  /** These count changes that can alter a skill's facts, and a part's. */
  skillsVersion = 0;
  partsVersion = 0;

  readonly life: Pool;
  /** Read it through `defenseAgainst`. */
  defense: DefenseFacts;
  damageTakenWhileUsing = NaN;
  damageFromEnemies = NaN;
  damageFromAllies = NaN;
  readonly auras: Auras;
  /** The pools that take damage before life does. */
  readonly shields: readonly Pool[];

  readonly controller: Controller | null;
  priority = 0;
  /** Controllers keep what they like here. */
  memory = NaN;
  watchesAllies = 0;
  watchesEnemies = 0;
  /** By the index of each enemy. Empty if it keeps none. */
  readonly threat: Float64Array;
  /** By status. A minion's go on with its owner's. */
  readonly stacks: Int32Array;
  firstFlight: Flight | null = null;
  lastFlight: Flight | null = null;

  stuns = 0;
  roots = 0;
  isForcedToMove = false;
  /** It cannot use a skill that has one of these. */
  readonly barredTags: string[] = objectList();
  taunter: Actor | null = null;
  /** What took the last of its life. */
  deathblow: Damage | null = null;
  /** Counts every appearance on its side, where `order` is kept by a minion that comes again. */
  arrival = 0;
  appearedAt: Microseconds = NaN;
  diedAt: Microseconds = NaN;
  minionCount = 0;

  /** By resource. */
  readonly pools: readonly Pool[];
  readonly slots: SkillSlot[] = [];
  readonly procReadyAt: Float64Array;
  readonly dice: Dice;
  readonly observers: VictimObserver[] = objectList();
  /** Null unless a wave or a window starts at some share of its life. */
  private alarm: Alarm | null = null;

  readonly side: Side;
  readonly enemies: Side;
  readonly index: number;
  readonly facts: ActorFacts;
  readonly kit: KitFacts;
  readonly summonedBy: SkillSlot | null;
  readonly owner: Actor | null;
  readonly tally: HolderTally;

  /** V8 stops checking a field's class only if it has always held a finished object, so its parts are made afterward. */
  static create(arena: Arena, casting: Casting): Actor {
    const actor = new Actor(arena, casting);
    for (const skill of actor.kit.skills) actor.slots.push(SkillSlot.create(actor, skill));
    actor.main = actor.dueLane = Lane.createAll(actor);
    if (arena.recorder !== null) actor.observe(arena.recorder);
    return actor;
  }

  private constructor(
    readonly arena: Arena,
    { facts, side, index, labels, summonedBy }: Casting,
  ) {
    const { meters } = arena;
    this.side = side;
    this.enemies = side.isParty ? arena.monsters : arena.party;
    this.index = index;
    this.facts = facts;
    this.kit = facts.kit;
    this.controller = facts.controller;
    this.summonedBy = summonedBy;
    this.owner = summonedBy?.user ?? null;
    this.tally =
      side.isParty && summonedBy ? meters.unlisted : meters.tallyOf(side.isParty ? index : facts.id);
    this.auras = new Auras(this);
    this.dice = new Dice(arena, side.isParty, labels);
    this.stacks = new Int32Array(arena.facts.statuses.length * (summonedBy ? 2 : 1));
    // A player's minion picks its targets as a player does.
    const keepsThreat =
      facts.controller !== null && (this.owner ?? this).facts.threat !== null && this.enemies.capacity > 1;
    this.threat = zeros(keepsThreat ? this.enemies.capacity : 0);
    this.defense = this.kit.defense.get(this.stacks);
    this.pools = arena.facts.resources.map((resource) => new Pool(arena, resource));
    this.life = this.pools[LIFE]!;
    this.shields = this.pools.filter(({ resource }) => resource.absorbs);
    this.procReadyAt = zeros(this.kit.procLabels.length);
    this.setFlag(FOLLOWED, keepsThreat);
    this.setFlag(HEARS_HITS, (this.kit.ownEvents & HIT_EVENTS) !== 0);
    this.setFlag(SHIELDED, this.shields.length > 0);
    this.setFlag(ROUNDS, this.defense.round !== null);
  }

  /** Whether it has any of these flags. */
  is(flags: number): boolean {
    return (this.flags & flags) !== 0;
  }

  setFlag(flag: number, isSet: boolean): void {
    this.flags = isSet ? this.flags | flag : this.flags & ~flag;
  }

  get alive(): boolean {
    return !this.absent;
  }

  /** It has no life left. Against a rival, it falls only once the instant's landings are over. */
  get isDying(): boolean {
    return this.deathblow !== null;
  }

  get isWaiting(): boolean {
    for (let lane: Lane | null = this.main; lane !== null; lane = lane.next) if (lane.isWaiting) return true;
    return false;
  }

  /** Whether it is a monster that does nothing and cannot die. */
  get isPost(): boolean {
    return this.controller === null && this.kit.isImmortal && this.owner === null;
  }

  /** Among several enemies, a monster's target also follows their life and healing, and the damage that it takes. */
  get choosesByPools(): boolean {
    return this.enemies.capacity > 1 && !this.controller!.keepsTarget;
  }

  /** The slot that stands for the actor itself, if it has one. */
  get innate(): SkillSlot | null {
    return this.kit.innate < 0 ? null : this.slots[this.kit.innate]!;
  }

  slotOf(skill: string): SkillSlot | null {
    for (const slot of this.slots) if (slot.facts.id === skill) return slot;
    return null;
  }

  observe(observer: VictimObserver): void {
    this.observers.push(observer);
    this.flags |= FOLLOWED;
  }

  reset(): void {
    assert(this.absent && this.aurasDue === Infinity, 'an actor kept something of its last appearance');
    const { slots } = this;
    for (let index = 0; index < slots.length; index++) slots[index]!.reset();
    for (let lane: Lane | null = this.main; lane !== null; lane = lane.next) lane.reset();
    for (let label = 0; label < this.procReadyAt.length; label++) this.procReadyAt[label] = 0;
    for (let enemy = 0; enemy < this.threat.length; enemy++) this.threat[enemy] = 0;
    this.lookUpDefense();
    this.setFlag(DEFERS, this.isPost && !this.is(FOLLOWED | SHIELDED | ROUNDS | LIVE_DEFENSE));
    this.auras.reset();
    this.skillsVersion = 0;
    this.partsVersion = 0;
    this.damageTakenWhileUsing = 1;
    this.setFlag(ASLEEP, this.facts.aggro < Infinity);
    // Or it would wake for what it last waited for, and that would move its polls.
    this.setFlag(WATCHES_SELF | WATCHES_LIFE, false);
    this.isForcedToMove = false;
    this.deathblow = null;
    this.memory = 0;
    this.minionCount = 0;
    this.targetLayout = -1;
    this.fillPools();
  }

  fillPools(): void {
    const { pools } = this.vitals();
    for (let index = 0; index < pools.length; index++) this.pools[index]!.fill(pools[index]!);
  }

  private vitals(): VitalFacts {
    const vitals = this.kit.vitals.get(this.stacks);
    if (vitals.live !== null) vitals.live.update(this, null, null);
    return vitals;
  }

  private lookUpDefense(): void {
    this.defense = this.kit.defense.get(this.stacks);
    this.setFlag(LIVE_DEFENSE, this.defense.live !== null);
  }

  defenseAgainst(other: Actor | null): DefenseFacts {
    const { defense } = this;
    if (this.is(LIVE_DEFENSE)) defense.live!.update(this, other, null);
    return defense;
  }

  /** Takes up those facts of its new set of statuses that the change has touched. */
  refreshFacts(touched: number): void {
    this.main.stopMarch();
    if ((touched & (TOUCHES_USES | TOUCHES_PARTS)) !== 0) this.skillsVersion++;
    if ((touched & TOUCHES_PARTS) !== 0) this.partsVersion++;
    if ((touched & TOUCHES_DEFENSE) !== 0) this.lookUpDefense();
    if ((touched & TOUCHES_VITALS) !== 0) this.resizePools();
  }

  followSpeeds(): void {
    for (let lane: Lane | null = this.main; lane !== null; lane = lane.next) {
      if (lane.speed > 0) lane.followSpeed();
    }
  }

  private resizePools(): void {
    const { pools } = this.vitals();
    for (let index = 0; index < pools.length; index++) this.pools[index]!.resize(pools[index]!);
    this.side.lives.forget(this);
    if (this.alive) this.checkAlarm();
  }

  setAlarm(alarm: Alarm): void {
    this.alarm = alarm;
    this.flags |= FOLLOWED;
  }

  /** Called when it may have a smaller share of its life. */
  checkAlarm(): void {
    const { alarm } = this;
    if (alarm !== null && this.life.isBelow(alarm.share)) this.arena.script.soundAlarm(this, alarm);
  }

  /** Tells those who wait of a change in its `POOLS` or `STATUSES`. */
  announce(change: number): void {
    if (this.is(WATCHES_SELF | RANKED)) this.noteChange(WATCHES_SELF);
    this.side.announce(change);
  }

  /** For damage and healing, which seldom matter to its own lanes. */
  announceLife(): void {
    if (this.is(WATCHES_LIFE | RANKED)) this.noteChange(WATCHES_LIFE);
    this.side.announce(POOLS);
  }

  private noteChange(watching: number): void {
    if (this.is(RANKED)) this.side.lives.forget(this);
    if (!this.is(watching)) return;
    this.flags &= ~(WATCHES_SELF | WATCHES_LIFE);
    for (let lane: Lane | null = this.main; lane !== null; lane = lane.next) {
      if (lane.isWaiting && lane.watchesSelf) lane.decideSoon();
    }
  }

  /** Each lane that waits decides among this instant's decisions. */
  wake(): void {
    this.main.stopMarch();
    for (let lane: Lane | null = this.main; lane !== null; lane = lane.next) {
      if (lane.isWaiting) lane.decideSoon();
    }
  }

  reschedule(): void {
    const { main } = this;
    let { due } = main;
    if (main.next !== null) {
      let soonest = main;
      for (let lane: Lane | null = main.next; lane !== null; lane = lane.next) {
        if (lane.due >= due) continue;
        soonest = lane;
        due = lane.due;
      }
      this.dueLane = soonest;
    }
    this.side.schedule.set(this.index, Math.min(due, Math.min(this.aurasDue, this.flightsDue)));
  }
}
