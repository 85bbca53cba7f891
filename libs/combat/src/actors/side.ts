import type { Lane } from '../actions/lane';
import { costOfSearch } from '../budget';
import { Tournament } from '../clock/tournament';
import { Counter } from '../meters';
import { objectList } from '../object-list';
import { CROWD, SpatialIndex } from '../space/spatial-index';
import type { Actor } from './actor';
import { ActorSet } from './actor-set';
import { PLACES } from './changes';
import { LifeRanking } from './life-ranking';

/** The party, or the monsters, each with its minions. */
export class Side {
  /** The next moment of each of its actors, by index. */
  readonly schedule: Tournament;
  readonly livingSet: ActorSet;
  /** Until a minion comes again, and so has an early `order` and a late `arrival`. */
  isInOrder = true;
  /** Null for a side that is never a crowd. */
  readonly index: SpatialIndex | null;
  readonly lives: LifeRanking;
  /** The living that are not minions. */
  standing = 0;
  readonly counts = new Counter();
  damageFromEnemies = NaN;
  healed = NaN;
  overhealed = NaN;
  untargetable = false;
  /** The living, and those who have died since it was last read. */
  private readonly roll: Actor[] = objectList();
  private readonly watchers: Actor[] = objectList();
  /** The enemies that have set out on a march toward it since anyone of it last moved, came or went. */
  private readonly marchers: Lane[] = objectList();
  private watched = 0;
  private arrivals = 0;

  constructor(
    readonly isParty: boolean,
    readonly capacity: number,
    actorsInFight: number,
  ) {
    this.schedule = new Tournament(capacity);
    this.livingSet = new ActorSet(actorsInFight);
    this.index = capacity > CROWD ? new SpatialIndex(this.livingSet, actorsInFight) : null;
    this.lives = new LifeRanking(this.livingSet);
  }

  /** In order of appearance. */
  get living(): readonly Actor[] {
    if (this.roll.length > this.livingSet.size) this.strikeOffDead();
    return this.roll;
  }

  reset(): void {
    this.schedule.clear();
    this.livingSet.clear();
    this.standing = this.arrivals = 0;
    while (this.roll.length > 0) this.roll.pop();
    this.wakeWatchers(0);
    this.damageFromEnemies = 0;
    this.healed = this.overhealed = 0;
    this.untargetable = false;
    this.isInOrder = true;
  }

  /** For an actor that is still absent. */
  add(actor: Actor): void {
    if (actor.owner === null) this.standing++;
    // A minion that comes again may still be on the roll, until `living` strikes it off.
    else if (actor.order < (this.living.at(-1)?.order ?? 0)) this.isInOrder = false;
    this.roll.push(actor);
    actor.arrival = this.arrivals++;
    this.livingSet.add(actor.order);
    this.lives.forget(actor);
    this.noteMove();
  }

  noteMove(): void {
    if (this.index !== null) this.index.searches = 0;
  }

  remove(actor: Actor): void {
    this.livingSet.delete(actor.order);
    this.lives.forget(actor);
    if (actor.owner === null) this.standing--;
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

  watchMarch(marcher: Lane): void {
    this.marchers.push(marcher);
    this.watched |= PLACES;
  }

  announce(change: number): void {
    if ((this.watched & change) !== 0) this.wakeWatchers(change);
  }

  /** Keeps only the watchers that still wait for another change. With no change, keeps none. */
  private wakeWatchers(change: number): void {
    const watchers = this.watchers;
    if (watchers.length > 0) watchers[0]!.arena.events += costOfSearch(watchers.length);
    let kept = 0;
    if (change === 0 || (change & PLACES) !== 0)
      while (this.marchers.length > 0) this.marchers.pop()!.stopMarch();
    this.watched = this.marchers.length > 0 ? PLACES : 0;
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
