import { LRUCache } from 'lru-cache';
import type { Order } from './orders';
import type { Piece, Tally } from './tally';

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

/** The pieces that the cache already holds, and what is left of the orders. */
export async function reuseStored(
  orders: readonly Order[],
  cache: TallyCache | undefined,
): Promise<{ pieces: Piece[]; unmet: Order[] }> {
  const keys = orders.flatMap(({ reuseKeys }) => reuseKeys);
  const stored = keys.length > 0 ? await cache?.get(keys) : undefined;
  const pieces: Piece[] = [];
  const unmet = orders.flatMap((order) => {
    const tally = order.reuseKeys.map((key) => stored?.get(key)).find((found) => found !== undefined);
    if (!tally) return [order];
    pieces.push({ order: order.order, tally, reused: true });
    return tally.to < order.to ? [{ ...order, from: tally.to }] : [];
  });
  return { pieces, unmet };
}
