// A hit table is one roll against consecutive bands. What its rows leave of 100% is a plain hit.
import { isClearlyLess } from '../amounts';
import { costOfSearch } from '../budget';
import { ON_CRIT, ON_HIT, ON_MISS, type OddsFacts, type RowFacts, type TableFacts } from '../facts';
import { orToken, TOKEN_STAKE, type LuckMeter } from '../luck-meters';
import type { Stream } from '../random';
import type { Damage } from './damage';

/** What rode on a row, over this many rolls with these stakes in all. */
const stakeOn = ({ low, high }: RowFacts, rolls: number, stakes: number): number => {
  return low + high === 2 ? rolls * TOKEN_STAKE : stakes * ((low + high) / 2 - 1);
};

/** How often a row comes up, if those before it have this much in all: the bands stop at 100%. */
export const chanceAfter = (earlier: number, { chance }: RowFacts): number => {
  return isClearlyLess(earlier, 1) ? Math.max(0, Math.min(chance, 1 - earlier)) : 0;
};

/** One row's share of a table's rolls. */
class Band {
  /** It takes the rolls below this that no earlier band took. */
  edge = NaN;
  chance = NaN;
  /** What it has got since its table's luck was last settled. */
  rolls = 0;
  stakes = NaN;

  constructor(
    public row: RowFacts,
    readonly luck: LuckMeter,
    readonly next: Band | null,
  ) {
    this.stakes = 0;
  }
}

/** One part's luck and counts for one table. */
export class TableState {
  private readonly draws: Stream;
  private readonly ranges: Stream;
  /** Linked in the order of the rows. */
  private readonly first: Band | null;
  private readonly rangeLuck: LuckMeter;
  /** The events that some proc may wait for. */
  private readonly heard: number;
  /** By row, up to the latest `settleLuck`. */
  readonly counts: Float64Array;
  /** The row of the latest roll, or null. */
  latest: RowFacts | null = null;
  /** Of the latest roll: the row that is a crit, if there is one, and how often it comes up. */
  private critRow: RowFacts | undefined = undefined;
  private critChance = NaN;
  /** A roll from here up is a plain hit. */
  private lastEdge = NaN;
  /** Since its luck was last settled. */
  private rolls = 0;
  private stakes = NaN;

  /** `sizeLuck` is the meter of the part's own roll for damage. */
  constructor(
    readonly damage: Damage,
    /** Those of its latest roll. */
    public facts: TableFacts,
    purpose: string,
    private readonly sizeLuck: LuckMeter,
  ) {
    const { dice, arena, kit } = damage.source;
    arena.budget.allocate(2);
    this.draws = dice.stream(purpose);
    this.ranges = dice.stream(`${purpose}/range`);
    this.first = facts.rows.reduceRight<Band | null>(
      (next, row) => new Band(row, dice.meter(`${purpose}/row/${row.name}`, 'damage'), next),
      null,
    );
    this.rangeLuck = dice.meter(`${purpose}/range`, 'damage');
    this.heard = ON_CRIT | kit.partEvents | arena.meters.luck.heardByVictims;
    this.counts = new Float64Array(facts.rows.length);
    this.stakes = 0;
    arena.meters.tables.push(this);
  }

  /** Null for a plain hit. */
  roll(facts: TableFacts, stake: number): RowFacts | null {
    if (facts !== this.facts || this.rolls === 0) this.takeUp(facts);
    this.rolls++;
    this.stakes += stake;
    const roll = this.draws.next();
    if (roll >= this.lastEdge) return null;
    let band = this.first!;
    while (roll >= band.edge) band = band.next!;
    band.rolls++;
    band.stakes += stake;
    return band.row;
  }

  rollRange(row: RowFacts, stake: number): number {
    const { low, high } = row;
    const roll = this.ranges.next();
    (this.onlyShrinks(row) ? this.sizeLuck : this.rangeLuck).add(roll - 0.5, (high - low) * stake);
    return low + (high - low) * roll;
  }

  /** For its latest roll: whether that was a crit, less the chance that it would be. */
  get critSurprise(): number {
    return +(this.latest === this.critRow) - this.critChance;
  }

  /** For its latest roll: the share of the hit that it left, less what it leaves on average. */
  get sizeSurprise(): number {
    let surprise = 0;
    for (let band = this.first; band !== null; band = band.next) {
      const { row, chance } = band;
      if (this.onlyShrinks(row)) surprise += (+(this.latest === row) - chance) * stakeOn(row, 1, 1);
    }
    return surprise;
  }

  /** Meters what each row got, less what it was due, for many rolls at once. */
  settleLuck(): void {
    const { rolls, stakes } = this;
    if (rolls === 0) return;
    for (let band = this.first, index = 0; band !== null; band = band.next, index++) {
      const { row, chance } = band;
      const meter = this.onlyShrinks(row) ? this.sizeLuck : band.luck;
      meter.sum += stakeOn(row, band.rolls - chance * rolls, band.stakes - chance * stakes);
      this.counts[index]! += band.rolls;
      band.rolls = band.stakes = 0;
    }
    this.rolls = this.stakes = 0;
  }

  private takeUp(facts: TableFacts): void {
    // Whether equal facts are the same object depends on earlier fights, and must not move a sum's last digits.
    if (this.rolls > 0 && !this.hasRows(facts.rows)) this.settleLuck();
    this.facts = facts;
    this.critRow = undefined;
    this.critChance = 0;
    let edge = 0;
    for (let band = this.first, index = 0; band !== null; band = band.next, index++) {
      const row = (band.row = facts.rows[index]!);
      band.chance = chanceAfter(edge, row);
      band.edge = edge += row.chance;
      if ((row.events & ON_CRIT) === 0) continue;
      this.critRow = row;
      this.critChance = band.chance;
    }
    this.lastEdge = edge;
  }

  private hasRows(rows: readonly RowFacts[]): boolean {
    for (let band = this.first, index = 0; band !== null; band = band.next, index++) {
      const { chance, low, high } = rows[index]!;
      if (chance !== band.row.chance || low !== band.row.low || high !== band.row.high) return false;
    }
    return true;
  }

  /** A row that only makes the hit smaller is as bad as a low roll for damage. Fewer meters make a sharper fit. */
  private onlyShrinks({ lands, high, events }: RowFacts): boolean {
    return high < 1 && lands && (events & this.heard) === 0;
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
    const row = state.roll(table, orToken(stake * multiplier));
    // Chances that read the fight are overwritten for the next roll.
    if (live !== null) state.settleLuck();
    if (row === null) continue;
    state.latest = row;
    multiplier *= row.low === row.high ? row.low : state.rollRange(row, stake * multiplier);
    events = row.events | (row.lands ? events : (events & ~(ON_HIT | ON_CRIT)) | ON_MISS);
  }
  result.multiplier = multiplier;
  result.events = events;
  return result;
};
