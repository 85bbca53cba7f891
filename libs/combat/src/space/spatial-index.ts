// Narrows a search of a crowd to those in a square. The crowd's ground is cut into strips each way, and each strip has
// the set of all who stand in it or before it. Two sets then give any band, a word of 32 actors at a time, and in
// order of appearance.
import type { Subunits } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { wordOf } from '../actors/actor-set';
import type { Side } from '../actors/side';

const STRIPS = 32;
/** Building it costs about as much as this many plain searches, so it waits until as many have come without a move. */
const SEARCHES_TO_REPAY = 3;
/** A smaller crowd is searched faster without it. */
export const CROWD = 24;

class Axis {
  private origin: Subunits = NaN;
  private stripsPerSubunit = NaN;
  /** A set for before the first strip, which is empty, and then one for each strip. */
  readonly sets: Int32Array;

  constructor(private readonly words: number) {
    this.sets = new Int32Array((STRIPS + 1) * words);
  }

  build(crowd: readonly Actor[], placeOf: (actor: Actor) => Subunits): void {
    const { sets, words } = this;
    let least = Infinity;
    let most = -Infinity;
    for (const actor of crowd) {
      least = Math.min(least, placeOf(actor));
      most = Math.max(most, placeOf(actor));
    }
    this.origin = least;
    this.stripsPerSubunit = STRIPS / Math.max(1, most - least);
    sets.fill(0);
    for (const actor of crowd) sets[this.through(placeOf(actor)) + wordOf(actor)]! |= 1 << actor.order;
    for (let at = words; at < sets.length; at++) sets[at]! |= sets[at - words]!;
  }

  /** Where the set starts of those before the strip of this place. */
  before(place: Subunits): number {
    const strip = Math.floor((place - this.origin) * this.stripsPerSubunit);
    return (Math.max(0, Math.min(STRIPS - 1, strip)) | 0) * this.words;
  }

  /** The same, with that strip. */
  through(place: Subunits): number {
    return this.before(place) + this.words;
  }
}

const xOf = ({ x }: Actor): Subunits => x;
const yOf = ({ y }: Actor): Subunits => y;

export class SpatialIndex {
  /** Since anyone of its side last moved or appeared. Deaths need not be told. */
  searches = 0;
  private readonly across: Axis;
  private readonly along: Axis;
  private readonly found: Int32Array;

  constructor(words: number) {
    this.across = new Axis(words);
    this.along = new Axis(words);
    this.found = new Int32Array(words);
  }

  /** Counts a search, and says whether the index can serve it. */
  isReady(side: Side): boolean {
    if (++this.searches < SEARCHES_TO_REPAY) return false;
    if (this.searches > SEARCHES_TO_REPAY) return true;
    this.across.build(side.living, xOf);
    this.along.build(side.living, yOf);
    return true;
  }

  /** Of the living, all that may be within `reach`, and few others. The answer is overwritten by the next. */
  around({ x, y }: Actor, reach: Subunits, living: Int32Array): Int32Array {
    const { across, along, found } = this;
    const columns = across.sets;
    const rows = along.sets;
    const west = across.before(x - reach);
    const east = across.through(x + reach);
    const south = along.before(y - reach);
    const north = along.through(y + reach);
    for (let word = 0; word < found.length; word++) {
      const band = columns[east + word]! & ~columns[west + word]!;
      found[word] = living[word]! & band & rows[north + word]! & ~rows[south + word]!;
    }
    return found;
  }
}
