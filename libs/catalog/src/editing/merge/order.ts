import { append, movedItems } from '@quintain/model';
import type { Side, Sides } from './sides';

/** Two orders are weighed pair by pair, which takes the square of their length. */
const MOST_WEIGHED = 1_000;

function positionsIn(keys: readonly string[]): Map<string, number> {
  return new Map(keys.map((key, index) => [key, index]));
}

/** Two keys change places if either side made them. Undefined if that leads in a circle. */
function bothOrders({ base, mine, theirs }: Sides<readonly string[]>): readonly string[] | undefined {
  const [inMine, inTheirs] = [positionsIn(mine), positionsIn(theirs)];
  const isAsItWas = (positions: Map<string, number>): boolean =>
    movedItems(base.map((key) => positions.get(key))).size === 0;
  if (isAsItWas(inMine)) return theirs;
  if (isAsItWas(inTheirs) || mine.every((key, index) => key === theirs[index])) return mine;
  if (base.length > MOST_WEIGHED) return undefined;
  const swapped = (first: string, second: string): boolean =>
    [inMine, inTheirs].some((positions) => positions.get(first)! > positions.get(second)!);
  const ranks = base.map(
    (key, index) =>
      base.filter((other, at) => (at < index ? !swapped(other, key) : at > index && swapped(key, other)))
        .length,
  );
  const order = ranks.map((_, rank) => base[ranks.indexOf(rank)]);
  return order.includes(undefined) ? undefined : (order as string[]);
}

/**
 * Every key that either side has. One that a single side has stays behind the key that it follows there, or last if
 * it is last. `decide` is asked if the two sides' moves cannot both be kept.
 */
export function mergeOrder(keys: Sides<readonly string[]>, decide: () => Side): string[] {
  const [inMine, inTheirs] = [new Set(keys.mine), new Set(keys.theirs)];
  const base = keys.base.filter((key) => inMine.has(key) && inTheirs.has(key));
  const shared = new Set(base);
  const sharedOf = (side: Side): string[] => keys[side].filter((key) => shared.has(key));
  const orders = { base, mine: sharedOf('mine'), theirs: sharedOf('theirs') };
  const order = bothOrders(orders) ?? orders[decide()];

  const followers = new Map<string | undefined, string[]>();
  for (const side of ['theirs', 'mine'] as const) {
    let leader: string | undefined;
    for (const key of keys[side]) {
      if (shared.has(key)) leader = key === orders[side].at(-1) ? order.at(-1) : key;
      else append(followers, leader, key);
    }
  }
  return [
    ...new Set([
      ...(followers.get(undefined) ?? []),
      ...order.flatMap((key) => [key, ...(followers.get(key) ?? [])]),
    ]),
  ];
}
