import { nextLook } from '@quintain/statistics';

/** How many items a study asks about in one turn. */
export const WINDOW = 250;

/**
 * Takes numbered items through rounds of doubling fights, a window at a time. An item that is not carried
 * into the next round is settled. Plain JSON, which grows only with the items that are carried.
 */
export interface Rounds {
  readonly items: number;
  readonly limit: number;
  iterations: number;
  /** The last round's iterations; 0 in the first. */
  resumeAt: number;
  /** This round's items; null for all of them. */
  queue: number[] | null;
  cursor: number;
  carried: [item: number, priority: number][];
}

/** Without `doubling`, there is one round, at the limit. */
export function openRounds(items: number, limit: number, doubling = true): Rounds {
  const iterations = doubling ? nextLook(0, limit) : limit;
  return { items, limit, iterations, resumeAt: 0, queue: null, cursor: 0, carried: [] };
}

export function isLastRound(rounds: Rounds): boolean {
  return rounds.iterations === rounds.limit;
}

/** Items of higher priority come first in the next round. */
export function carry(rounds: Rounds, item: number, priority = 0): void {
  rounds.carried.push([item, priority]);
}

function roundSize({ queue, items }: Rounds): number {
  return queue?.length ?? items;
}

/** The next items to ask about, at `rounds.iterations`. There are none once all are settled. */
export function nextWindow(rounds: Rounds, size = WINDOW): number[] {
  if (rounds.cursor === roundSize(rounds)) {
    rounds.queue = rounds.carried.sort((a, b) => b[1] - a[1]).map(([item]) => item);
    rounds.carried = [];
    rounds.cursor = 0;
    rounds.resumeAt = rounds.iterations;
    rounds.iterations = nextLook(rounds.iterations, rounds.limit);
  }
  const from = rounds.cursor;
  rounds.cursor = Math.min(roundSize(rounds), from + size);
  return Array.from({ length: rounds.cursor - from }, (_, i) => rounds.queue?.[from + i] ?? from + i);
}

/** Progress before and after the window in hand. A round that may not be the last counts as half of what is left. */
export function windowProgress(rounds: Rounds, window: number): [now: number, then: number] {
  let left = 1;
  for (let done = nextLook(0, rounds.limit); done <= rounds.resumeAt; done *= 2) left /= 2;
  const span = isLastRound(rounds) ? left : left / 2;
  const at = (cursor: number): number => 1 - left + (span * cursor) / roundSize(rounds);
  return [at(rounds.cursor - window), at(rounds.cursor)];
}
