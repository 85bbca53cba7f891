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
  LANDINGS,
  LATE_LANDINGS,
  moment,
  ORDERS,
  type Director,
} from '../clock/moments';

type Task = () => void;

export class Settlement implements Director {
  due = Infinity;
  private readonly reprisals: (() => Task | null)[] = [];
  private readonly forLateLandings: Task[] = [];
  private readonly deaths: Task[] = [];
  private readonly effects: Task[] = [];
  /** The sides that the tasks wait for. */
  private readonly awaited = new Set<Side>();
  /** The moment of the rivals' latest turn that was no decision, and of the party's. */
  private readonly actedAt = Float64Array.of(-Infinity, -Infinity);
  private isSettling = false;

  constructor(private readonly arena: Arena) {}

  reset(): void {
    this.reprisals.length = this.forLateLandings.length = this.deaths.length = this.effects.length = 0;
    this.awaited.clear();
    this.actedAt.fill(-Infinity);
    this.due = Infinity;
  }

  noteTurn({ isParty }: Side, due: number): void {
    const { turn } = this.arena;
    if (turn < DECISIONS || turn >= LATE_LANDINGS) this.actedAt[+isParty] = due;
  }

  /** The end of the ticks, the landings, the decisions or the late landings. */
  private get nextMoment(): number {
    const { now, turn } = this.arena;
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

  /** For what the other side's decisions must not see, but its landings could not feel. */
  addForLateLandings(effect: Task): void {
    this.postpone(this.forLateLandings, effect);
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

  run(): void {
    for (const task of this.forLateLandings.splice(0)) task();
    if (this.mustOutlastLandings) {
      this.due = this.nextMoment;
    } else if (this.reprisals.length > 0) {
      // It stays due, and goes on once the skills that these trigger have landed.
      for (const reprisal of this.reprisals.splice(0).map((judge) => judge())) reprisal?.();
    } else {
      this.isSettling = true;
      for (const task of [...this.deaths.splice(0), ...this.effects.splice(0)]) task();
      this.isSettling = false;
      this.reset();
    }
  }

  private get mustOutlastLandings(): boolean {
    const { turn } = this.arena;
    // One whom a tick has killed still lands what is due.
    if (turn === LANDINGS) return this.deaths.length > 0;
    // Only now is it known whether the other side's decisions came to anything.
    return turn === LATE_LANDINGS && [...this.awaited].some((side) => this.hasYetToLand(side));
  }
}
