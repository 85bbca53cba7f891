import type { Cell, CellQuery } from '@quintain/contracts';

const SORT_VALUES: Readonly<Record<CellQuery['sort'], (cell: Cell) => number | null | undefined>> = {
  index: (cell) => cell.index,
  merit: (cell) => cell.merit,
  metric: (cell) => cell.metric?.value,
  dps: (cell) => cell.dps?.mean,
  winRate: (cell) => cell.winRate,
  difference: (cell) => cell.vsBaseline?.difference,
};

/** What a query should give. Cells with no such figure come last in either order, and ties go by index. */
export function selectCells(cells: readonly Cell[], query: Partial<CellQuery>): Cell[] {
  const sign = query.order === 'desc' ? -1 : 1;
  const rank = (cell: Cell): number =>
    sign * (SORT_VALUES[query.sort ?? 'index'](cell) ?? sign * Number.MAX_VALUE);
  const filters = (['build', 'encounter', 'status'] as const).filter((field) => query[field] !== undefined);
  const isBestFirst = query.sort === 'merit' && query.order === 'desc';
  const tier = (cell: Cell): number => Number(isBestFirst && cell.status !== 'done');
  return cells
    .filter((cell) => filters.every((field) => cell[field] === query[field]))
    .sort((a, b) => tier(a) - tier(b) || rank(a) - rank(b) || a.index - b.index);
}
