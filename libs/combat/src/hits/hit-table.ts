// A hit table is one roll against consecutive bands. What its rows leave of 100% is a plain hit.
import { costOfSearch } from '../budget';
import { ON_CRIT, ON_HIT, ON_MISS, type RowFacts, type TableFacts } from '../facts';
import type { LuckMeter, StreakMeter } from '../meters';
import type { Stream } from '../random';
import type { Damage } from './damage';

/** One part's luck and counts for one table. */
export class TableState {
  readonly bands: Stream;
  readonly ranges: Stream;
  /** By row. */
  readonly luck: readonly LuckMeter[];
  readonly rangeLuck: LuckMeter;
  /** Null unless its actor reacts to crits. */
  readonly streak: StreakMeter | null;
  readonly counts: Float64Array;
  /** The row of the latest roll, or null. */
  latest: RowFacts | null = null;

  constructor(
    readonly damage: Damage,
    readonly facts: TableFacts,
    purpose: string,
  ) {
    const { dice, side, arena, kit } = damage.source;
    arena.budget.allocate(2);
    this.bands = dice.stream(purpose);
    this.ranges = dice.stream(`${purpose}/range`);
    this.luck = facts.rows.map(({ name }) => dice.meter(`${purpose}/row/${name}`, 'damage'));
    this.rangeLuck = dice.meter(`${purpose}/range`, 'damage');
    this.streak = (kit.partEvents & ON_CRIT) === 0 ? null : dice.critStreak();
    this.counts = new Float64Array(facts.rows.length);
    if (side.isParty) arena.meters.partyTables.push(this);
  }
}

/** What the tables made of a hit. */
export class TableResult {
  /** 0 if it did not land. */
  multiplier = NaN;
  events = 0;
}

const result = new TableResult();

/** Rolls the tables in turn, until a row does not land. `stake` is what a plain hit deals. The result is reused. */
export const rollTables = (tables: readonly TableFacts[], damage: Damage, stake: number): TableResult => {
  const states = damage.tables!;
  result.multiplier = 1;
  result.events = ON_HIT;
  for (let index = 0; index < tables.length; index++) {
    const state = states[index]!;
    const { rows } = tables[index]!;
    if (index > 1 || rows.length > 8) damage.source.arena.spend(1 + costOfSearch(2 * rows.length));
    const isOver = (result.events & ON_MISS) !== 0;
    const row = (state.latest = isOver ? null : rollBands(tables[index]!, state, stake * result.multiplier));
    if (row === null) continue;
    const { low, high, lands, events } = row;
    const roll = low === high ? 0.5 : state.ranges.next();
    state.rangeLuck.sum += (roll - 0.5) * (high - low) * stake * result.multiplier;
    result.multiplier *= low + (high - low) * roll;
    result.events = (lands ? result.events : (result.events & ~(ON_HIT | ON_CRIT)) | ON_MISS) | events;
  }
  return result;
};

const rollBands = (
  { rows }: TableFacts,
  { bands, luck, streak, counts }: TableState,
  stake: number,
): RowFacts | null => {
  const roll = bands.next();
  let found: RowFacts | null = null;
  let from = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const to = Math.min(1, from + row.chance);
    const isIt = roll >= from && roll < to;
    const surprise = (isIt ? 1 : 0) - (to - from);
    luck[index]!.add(surprise, stake * ((row.low + row.high) / 2 - 1));
    if (streak !== null && (row.events & ON_CRIT) !== 0) streak.add(surprise);
    from = to;
    if (!isIt) continue;
    found = row;
    counts[index]!++;
  }
  return found;
};
