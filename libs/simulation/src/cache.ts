import { LRUCache } from 'lru-cache';
import type { AskedRange } from './ranges';
import type { RangeTally, Tally } from './tally';

/** Holds tallies by their reuse keys. It may forget any of them: that costs fights, and changes no result. */
export interface TallyCache {
  get(keys: string[]): Promise<Map<string, Tally>>;
  put(entries: [key: string, tally: Tally][]): Promise<void>;
}

/** Enough to carry a race's survivors from one round to the next. */
export function memoryCache(most = 2_000): TallyCache {
  const tallies = new LRUCache<string, Tally>({ max: most });
  return {
    get: async (keys) =>
      new Map(keys.filter((key) => tallies.has(key)).map((key) => [key, tallies.get(key)!])),
    put: async (entries) => entries.forEach(([key, tally]) => tallies.set(key, tally)),
  };
}

/** The tallies that the cache already holds, and what is left of the ranges. */
export async function reuseStored(
  ranges: readonly AskedRange[],
  cache: TallyCache | undefined,
): Promise<{ rangeTallies: RangeTally[]; unmet: AskedRange[] }> {
  const keys = ranges.flatMap(({ reuseKeys }) => reuseKeys);
  const stored = keys.length > 0 ? await cache?.get(keys) : undefined;
  const rangeTallies: RangeTally[] = [];
  const unmet = ranges.flatMap((range) => {
    const tally = range.reuseKeys.map((key) => stored?.get(key)).find((found) => found !== undefined);
    if (!tally) return [range];
    rangeTallies.push({ ask: range.ask, tally, reused: true });
    return tally.to < range.to ? [{ ...range, from: tally.to }] : [];
  });
  return { rangeTallies, unmet };
}
