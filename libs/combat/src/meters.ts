// Running sums that the resolver adds to as it goes, and never reads. Collectors turn them into results.
import type { Counts } from '@quintain/model';
import type { Actor } from './actors/actor';
import type { Side } from './actors/side';
import type { FightFacts } from './facts';
import type { Damage } from './hits/damage';
import type { TableState } from './hits/hit-table';
import { LuckMeters } from './luck-meters';
import { objectList } from './object-list';

/** Who earns something, and the healing and resources that they have earned. */
export class Meter {
  /** In this fight. */
  healed = NaN;
  overhealed = NaN;
  /** For each member of the party and each of its pools, what was gained and then what overflowed. */
  gains: Float64Array | null = null;
  readonly side: Side;
  /** Counts from 0 in its arena. */
  readonly number: number;

  constructor(
    readonly source: Actor,
    readonly skill: string,
    readonly part: string,
  ) {
    this.side = source.side;
    this.number = source.arena.meters.made++;
    this.healed = this.overhealed = 0;
  }

  noteGain({ index, pools, arena }: Actor, resource: number, gained: number, overflow: number): void {
    const gains = (this.gains ??= new Float64Array(2 * pools.length * arena.facts.party.length));
    const place = 2 * (index * pools.length + resource);
    gains[place]! += gained;
    gains[place + 1]! += overflow;
  }
}

export class Counter implements Counts {
  uses = 0;
  wasted = 0;
  hits = 0;
  misses = 0;
  crits = 0;
  ticks = 0;
  kills = 0;
}

// A span of time is counted by taking away its start and adding its end.

export class StatusTally {
  heldMicroseconds = NaN;
  stackMicroseconds = NaN;
}

/** Sums for a member or a kind of monster. */
export class HolderTally {
  presentMicroseconds = NaN;
  deaths = 0;
  readonly statuses: readonly StatusTally[];

  constructor(statuses: number) {
    this.statuses = Array.from({ length: statuses }, () => new StatusTally());
    this.clear();
  }

  clear(): void {
    this.presentMicroseconds = this.deaths = 0;
    for (const status of this.statuses) status.heldMicroseconds = status.stackMicroseconds = 0;
  }
}

export class Meters {
  made = 0;
  /** Those of the party and its minions. */
  readonly party: Damage[] = objectList();
  readonly tables: TableState[] = objectList();
  readonly members = new Map<number, HolderTally>();
  readonly monsters = new Map<string, HolderTally>();
  /** For the party's minions, which results do not list. */
  readonly unlisted: HolderTally;
  readonly luck: LuckMeters;
  /** By status, how often the party found it at its limit of stacks. */
  readonly stackLimits: Float64Array;

  constructor(private readonly facts: FightFacts) {
    this.unlisted = new HolderTally(facts.statuses.length);
    this.stackLimits = new Float64Array(facts.statuses.length);
    this.luck = new LuckMeters(facts, this.tables);
  }

  tallyOf(holder: number | string): HolderTally {
    const tallies: Map<number | string, HolderTally> =
      typeof holder === 'number' ? this.members : this.monsters;
    const tally = tallies.get(holder) ?? new HolderTally(this.facts.statuses.length);
    tallies.set(holder, tally);
    return tally;
  }
}
