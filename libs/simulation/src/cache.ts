import { createLRU } from 'lru.min';
import type { Tally } from './tally';

/** Holds tallies by their reuse keys. It may forget any of them: that costs fights, and changes no result. */
export interface TallyCache {
  get(keys: string[]): Promise<Map<string, Tally>>;
  put(entries: [key: string, tally: Tally][]): Promise<void>;
}

/** Enough to carry a race's survivors from one round to the next. */
export function memoryCache(most = 2_000): TallyCache {
  const tallies = createLRU<string, Tally>({ max: most });
  return {
    get: async (keys) =>
      new Map(keys.filter((key) => tallies.has(key)).map((key) => [key, tallies.get(key)!])),
    put: async (entries) => entries.forEach(([key, tally]) => tallies.set(key, tally)),
  };
}
