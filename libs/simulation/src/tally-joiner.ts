import { joinTallies, type RangeTally, type Tally } from './tally';

/** Joins tallies as soon as their ranges meet, so that a long ask takes no more memory than a short one. */
export class TallyJoiner {
  private readonly byAsk = new Map<number, Tally[]>();

  get rangeTallies(): RangeTally[] {
    return [...this.byAsk].flatMap(([ask, tallies]) =>
      tallies.map((tally) => ({ ask, tally, reused: false })),
    );
  }

  add({ ask, tally }: RangeTally): void {
    const apart: Tally[] = [];
    let joined = tally;
    for (const other of this.byAsk.get(ask) ?? []) {
      if (other.to === joined.from) joined = joinTallies(other, joined);
      else if (joined.to === other.from) joined = joinTallies(joined, other);
      else apart.push(other);
    }
    this.byAsk.set(ask, [...apart, joined]);
  }
}
