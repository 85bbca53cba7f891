// Narrows a search of a crowd to those nearby. The crowd's ground is cut into a grid of cells, and each row has a
// bit for each cell in which someone is still to be had. So a search passes over the empty and the claimed at once.
import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { lowestOrder, wordOf, type ActorSet } from '../actors/actor-set';
import type { Side } from '../actors/side';
import type { Arena } from '../arena';
import { DISTANCE_SLACK, isNearer } from '../amounts';

/** Each way, and the bits of a word. */
const CELLS = 32;
/** Building it costs about as much as this many plain searches, so it waits until as many have come without a move. */
const SEARCHES_TO_REPAY = 3;
/** So that no cell is left out that has someone on the edge, or one who ties with them. */
const MARGIN: Subunits = 2 * DISTANCE_SLACK;
/** A smaller side is searched faster by looking at each of it. */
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
  /** Each one's x and y, and its arrival, so that a search touches only the actors that it finds. */
  private readonly places: Float64Array;
  private readonly arrivals: Int32Array;
  /** By row: the cells that have anyone, and those that may have someone who is not among `claims`. */
  private readonly occupied = new Int32Array(CELLS);
  private readonly open = new Int32Array(CELLS);
  private claims: ActorSet | null = null;
  private claimsRound = 0;
  /** Puts what a search finds in order: a bit for each. It is empty between searches. */
  private readonly found: Int32Array;
  /** Shifts a word of that to its group, of which there are at most 32. */
  private readonly groupShift: number;

  constructor(
    private readonly living: ActorSet,
    actors: number,
  ) {
    this.nextInCell = new Int16Array(actors);
    this.places = new Float64Array(2 * actors);
    this.arrivals = new Int32Array(actors);
    this.found = new Int32Array(living.words.length);
    this.groupShift = 32 - Math.clz32(wordOf(actors) >> 5);
  }

  /** Counts a search, and says whether the index can serve it. */
  isReady(side: Side): boolean {
    if (++this.searches === SEARCHES_TO_REPAY) this.build(side.living);
    return this.searches >= SEARCHES_TO_REPAY;
  }

  /** Claims the living and unclaimed within `reach`, and pushes them on the arena's victims by their `order`. */
  claim({ x, y, arena }: Actor, reach: Subunits, claims: ActorSet): void {
    const { found, firstInCell, nextInCell, living, places } = this;
    const open = this.openFor(claims);
    const columns = this.columnsNear(x, reach);
    const lastRow = this.rowOf(y + reach + MARGIN);
    let groups = 0;
    let seen = 0;
    for (let row = this.rowOf(y - reach - MARGIN); row <= lastRow; row++) {
      for (let cells = open[row]! & columns; cells !== 0; cells &= (cells - 1) | 0) {
        const cell = lowestOrder(row, cells);
        // These are 0 or 1, since the processor could not predict branches on them.
        let isOpen = 0;
        for (let order = firstInCell[cell]!; order >= 0; order = nextInCell[order]!, seen++) {
          const word = wordOf(order);
          const across = places[2 * order]! - x;
          const up = places[2 * order + 1]! - y;
          const isFree = ((living.words[word]! & ~claims.words[word]!) >> order) & 1;
          const isFound = isFree & +(across * across + up * up <= reach * reach);
          found[word]! |= isFound << order;
          groups |= isFound << (word >> this.groupShift);
          isOpen |= isFree ^ isFound;
        }
        open[row]! &= ~((isOpen ^ 1) << cell);
      }
    }
    arena.events += seen >> 3;
    this.claimFound(groups, claims, arena);
  }

  private claimFound(groups: number, claims: ActorSet, { actors, victims }: Arena): void {
    const { found, groupShift } = this;
    for (let left = groups; left !== 0; left &= (left - 1) | 0) {
      const group = lowestOrder(0, left);
      const end = Math.min(found.length, (group + 1) << groupShift);
      for (let word = group << groupShift; word < end; word++) {
        for (let bits = found[word]!; bits !== 0; bits &= (bits - 1) | 0) {
          const order = lowestOrder(word, bits);
          claims.add(order);
          victims.push(actors[order]!);
        }
        found[word] = 0;
      }
    }
  }

  /** Of the living and unclaimed within `range`, the nearest of those in the square of `reach`, and of a few others. */
  nearest({ x, y, arena }: Actor, reach: Subunits, range: Subunits, claims: ActorSet): Actor | null {
    const { firstInCell, nextInCell, living, places, arrivals } = this;
    const open = this.openFor(claims);
    const columns = this.columnsNear(x, reach);
    const lastRow = this.rowOf(y + reach + MARGIN);
    let least = range * range;
    let found = -1;
    let seen = 0;
    for (let row = this.rowOf(y - reach - MARGIN); row <= lastRow; row++) {
      for (let cells = open[row]! & columns; cells !== 0; cells &= (cells - 1) | 0) {
        const cell = lowestOrder(row, cells);
        let isOpen = false;
        for (let order = firstInCell[cell]!; order >= 0; order = nextInCell[order]!, seen++) {
          if (claims.has(order) || !living.has(order)) continue;
          isOpen = true;
          const across = places[2 * order]! - x;
          const up = places[2 * order + 1]! - y;
          const squared = across * across + up * up;
          if (!isNearer(squared, least, found < 0 || arrivals[order]! < arrivals[found]!)) continue;
          least = squared;
          found = order;
        }
        if (!isOpen) open[row]! &= ~(1 << cell);
      }
    }
    arena.events += seen >> 3;
    return found < 0 ? null : arena.actors[found]!;
  }

  private columnsNear(x: Subunits, reach: Subunits): number {
    const offset = x - this.west;
    return (
      (-1 << this.cellOf(offset - reach - MARGIN)) & (-1 >>> (31 - this.cellOf(offset + reach + MARGIN)))
    );
  }

  private rowOf(y: Subunits): number {
    return this.cellOf(y - this.south);
  }

  private cellOf(offset: Subunits): number {
    return Math.max(0, Math.min(CELLS - 1, offset * this.cellsPerSubunit)) | 0;
  }

  private openFor(claims: ActorSet): Int32Array {
    const { open } = this;
    if (claims === this.claims && claims.round === this.claimsRound) return open;
    this.claims = claims;
    this.claimsRound = claims.round;
    for (let row = 0; row < CELLS; row++) open[row] = this.occupied[row]!;
    return open;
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
    for (const { x, y, order, arrival } of crowd) {
      const row = this.rowOf(y);
      const cell = row * CELLS + this.cellOf(x - west);
      nextInCell[order] = (occupied[row]! & (1 << cell)) === 0 ? -1 : firstInCell[cell]!;
      firstInCell[cell] = order;
      this.arrivals[order] = arrival;
      this.places[2 * order] = x;
      this.places[2 * order + 1] = y;
      occupied[row]! |= 1 << cell;
    }
  }
}
