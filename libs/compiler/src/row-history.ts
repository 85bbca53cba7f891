import type { Row } from './rows';

/** A bound on memory, in rows and facts. What is built from a list of rows counts as some more. */
const ROOM = 2_048;
const SIZE_OF_ENTRY = 32;

/**
 * What was built from earlier lists of rows. Provenance comes back to the same lists, and soonest to those that it
 * comes back to most: the whole build, and that less one source. So the first are kept, for as long as there is room.
 */
export class RowHistory<Built> {
  private readonly entries: { readonly rows: readonly Row[]; readonly built: Built }[] = [];
  private room = ROOM;

  find(wanted: readonly Row[]): Built | undefined {
    return this.entries.find(
      ({ rows }) => rows.length === wanted.length && rows.every((row, at) => row === wanted[at]),
    )?.built;
  }

  /** `facts` is how many it may come to hold. */
  offer(rows: readonly Row[], built: Built, facts: number): void {
    const size = SIZE_OF_ENTRY + rows.length + facts;
    if (size > this.room) return;
    this.room -= size;
    this.entries.push({ rows, built });
  }
}
