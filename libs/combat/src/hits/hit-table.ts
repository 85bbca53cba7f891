// A hit table is one roll against consecutive bands. What its rows leave of 100% is a plain hit.
import { costOfSearch } from '../budget';
import { ON_CRIT, ON_HIT, ON_MISS, type OddsFacts, type RowFacts, type TableFacts } from '../facts';
import { orOne, type LuckMeter, type StreakMeter } from '../meters';
import type { Stream } from '../random';
import type { Damage } from './damage';

/** What rode on a row, over this many rolls with these stakes in all. */
const stakeOn = ({ low, high }: RowFacts, rolls: number, stakes: number): number => {
  return low + high === 2 ? rolls : stakes * ((low + high) / 2 - 1);
};

/** Whether the roll got this row, less the chance that it would. */
const surpriseOf = (rows: readonly RowFacts[], row: number, roll: number): number => {
  let from = 0;
  for (let index = 0; index < row; index++) from += rows[index]!.chance;
  const to = Math.min(1, from + rows[row]!.chance);
  return (roll >= from && roll < to ? 1 : 0) - Math.max(0, to - from);
};

/** One part's luck and counts for one table. */
export class TableState {
  readonly bands: Stream;
  readonly ranges: Stream;
  /** By row. */
  private readonly luck: readonly LuckMeter[];
  readonly rangeLuck: LuckMeter;
  /** Null unless it has a row of crits, and its actor reacts to them. */
  private readonly streak: StreakMeter | null;
  private readonly critRow: number;
  readonly counts: Float64Array;
  /** The row of the latest roll, or null. */
  latest: RowFacts | null = null;
  /** The rolls whose chances have yet to be taken off the meters. */
  private rolls = 0;
  private stakes = NaN;

  constructor(
    readonly damage: Damage,
    /** Those of its latest roll. */
    public facts: TableFacts,
    purpose: string,
  ) {
    const { dice, arena, kit } = damage.source;
    arena.budget.allocate(2);
    this.bands = dice.stream(purpose);
    this.ranges = dice.stream(`${purpose}/range`);
    this.luck = facts.rows.map(({ name }) => dice.meter(`${purpose}/row/${name}`, 'damage'));
    this.rangeLuck = dice.meter(`${purpose}/range`, 'damage');
    this.critRow = facts.rows.findIndex(({ events }) => (events & ON_CRIT) !== 0);
    this.streak = this.critRow < 0 || (kit.partEvents & ON_CRIT) === 0 ? null : dice.critStreak();
    this.counts = new Float64Array(facts.rows.length);
    this.stakes = 0;
    arena.meters.tables.push(this);
  }

  /** Null for a plain hit. */
  roll(facts: TableFacts, stake: number): RowFacts | null {
    if (facts !== this.facts) this.settleLuck();
    this.facts = facts;
    this.rolls++;
    this.stakes += stake;
    const { rows } = facts;
    const roll = this.bands.next();
    if (this.streak !== null) this.streak.add(surpriseOf(rows, this.critRow, roll));
    let to = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      to += row.chance;
      if (roll >= to) continue;
      // A certain row has no luck, and its rounding error must not pass for some.
      if (to < 1 || to !== row.chance) this.luck[index]!.sum += stakeOn(row, 1, stake);
      this.counts[index]!++;
      return row;
    }
    return null;
  }

  /** A roll adds only to the meter of the row that it got. What each row was due comes off here, for many rolls at once. */
  settleLuck(): void {
    if (this.rolls === 0) return;
    const { rows } = this.facts;
    let from = 0;
    for (let index = 0; index < rows.length; index++) {
      const to = Math.min(1, from + rows[index]!.chance);
      if (to - from < 1)
        this.luck[index]!.sum -= (to - from) * stakeOn(rows[index]!, this.rolls, this.stakes);
      from = to;
    }
    this.rolls = this.stakes = 0;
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
export const rollTables = ({ tables, live }: OddsFacts, damage: Damage, stake: number): TableResult => {
  const states = damage.tables!;
  let multiplier = 1;
  let events = ON_HIT;
  for (let index = 0; index < states.length; index++) {
    const state = states[index]!;
    state.latest = null;
    if ((events & ON_MISS) !== 0) continue;
    const table = tables![index]!;
    if (index > 1 || table.rows.length > 8)
      damage.source.arena.spend(1 + costOfSearch(2 * table.rows.length));
    const row = state.roll(table, orOne(stake * multiplier));
    // Chances that read the fight are overwritten for the next roll.
    if (live !== null) state.settleLuck();
    if (row === null) continue;
    state.latest = row;
    multiplier *= row.low === row.high ? row.low : rollRange(state, row, stake * multiplier);
    events = row.events | (row.lands ? events : (events & ~(ON_HIT | ON_CRIT)) | ON_MISS);
  }
  result.multiplier = multiplier;
  result.events = events;
  return result;
};

const rollRange = ({ ranges, rangeLuck }: TableState, { low, high }: RowFacts, stake: number): number => {
  const roll = ranges.next();
  rangeLuck.add(roll - 0.5, (high - low) * stake);
  return low + (high - low) * roll;
};
