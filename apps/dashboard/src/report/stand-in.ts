// In a report there is no service, so its few routes are answered from what the file holds.
import type { Cell, Page, ReportData, SweepDigest } from '@quintain/contracts';

const SORTS: Readonly<Record<string, (cell: Cell) => number | undefined>> = {
  index: ({ index }) => index,
  merit: ({ merit }) => merit,
  difference: ({ vsBaseline }) => vsBaseline?.difference,
};

function pageOf(cells: readonly Cell[], query: URLSearchParams): Page<Cell> {
  const sort = query.get('sort') ?? 'index';
  const keyOf = SORTS[sort] ?? SORTS.index!;
  const sign = query.get('order') === 'desc' ? -1 : 1;
  // As on a service: cells with no figure come last, and best first, those that left a race follow the rest.
  const tier = (cell: Cell): number =>
    keyOf(cell) === undefined ? 2 : Number(sort === 'merit' && sign < 0 && cell.status === 'eliminated');
  const sorted = cells
    .filter((cell) =>
      (['build', 'encounter'] as const).every((name) => (query.get(name) ?? cell[name]) === cell[name]),
    )
    .sort((a, b) => tier(a) - tier(b) || sign * ((keyOf(a) ?? 0) - (keyOf(b) ?? 0)));
  const cursor = Number(query.get('cursor') ?? -1);
  const start =
    sorted.findLastIndex(({ index }) => (sort === 'index' ? index <= cursor : index === cursor)) + 1;
  const end = start + Number(query.get('limit') ?? 100);
  return {
    items: sorted.slice(start, end),
    next: end < sorted.length ? String(sorted[end - 1]!.index) : null,
  };
}

function digestOf(cells: readonly Cell[]): SweepDigest {
  const spans = new Map<string, { build: string; encounter: string; low: number; high: number }>();
  for (const { build, encounter, metric } of cells) {
    if (!metric) continue;
    const key = JSON.stringify([build, encounter]);
    const { low, high } = spans.get(key) ?? { low: Infinity, high: -Infinity };
    spans.set(key, {
      build,
      encounter,
      low: Math.min(low, metric.value),
      high: Math.max(high, metric.value),
    });
  }
  const moved = ({ low, high }: { low: number; high: number }): number => (high - low) / Math.max(-low, high);
  const movers = [...spans.values()]
    .filter(({ low, high }) => low < high)
    .sort((a, b) => moved(b) - moved(a));
  return { held: cells.length, movers };
}

function answerTo({ subject, outlines }: ReportData, address: string): unknown {
  const { pathname, searchParams: query } = new URL(address, 'http://report');
  const [, , collection, id, part] = pathname.split('/');
  if (collection === 'content' && part === 'outline') return outlines.find(({ content }) => content === id);
  if (subject.kind !== 'work' || id !== subject.work.id) return undefined;
  if (collection === 'work') return subject.work;
  if (!subject.sweep) return undefined;
  const { layout, cells } = subject.sweep;
  if (part === 'layout') return layout;
  if (part === 'digest') return digestOf(cells);
  if (part === 'cells') return pageOf(cells, query);
  const metrics = new Map(cells.map(({ index, metric }) => [index, metric?.value]));
  const from = Number(query.get('from'));
  return {
    values: Array.from({ length: Number(query.get('count')) }, (_, step) => metrics.get(from + step) ?? null),
  };
}

export function standInForService(data: ReportData): void {
  window.fetch = async (address) => {
    const answer = answerTo(data, address as string);
    return answer === undefined
      ? Response.json({ detail: 'A report does not hold this.' }, { status: 404 })
      : Response.json(answer);
  };
}
