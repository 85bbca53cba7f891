import { joinTallies, type Piece, type Tally } from './tally';

/** Fought pieces, joined as soon as they meet, so that a long order takes no more memory than a short one. */
export class PiecePile {
  private readonly byOrder = new Map<number, Tally[]>();

  get pieces(): Piece[] {
    return [...this.byOrder].flatMap(([order, tallies]) =>
      tallies.map((tally) => ({ order, tally, reused: false })),
    );
  }

  add({ order, tally }: Piece): void {
    const apart: Tally[] = [];
    let joined = tally;
    for (const other of this.byOrder.get(order) ?? []) {
      if (other.to === joined.from) joined = joinTallies(other, joined);
      else if (joined.to === other.from) joined = joinTallies(joined, other);
      else apart.push(other);
    }
    this.byOrder.set(order, [...apart, joined]);
  }
}
