import { count, type Figure } from './benchmark';
import { quantile } from './fleet';
import type { Stock } from './stock';

/** How long one route or view took on the small stock and on the large one. */
export interface Timing {
  readonly name: string;
  readonly smallSeconds: number;
  readonly largeSeconds: number;
}

const NAMED = 4;

/** Takes the medians of rounds that alternate, so that a slow spell of the machine falls on both. */
export async function timeOnBoth(
  name: string,
  stocks: readonly [small: Stock, large: Stock],
  rounds: number,
  secondsOn: (stock: Stock) => Promise<number>,
): Promise<Timing> {
  const [small, large]: [number[], number[]] = [[], []];
  while (large.length < rounds) {
    small.push(await secondsOn(stocks[0]));
    large.push(await secondsOn(stocks[1]));
  }
  return { name, smallSeconds: quantile(small, 0.5), largeSeconds: quantile(large, 0.5) };
}

function worstBy(
  timings: readonly Timing[],
  score: (timing: Timing) => number,
): { value: number; from: string } {
  const worst = timings.toSorted((a, b) => score(b) - score(a)).slice(0, NAMED);
  const lines = worst.map(
    ({ name, smallSeconds, largeSeconds }) =>
      `${name}: ${count(1000 * smallSeconds)} and ${count(1000 * largeSeconds)} ms`,
  );
  return { value: score(worst[0]!), from: lines.join('\n    ') };
}

/** The steepest and the slowest. `what` is plural. */
export function growthFigures(what: string, timings: readonly Timing[]): Figure[] {
  const all = `${timings.length} ${what}`;
  return [
    {
      what: `steepest of ${all}, at ten times the size`,
      unit: 'times',
      atMost: 12,
      ...worstBy(timings, ({ smallSeconds, largeSeconds }) => largeSeconds / smallSeconds),
    },
    {
      what: `slowest of ${all}, in ms`,
      unit: 'count',
      ...worstBy(timings, ({ largeSeconds }) => 1000 * largeSeconds),
    },
  ];
}
