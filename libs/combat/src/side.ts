import type { Counts } from '@quintain/model';
import type { Actor } from './actor';
import { ActorSet } from './actor-set';
import { Schedule } from './schedule';

/** What a waiting actor may watch a side for: who stands where, and their life and statuses. */
export const PLACES = 1;
export const STATES = 2;

class Counter implements Counts {
  uses = 0;
  wasted = 0;
  hits = 0;
  misses = 0;
  crits = 0;
  ticks = 0;
  kills = 0;
}

/** The party, or the monsters. */
export class Side {
  readonly schedule: Schedule;
  readonly livingSet: ActorSet;
  livingCount = 0;
  readonly counts = new Counter();
  damageFromEnemies = NaN;
  damageFromAllies = NaN;
  untargetable = false;
  forcedToMove = false;
  /** The living, and those who have died since it was last read. */
  private readonly roll: Actor[] = [];
  private readonly watchers: Actor[] = [];
  private watched = 0;

  constructor(
    readonly isParty: boolean,
    readonly capacity: number,
    actorsInFight: number,
  ) {
    this.schedule = new Schedule(capacity);
    this.livingSet = new ActorSet(actorsInFight);
  }

  /** In order of appearance. */
  get living(): readonly Actor[] {
    if (this.roll.length > this.livingCount) this.strikeOffDead();
    return this.roll;
  }

  reset(): void {
    this.schedule.clear();
    this.livingSet.clear();
    this.livingCount = 0;
    while (this.roll.length > 0) this.roll.pop();
    this.wakeWatchers(0);
    this.damageFromEnemies = 0;
    this.damageFromAllies = 0;
    this.untargetable = false;
    this.forcedToMove = false;
  }

  /** Returns the counts of all fights since the last call. */
  takeCounts(): Counts {
    const { counts } = this;
    const { uses, wasted, hits, misses, crits, ticks, kills } = counts;
    counts.uses =
      counts.wasted =
      counts.hits =
      counts.misses =
      counts.crits =
      counts.ticks =
      counts.kills =
        0;
    return { uses, wasted, hits, misses, crits, ticks, kills };
  }

  add(actor: Actor): void {
    this.roll.push(actor);
    this.livingCount++;
    this.livingSet.add(actor);
  }

  remove(actor: Actor): void {
    this.livingSet.delete(actor);
    this.livingCount--;
  }

  /** One pass serves any number of deaths. */
  private strikeOffDead(): void {
    const { roll } = this;
    let kept = 0;
    for (let index = 0; index < roll.length; index++) if (roll[index]!.alive) roll[kept++] = roll[index]!;
    while (roll.length > kept) roll.pop();
  }

  watch(watcher: Actor, changes: number): void {
    const own = watcher.side === this;
    if ((own ? watcher.watchesAllies : watcher.watchesEnemies) === 0) this.watchers.push(watcher);
    if (own) watcher.watchesAllies |= changes;
    else watcher.watchesEnemies |= changes;
    this.watched |= changes;
  }

  isWatchedFor(change: number): boolean {
    return (this.watched & change) !== 0;
  }

  announce(change: number): void {
    if (this.isWatchedFor(change)) this.wakeWatchers(change);
  }

  /** Keeps only the watchers that still wait for another change. With no change, keeps none. */
  private wakeWatchers(change: number): void {
    const watchers = this.watchers;
    let kept = 0;
    this.watched = 0;
    for (const watcher of watchers) {
      const own = watcher.side === this;
      const wanted = own ? watcher.watchesAllies : watcher.watchesEnemies;
      if (change !== 0 && (wanted & change) === 0 && watcher.isWaiting) {
        watchers[kept++] = watcher;
        this.watched |= wanted;
        continue;
      }
      if (own) watcher.watchesAllies = 0;
      else watcher.watchesEnemies = 0;
      if ((wanted & change) !== 0) watcher.wake();
    }
    while (watchers.length > kept) watchers.pop();
  }
}
