import type { Moments } from './moments';

export const LANE_COUNT = 64;

/** Sums by label mod 64: all that is kept of single values, and enough to pair two runs. */
export interface Lanes {
  readonly sums: readonly number[];
  readonly counts: readonly number[];
}

export const NO_LANES: readonly number[] = Array.from({ length: LANE_COUNT }, () => 0);

export function lanesOf(values: ArrayLike<number>, labels: ArrayLike<number>, count: number): Lanes {
  const sums = NO_LANES.slice();
  const counts = NO_LANES.slice();
  for (let i = 0; i < count; i++) {
    const lane = labels[i]! % LANE_COUNT;
    sums[lane]! += values[i]!;
    counts[lane]!++;
  }
  return { sums, counts };
}

export function mergeLanes(a: Lanes, b: Lanes): Lanes {
  return {
    sums: a.sums.map((sum, lane) => sum + b.sums[lane]!),
    counts: a.counts.map((count, lane) => count + b.counts[lane]!),
  };
}

/** How far each lane pulls the mean. Lanes may hold unequal counts, as when only some fights are won. */
export function laneInfluences({ sums, counts }: Lanes, { count, mean, squares }: Moments): number[] {
  return sums.map((sum, lane) => (squares === 0 ? 0 : (sum - mean * counts[lane]!) / count));
}
