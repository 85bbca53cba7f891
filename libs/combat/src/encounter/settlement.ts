// Against a rival, going first within an instant must be worth nothing. So when both sides act at one instant, they
// only deal their damage in turn. Deaths, and all else that one could feel of the other's, are settled afterward.
import { USING, type Lane } from '../actions/lane';
import type { Actor } from '../actors/actor';
import type { Side } from '../actors/side';
import type { Arena } from '../arena';
import { costOfSearch } from '../budget';
import {
  AFTER_LANDINGS,
  AFTER_LATE_LANDINGS,
  DECISIONS,
  EXPIRIES,
  LANDINGS,
  LATE_LANDINGS,
  moment,
  ORDERS,
  SPAWNS,
  type Director,
} from '../clock/moments';

type Task = () => void;

export class Settlement implements Director {
  due = Infinity;
  private readonly reprisals: (() => Task | null)[] = [];
  private readonly forPhaseEnd: Task[] = [];
  private readonly deaths: Task[] = [];
  private readonly effects: Task[] = [];
  /** The sides that the tasks wait for. */
  private readonly awaited = new Set<Side>();
  /** The moment of the rivals' latest turn that was no decision, and of the party's. */
  private readonly actedAt = Float64Array.of(-Infinity, -Infinity);
  /** Whose turn it is. Null in the settlement's own. */
  private inTurn: Side | null = null;
  private isSettling = false;

  constructor(private readonly arena: Arena) {}

  reset(): void {
    this.reprisals.length = this.forPhaseEnd.length = this.deaths.length = this.effects.length = 0;
    this.awaited.clear();
    this.actedAt.fill(-Infinity);
    this.inTurn = null;
    this.due = Infinity;
  }

  noteTurn(side: Side, due: number): void {
    const { turn } = this.arena;
    this.inTurn = side;
    if (turn < DECISIONS || turn >= LATE_LANDINGS) this.actedAt[+side.isParty] = due;
  }

  /** The end of the ticks, the expiries and spawns, the landings, the decisions or the late landings. */
  private get nextMoment(): number {
    const { now, turn } = this.arena;
    if (turn < EXPIRIES) return moment(now, EXPIRIES, 0);
    if (turn < DECISIONS) return moment(now, turn < LANDINGS ? LANDINGS : AFTER_LANDINGS, 0);
    return moment(now, turn < LATE_LANDINGS ? LATE_LANDINGS : AFTER_LATE_LANDINGS, 0);
  }

  private get otherSide(): Side {
    const { actors, turn } = this.arena;
    return actors[turn % ORDERS]!.enemies;
  }

  /**
   * Whether the other side has acted at this instant, or may yet. Who is about to decide must not count, since a lane
   * may be woken only to wait again.
   */
  get isNeeded(): boolean {
    const { turn, pause } = this.arena;
    if (this.isSettling || pause === -Infinity) return false;
    if (this.due < Infinity || turn < LANDINGS) return true;
    const other = this.otherSide;
    if (turn < AFTER_LANDINGS)
      return this.hasActed(other, LANDINGS) || other.schedule.smallest < this.nextMoment;
    return turn < LATE_LANDINGS || this.hasActed(other, LATE_LANDINGS) || this.hasYetToLand(other);
  }

  /** For what is done to this side. Its own ticks and expiries touch nobody else, so what they do to it need not wait. */
  isNeededFor(side: Side): boolean {
    return this.isNeeded && !(this.arena.turn < SPAWNS && side === this.inTurn);
  }

  get holdsDeaths(): boolean {
    return this.isSettling ? this.isBeforeLandings : this.isNeeded;
  }

  /** For the settlement's own turn. One whom a tick has killed still lands what is due. */
  private get isBeforeLandings(): boolean {
    return this.arena.turn <= LANDINGS;
  }

  private hasActed({ isParty }: Side, sincePhase: number): boolean {
    return this.actedAt[+isParty]! >= moment(this.arena.now, sincePhase, 0);
  }

  private hasYetToLand({ schedule, living }: Side): boolean {
    const end = moment(this.arena.now, AFTER_LATE_LANDINGS, 0);
    if (schedule.smallest >= end) return false;
    this.arena.events += costOfSearch(living.length);
    return living.some(({ main }) => {
      for (let lane: Lane | null = main; lane !== null; lane = lane.next)
        if (lane.activity === USING && lane.due < end) return true;
      return false;
    });
  }

  add<Given extends unknown[]>(effect: (...given: Given) => unknown, ...given: Given): void {
    this.postpone(this.effects, () => void effect(...given));
  }

  /** For what the other side's ticks or decisions must not see, but that need not wait for its landings. */
  addForPhaseEnd(effect: Task): void {
    this.postpone(this.forPhaseEnd, effect);
  }

  addDeath<Given extends unknown[]>(death: (...given: Given) => void, ...given: Given): void {
    this.postpone(this.deaths, () => death(...given));
  }

  /** What answers a hit, if its dealer has lived through all the hits. It comes before any death. */
  addReprisal(dealer: Actor, reprisal: Task): void {
    this.postpone(this.reprisals, () => (dealer.isDying ? null : reprisal));
  }

  private postpone<Waiting>(tasks: Waiting[], task: Waiting): void {
    // So the limit on one instant's events also bounds the memory of the tasks that wait.
    this.arena.spend(4);
    tasks.push(task);
    this.awaited.add(this.otherSide);
    this.due = Math.min(this.due, this.nextMoment);
    this.arena.pauseAt(this.due);
  }

  /** While it stays due, it goes on once the skills that its tasks have triggered have landed. */
  run(): void {
    this.inTurn = null;
    if (this.forPhaseEnd.length > 0) {
      for (const task of this.forPhaseEnd.splice(0)) task();
    } else if (this.awaitsLateLandings) {
      this.due = this.nextMoment;
    } else if (this.reprisals.length > 0) {
      for (const reprisal of this.reprisals.splice(0).map((judge) => judge())) reprisal?.();
    } else {
      this.settle();
    }
  }

  /** Only once the decisions are over is it known whether the other side's came to anything. */
  private get awaitsLateLandings(): boolean {
    return this.arena.turn === LATE_LANDINGS && [...this.awaited].some((side) => this.hasYetToLand(side));
  }

  private settle(): void {
    const deaths = this.isBeforeLandings ? [] : this.deaths.splice(0);
    this.isSettling = true;
    for (const task of [...deaths, ...this.effects.splice(0)]) task();
    this.isSettling = false;
    if (this.deaths.length > 0) this.due = moment(this.arena.now, AFTER_LANDINGS, 0);
    else this.reset();
  }
}
