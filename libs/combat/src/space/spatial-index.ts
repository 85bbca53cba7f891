// Narrows a search of a crowd to those in a square. The crowd's ground is cut into a grid of cells, and each row has a
// bit for each cell in which someone is still to be had. So a search passes over the empty and the claimed at once.
import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { ActorSet, lowestOrder } from '../actors/actor-set';
import type { Side } from '../actors/side';

/** Each way, and the bits of a word. */
const CELLS = 32;
/** Building it costs about as much as this many plain searches, so it waits until as many have come without a move. */
const SEARCHES_TO_REPAY = 3;
/** A smaller crowd is searched faster without it. */
export const CROWD = 32;

export class SpatialIndex {
  /** Since anyone of its side last moved or appeared. Deaths need not be told. */
  searches = 0;
  /** About as far as a search must go to find a few. */
  spacing: Subunits = NaN;
  private west: Subunits = NaN;
  private south: Subunits = NaN;
  private cellsPerSubunit = NaN;
  /** Those in a cell are linked by their order of appearance, and -1 ends the list. */
  private readonly firstInCell = new Int16Array(CELLS * CELLS);
  private readonly nextInCell: Int16Array;
  /** By row: the cells that have anyone, and those that may have someone who is not among `claims`. */
  private readonly occupied = new Int32Array(CELLS);
  private readonly open = new Int32Array(CELLS);
  private claims: ActorSet | null = null;
  private claimsRound = 0;
  private readonly found: ActorSet;

  constructor(actors: number) {
    this.nextInCell = new Int16Array(actors);
    this.found = new ActorSet(actors);
  }

  /** Counts a search, and says whether the index can serve it. */
  isReady(side: Side): boolean {
    if (++this.searches === SEARCHES_TO_REPAY) this.build(side.living);
    return this.searches >= SEARCHES_TO_REPAY;
  }

  /** Of the living and unclaimed, all that may be within `reach`, and few others. The answer is overwritten by the next. */
  around({ x, y, arena }: Actor, reach: Subunits, living: ActorSet, claims: ActorSet): ActorSet {
    const { open, found, firstInCell, nextInCell } = this;
    if (claims !== this.claims || claims.round !== this.claimsRound) this.reopen(claims);
    found.clear();
    const columns =
      (-1 << this.cellOf(x - reach - this.west)) & (-1 >>> (31 - this.cellOf(x + reach - this.west)));
    const lastRow = this.cellOf(y + reach - this.south);
    let seen = 0;
    for (let row = this.cellOf(y - reach - this.south); row <= lastRow; row++) {
      for (let cells = open[row]! & columns; cells !== 0; cells &= (cells - 1) | 0) {
        const cell = lowestOrder(row, cells);
        let isOpen = false;
        for (let order = firstInCell[cell]!; order >= 0; order = nextInCell[order]!, seen++) {
          if (claims.has(order) || !living.has(order)) continue;
          found.add(order);
          isOpen = true;
        }
        if (!isOpen) open[row]! &= ~(1 << cell);
      }
    }
    arena.events += seen >> 3;
    return found;
  }

  private cellOf(offset: Subunits): number {
    return Math.max(0, Math.min(CELLS - 1, offset * this.cellsPerSubunit)) | 0;
  }

  private reopen(claims: ActorSet): void {
    this.claims = claims;
    this.claimsRound = claims.round;
    for (let row = 0; row < CELLS; row++) this.open[row] = this.occupied[row]!;
  }

  private build(crowd: readonly Actor[]): void {
    const { occupied, firstInCell, nextInCell } = this;
    let [west, east, south, north] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const { x, y } of crowd) {
      west = Math.min(west, x);
      east = Math.max(east, x);
      south = Math.min(south, y);
      north = Math.max(north, y);
    }
    const width = Math.max(1, east - west, north - south);
    this.west = west;
    this.south = south;
    this.cellsPerSubunit = CELLS / width;
    this.spacing = width * Math.max(1 / CELLS, 1 / Math.sqrt(crowd.length));
    this.claims = null;
    occupied.fill(0);
    for (const { x, y, order } of crowd) {
      const row = this.cellOf(y - south);
      const cell = row * CELLS + this.cellOf(x - west);
      nextInCell[order] = (occupied[row]! & (1 << cell)) === 0 ? -1 : firstInCell[cell]!;
      firstInCell[cell] = order;
      occupied[row]! |= 1 << cell;
    }
  }
}
