import type { CellPageQuery } from '@quintain/contracts';
import type { CellStore } from '@quintain/store';
import { cellsToCsv } from '@quintain/studies';

const CELLS_AT_ONCE = 500;

/** Every matching cell, a page at a time. A sweep that has no result yet takes its axes from a cell. */
export async function* cellCsv(
  store: CellStore,
  workId: string,
  query: CellPageQuery,
  knownAxes: readonly string[] | undefined,
): AsyncGenerator<string> {
  const pageQuery = { ...query, limit: CELLS_AT_ONCE };
  let page = await store.page(workId, pageQuery);
  const axes = knownAxes ?? Object.keys(page.items[0]?.values ?? {});
  yield cellsToCsv(page.items, axes);
  while (page.next !== null) {
    page = await store.page(workId, { ...pageQuery, cursor: page.next });
    yield cellsToCsv(page.items, axes, { header: false });
  }
}
