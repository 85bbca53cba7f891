// Against a rival, going first within an instant must be worth nothing. So when both sides act at one instant, they
// only deal their damage in turn. Deaths, and all else that one could feel of the other's, are settled afterward.
import type { Actor } from '../actors/actor';
import type { Arena } from '../arena';
import { AFTER_LANDINGS, AFTER_LATE_LANDINGS, moment, ORDERS, type Director } from '../clock/moments';

type Task = () => void;

export class Settlement implements Director {
  due = Infinity;
  private readonly reprisals: (() => Task | null)[] = [];
  private readonly deaths: Task[] = [];
  private readonly effects: Task[] = [];
  private isSettling = false;

  constructor(private readonly arena: Arena) {}

  private get nextMoment(): number {
    const { now, turn } = this.arena;
    return moment(now, turn < AFTER_LANDINGS ? AFTER_LANDINGS : AFTER_LATE_LANDINGS, 0);
  }

  /** Whether the other side has yet to act at this instant, or has left something to settle. */
  get isNeeded(): boolean {
    const { actors, turn, pause } = this.arena;
    if (this.isSettling || pause === -Infinity) return false;
    return this.due < Infinity || actors[turn % ORDERS]!.enemies.schedule.smallest < this.nextMoment;
  }

  add<Given extends unknown[]>(effect: (...given: Given) => unknown, ...given: Given): void {
    this.postpone(this.effects, () => void effect(...given));
  }

  addDeath<Given extends unknown[]>(death: (...given: Given) => void, ...given: Given): void {
    this.postpone(this.deaths, () => death(...given));
  }

  /** Damage that answers a hit, if its dealer has lived through all the hits. It comes before any death. */
  addReprisal(dealer: Actor, reprisal: Task): void {
    this.postpone(this.reprisals, () => (dealer.isDying ? null : reprisal));
  }

  private postpone<Waiting>(tasks: Waiting[], task: Waiting): void {
    // So the limit on one instant's events also bounds the memory of the tasks that wait.
    this.arena.spend(4);
    tasks.push(task);
    this.due = Math.min(this.due, this.nextMoment);
    this.arena.pauseAt(this.due);
  }

  run(): void {
    for (const reprisal of this.reprisals.splice(0).map((judge) => judge())) reprisal?.();
    this.isSettling = true;
    for (const task of [...this.deaths.splice(0), ...this.effects.splice(0)]) task();
    this.isSettling = false;
    this.due = Infinity;
  }
}
