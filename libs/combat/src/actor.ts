import type { Microseconds, Subunits } from '@quintain/model';
import type { Arena } from './arena';
import type { Effect } from './effect';
import {
  TOUCHES_DEFENSE,
  TOUCHES_PARTS,
  TOUCHES_USES,
  TOUCHES_VITALS,
  type ActorFacts,
  type DefenseFacts,
  type MonsterFacts,
  type StatusFacts,
} from './facts';
import type { Flight } from './flights';
import { Holding } from './holding';
import type { HolderTally } from './ledger';
import { DECISIONS, moment } from './moments';
import { Pool } from './pool';
import { Stream } from './random';
import { Ring } from './ring';
import type { Seat } from './schedule';
import type { Alarm } from './script';
import { STATES, type Side } from './side';
import { SkillSlot } from './skill-slot';

/** About to decide, or never acting. */
const FREE = 0;
export const USING = 1;
export const WAITING = 2;
/** This and the next are walking. */
export const STEPPING = 3;
/** About to decide, at the end of a step. */
export const STEPPED = 4;

/** Names a random stream, given the purpose that it serves for this actor. */
type Labeler = (purpose: string) => string;

interface Casting {
  readonly index: number;
  readonly facts: ActorFacts;
  readonly label: Labeler;
}

/** Even an empty typed array takes room, and a crowd is faster the more of it fits in the processor's cache. */
const NO_NUMBERS = new Float64Array(0);
const zeros = (length: number): Float64Array => (length === 0 ? NO_NUMBERS : new Float64Array(length));

/**
 * A party member or a monster. It is allocated once, and `reset` for each fight. Its busiest fields come first,
 * where one instruction reaches them.
 */
export class Actor {
  /** Not `alive`, because V8 tests a false field several times faster than a true one. */
  absent = true;
  diedAt = NaN;
  /** Its place in the order of appearance, over both sides. */
  order = 0;
  x: Subunits = NaN;
  y: Subunits = NaN;

  actionAt: Microseconds = NaN;
  /** Moments. */
  actionDue = Infinity;
  effectsDue = Infinity;
  flightsDue = Infinity;

  activity = FREE;
  using: SkillSlot | null = null;
  target: Actor | null = null;
  squaredGap = NaN;
  targetLayout = -1;
  /** Counts changes that can alter a skill's facts. */
  skillsVersion = 0;

  readonly life = new Pool();
  damageTakenWhileUsing = NaN;
  damageFromEnemies = NaN;
  readonly effects = new Ring<Effect>();
  firstGuard: Effect | null = null;
  /** Whether the blows that it takes go to a recorder, its threat or its alarm. */
  isFollowed = false;
  watchesSelf = false;
  asleep = false;
  /** The index of the resource that it waits for, or -1. */
  starvedOf = -1;
  /** The first of the slots that it chooses among. */
  firstChoice: SkillSlot | null = null;
  /** The range of the first skill that lacked nothing else at its last choice, or -1. */
  wantedRange: Subunits = NaN;

  defense: DefenseFacts;
  readonly seat: Seat;
  priority = 0;
  /** Null unless a wave or a window starts at some share of its life. */
  private alarm: Alarm | null = null;
  readonly mana = new Pool();
  readonly stamina = new Pool();
  starvedSince: Microseconds = NaN;
  stuns = 0;
  stepX: Subunits = NaN;
  stepY: Subunits = NaN;
  /** Tactics keep what they like here. */
  memory = NaN;
  watchesAllies = 0;
  watchesEnemies = 0;
  /** By party member. */
  readonly threat: Float64Array;

  /** By status. */
  readonly stacks: Int32Array;
  private readonly holdings: (Holding | null)[] = [];
  effectsAdded = 0;
  lastGuard: Effect | null = null;
  firstFlight: Flight | null = null;
  lastFlight: Flight | null = null;

  readonly slots: SkillSlot[] = [];
  /** Counts changes that can alter a part's facts. */
  partsVersion = 0;
  readonly triggerReadyAt: Float64Array;
  readonly triggerStreams: readonly Stream[];
  choices: Stream | null = null;
  private readonly streams: Stream[] = [];

  /** A fixed number within its side. */
  readonly index: number;
  readonly facts: ActorFacts;
  readonly tally: HolderTally;
  private readonly label: Labeler;

  constructor(
    readonly arena: Arena,
    readonly side: Side,
    readonly enemies: Side,
    readonly monster: MonsterFacts | null,
    { index, facts, label }: Casting,
  ) {
    this.index = index;
    this.facts = facts;
    this.label = label;
    this.tally = arena.ledger.tallyOf(monster?.id ?? index);
    this.seat = side.schedule.seats[index]!;
    this.stacks = new Int32Array(arena.facts.statuses.length);
    while (this.holdings.length < this.stacks.length) this.holdings.push(null);
    this.threat = zeros(monster !== null && arena.tracksThreat ? enemies.capacity : 0);
    this.isFollowed = arena.recorder !== null || this.threat.length > 0;
    this.defense = facts.defense.get(this.stacks);
    this.triggerReadyAt = zeros(facts.triggerLabels.length);
    this.triggerStreams = facts.triggerLabels.map((purpose) => this.stream(purpose));
  }

  /** Apart from the constructor, since V8 stops checking a field's class only if it held a finished object. */
  withSlots(): this {
    for (const skill of this.facts.skills) this.slots.push(new SkillSlot(this, skill).withState());
    for (const slot of this.slots.toReversed()) {
      if (!slot.facts.choosable) continue;
      slot.nextChoice = this.firstChoice;
      this.firstChoice = slot;
    }
    return this;
  }

  get alive(): boolean {
    return !this.absent;
  }

  get isWaiting(): boolean {
    return this.activity === WAITING;
  }

  /** A new stream. It draws the same numbers whichever fight first asks for it. */
  stream(purpose: string): Stream {
    const stream = new Stream(this.label(purpose));
    stream.seed(this.arena.luck);
    this.streams.push(stream);
    return stream;
  }

  reset(): void {
    const streams = this.streams;
    for (let index = 0; index < streams.length; index++) streams[index]!.seed(this.arena.luck);
    const slots = this.slots;
    for (let index = 0; index < slots.length; index++) slots[index]!.reset();
    for (let row = 0; row < this.triggerReadyAt.length; row++) this.triggerReadyAt[row] = 0;
    for (let member = 0; member < this.threat.length; member++) this.threat[member] = 0;
    this.defense = this.facts.defense.get(this.stacks);
    this.skillsVersion = 0;
    this.partsVersion = 0;
    this.damageFromEnemies = 0;
    this.damageTakenWhileUsing = 1;
    this.activity = FREE;
    this.asleep = this.monster !== null && this.monster.aggro < Infinity;
    this.memory = 0;
    this.effectsAdded = 0;
    this.targetLayout = -1;
    this.fillPools();
  }

  fillPools(): void {
    const vitals = this.facts.vitals.get(this.stacks);
    const now = this.arena.now;
    this.life.fill(vitals.life, now);
    this.mana.fill(vitals.mana, now);
    this.stamina.fill(vitals.stamina, now);
  }

  holdingOf(status: StatusFacts): Holding {
    const holding = this.holdings[status.index] as Holding | null;
    return holding !== null ? holding : (this.holdings[status.index] = new Holding(this, status));
  }

  /** Takes up those facts of its new set of statuses that the change has touched. */
  refreshFacts(touched: number): void {
    if ((touched & (TOUCHES_USES | TOUCHES_PARTS)) !== 0) this.skillsVersion++;
    if ((touched & TOUCHES_PARTS) !== 0) this.partsVersion++;
    if ((touched & TOUCHES_DEFENSE) !== 0) this.defense = this.facts.defense.get(this.stacks);
    if ((touched & TOUCHES_VITALS) !== 0) this.resizePools();
  }

  private resizePools(): void {
    const vitals = this.facts.vitals.get(this.stacks);
    const now = this.arena.now;
    this.life.resize(vitals.life, now);
    this.mana.resize(vitals.mana, now);
    this.stamina.resize(vitals.stamina, now);
    if (this.alive) this.checkAlarm();
  }

  setAlarm(alarm: Alarm): void {
    this.alarm = alarm;
    this.isFollowed = true;
  }

  /** Called when it may have a smaller share of its life. */
  checkAlarm(): void {
    const { alarm, arena } = this;
    if (alarm !== null && this.life.isBelow(alarm.share, arena.now)) arena.script.soundAlarm(this, alarm);
  }

  /** Tells those who wait that its life or statuses have changed. */
  announceState(): void {
    if (!this.watchesSelf && !this.side.isWatchedFor(STATES)) return;
    if (this.watchesSelf) this.wake();
    this.side.announce(STATES);
  }

  wake(): void {
    if (this.activity === WAITING) this.decideNow();
  }

  /** Drops whatever it does, and decides among this instant's decisions if it can. */
  decideNow(): void {
    this.stopActivity();
    const acts = this.alive && this.stuns === 0 && (this.monster === null || this.monster.tactics !== null);
    this.actionAt = this.arena.now;
    this.actionDue = acts ? moment(this.arena.now, DECISIONS, this.order) : Infinity;
    this.reschedule();
  }

  stopActivity(): void {
    if (this.starvedOf >= 0) {
      this.tally.starvedMicroseconds[this.starvedOf]! += this.arena.now - this.starvedSince;
      this.starvedOf = -1;
    }
    this.watchesSelf = false;
    this.becomeFree();
  }

  /** Enough for the end of a use or a step, since only a wait is starved or watches. */
  becomeFree(): void {
    this.activity = FREE;
    this.damageTakenWhileUsing = 1;
  }

  reschedule(): void {
    const due = Math.min(this.actionDue, Math.min(this.effectsDue, this.flightsDue));
    this.side.schedule.set(this.seat, due, this.activity >= STEPPING);
  }
}
