// A hit table is one roll against consecutive bands. What its rows leave of 100% is a plain hit.
import { costOfSearch } from '../budget';
import { ON_CRIT, ON_HIT, ON_MISS, type OddsFacts, type RowFacts, type TableFacts } from '../facts';
import { orOne, type LuckMeter } from '../meters';
import type { Stream } from '../random';
import type { Damage } from './damage';

/** What rode on a row, over this many rolls with these stakes in all. */
const stakeOn = ({ low, high }: RowFacts, rolls: number, stakes: number): number => {
  return low + high === 2 ? rolls : stakes * ((low + high) / 2 - 1);
};

/** How often a row comes up, if those before it have this much in all: the bands stop at 100%. */
export const chanceAfter = (earlier: number, { chance }: RowFacts): number => {
  return Math.max(0, Math.min(chance, 1 - earlier));
};

/** One part's luck and counts for one table. */
export class TableState {
  readonly bands: Stream;
  readonly ranges: Stream;
  /** By row. */
  private readonly luck: readonly LuckMeter[];
  readonly rangeLuck: LuckMeter;
  /** -1 if it has none. */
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
    const { dice, arena } = damage.source;
    arena.budget.allocate(2);
    this.bands = dice.stream(purpose);
    this.ranges = dice.stream(`${purpose}/range`);
    this.luck = facts.rows.map(({ name }) => dice.meter(`${purpose}/row/${name}`, 'damage'));
    this.rangeLuck = dice.meter(`${purpose}/range`, 'damage');
    this.critRow = facts.rows.findIndex(({ events }) => (events & ON_CRIT) !== 0);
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
    let to = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      to += row.chance;
      if (roll >= to) continue;
      // A certain row has no luck, and its rounding error must not pass for some.
      if (row.chance < 1) this.luck[index]!.sum += stakeOn(row, 1, stake);
      this.counts[index]!++;
      return row;
    }
    return null;
  }

  /** For its latest roll: whether that was a crit, less the chance that it would be. */
  get critSurprise(): number {
    const { critRow, facts } = this;
    if (critRow < 0) return 0;
    let earlier = 0;
    for (let index = 0; index < critRow; index++) earlier += facts.rows[index]!.chance;
    const row = facts.rows[critRow]!;
    return (this.latest === row ? 1 : 0) - chanceAfter(earlier, row);
  }

  /** A roll adds only to the meter of the row that it got. What each row was due comes off here, for many rolls at once. */
  settleLuck(): void {
    if (this.rolls === 0) return;
    const { rows } = this.facts;
    let earlier = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      if (row.chance < 1)
        this.luck[index]!.sum -= chanceAfter(earlier, row) * stakeOn(row, this.rolls, this.stakes);
      earlier += row.chance;
    }
    this.rolls = this.stakes = 0;
  }
}

/** What the tables made of a hit. */
export class TableResult {
  /** 0 if it did not land. */
  multiplier = NaN;
  events = 0;
  /** How many of them were rolled. */
  rolled = 0;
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
    result.rolled = index + 1;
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

export const critSurprise = ({ tables }: Damage, { rolled }: TableResult): number => {
  let surprise = 0;
  for (let index = 0; index < rolled; index++) surprise += tables![index]!.critSurprise;
  return surprise;
};

const rollRange = ({ ranges, rangeLuck }: TableState, { low, high }: RowFacts, stake: number): number => {
  const roll = ranges.next();
  rangeLuck.add(roll - 0.5, (high - low) * stake);
  return low + (high - low) * roll;
};
