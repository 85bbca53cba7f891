import { compareText, SECOND, type FightTotals } from '@quintain/model';
import type { Arena } from '../arena';
import type { HolderTally } from '../meters';
import type { Collector } from './collector';

type Holders = Pick<FightTotals, 'targets' | 'presence' | 'uptimes'>;

/** How long each member and each kind of monster was there, what it held, and what the monsters took. */
export class HolderCollector implements Collector<Holders> {
  /** By the index of each monster. */
  private readonly dpsTaken: Float64Array;
  private readonly tallies: (HolderTally | undefined)[];

  constructor(private readonly arena: Arena) {
    this.dpsTaken = new Float64Array(arena.monsters.capacity);
    this.tallies = Array.from(this.dpsTaken, () => undefined);
  }

  closeFight(perSecond: number): void {
    const { actors, appeared } = this.arena;
    for (let order = 0; order < appeared; order++) {
      const { side, index, tally, damageFromEnemies } = actors[order]!;
      if (side.isParty) continue;
      this.dpsTaken[index]! += damageFromEnemies * perSecond;
      this.tallies[index] = tally;
    }
  }

  take(): Holders {
    const { meters, facts } = this.arena;
    const monsters = [...meters.monsters].toSorted(([one], [other]) => compareText(one, other));
    const holders = [...meters.members, ...monsters];
    const dps = new Map<HolderTally | undefined, number>();
    this.dpsTaken.forEach((taken, index) =>
      dps.set(this.tallies[index], (dps.get(this.tallies[index]) ?? 0) + taken),
    );
    const totals = {
      targets: monsters.map(([monster, tally]) => ({
        monster,
        dps: dps.get(tally) ?? 0,
        kills: tally.deaths,
      })),
      presence: holders.map(([holder, tally]) => ({ holder, seconds: tally.presentMicroseconds / SECOND })),
      uptimes: holders.flatMap(([holder, { statuses }]) =>
        facts.statuses
          .filter(({ index }) => statuses[index]!.heldMicroseconds > 0.5)
          .map(({ id, index }) => ({
            holder,
            status: id,
            seconds: statuses[index]!.heldMicroseconds / SECOND,
            stackSeconds: statuses[index]!.stackMicroseconds / SECOND,
          })),
      ),
    };
    this.dpsTaken.fill(0);
    for (const [, tally] of holders) tally.clear();
    return totals;
  }
}
