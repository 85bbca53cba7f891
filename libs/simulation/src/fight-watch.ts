// A skill's share of damage, or a status's uptime, taken fight by fight so that it has an interval.
import type { Fight } from '@quintain/combat';
import type { FightTotals, Scenario, Watch } from '@quintain/model';
import { portionOf } from '@quintain/statistics';
import { blockRanges, type FightRange } from './ranges';
import type { Tally } from './tally';

/** The members by index, and then each kind of monster by id. An uptime's tally has a portion for each. */
export function holdersOf({ party, monsters, minions }: Scenario): (number | string)[] {
  return [...party.keys(), ...new Set([...monsters, ...minions].map(({ id }) => id))];
}

function partsOf(
  { breakdown, presence, uptimes }: FightTotals,
  watch: Watch,
  holders: readonly (number | string)[],
): [part: number, whole: number][] {
  if (watch.metric === 'damageShare') {
    const sum = (rows: typeof breakdown): number => rows.reduce((total, { dps }) => total + dps, 0);
    return [[sum(breakdown.filter(({ skill }) => skill === watch.skill)), sum(breakdown)]];
  }
  return holders.map((holder) => [
    uptimes.find((row) => row.holder === holder && row.status === watch.status)?.seconds ?? 0,
    presence.find((row) => row.holder === holder)?.seconds ?? 0,
  ]);
}

/** The fight must collect totals. */
export function fightWatch(fight: Fight, watch: Watch, { scenario, seed, from, to }: FightRange): Tally {
  const holders = holdersOf(scenario);
  const blocks = blockRanges(from, to).map(([start, end]) => {
    const fights = Array.from({ length: end - start }, (_, place) => {
      fight.run(seed, start + place);
      return partsOf(fight.takeTotals(), watch, holders);
    });
    const shares = fights[0]!.map((_, row) =>
      portionOf(
        fights.map((rows) => rows[row]![0]),
        fights.map((rows) => rows[row]![1]),
      ),
    );
    return { tracks: {}, shares };
  });
  return { from, to, won: 0, lost: 0, sketches: {}, blocks };
}
