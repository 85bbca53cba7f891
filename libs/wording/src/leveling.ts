import type { Cell } from '@quintain/contracts';

export interface GearChange {
  readonly cell: Cell;
  /** The sources put on and taken off since the cell before. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

/** For each of one build's cells along an axis of levels. One that could not be fought changes nothing. */
export function gearChanges(cells: readonly Cell[]): GearChange[] {
  let worn: readonly string[] | undefined;
  return cells.map((cell) => {
    const now = cell.gear ?? worn;
    const before = worn ?? now;
    worn = now;
    const only = (these: typeof worn = [], others: typeof worn = []): string[] =>
      these.filter((id) => !others.includes(id));
    return { cell, added: only(now, before), removed: only(before, now) };
  });
}
