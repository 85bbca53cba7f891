import type { Microseconds } from '@quintain/model';
import type { Arena } from '../arena';
import { moment, ORDERS, SPAWNS, type Director } from '../clock/moments';
import { Tournament } from '../clock/tournament';
import type { Actor } from './actor';
import { dismissMinion } from './presence';

/** Sends each minion away when its time is over. */
export class MinionTimers implements Director {
  /** By order of appearance. */
  private readonly dues: Tournament;
  private readonly times: Float64Array;

  constructor(
    private readonly arena: Arena,
    actors: number,
  ) {
    this.dues = new Tournament(Math.max(1, actors));
    this.times = new Float64Array(actors);
  }

  get due(): number {
    return this.dues.smallest;
  }

  clear(): void {
    if (this.times.length > 0) this.dues.clear();
  }

  set({ order }: Actor, leavesAt: Microseconds): void {
    this.times[order] = leavesAt;
    this.dues.set(order, leavesAt > this.arena.length + 1 ? Infinity : moment(leavesAt, SPAWNS, order));
    this.arena.pauseAt(this.due);
  }

  run(): void {
    const order = this.due % ORDERS;
    this.arena.advanceTo(this.times[order]!);
    dismissMinion(this.arena.actors[order]!);
  }
}
