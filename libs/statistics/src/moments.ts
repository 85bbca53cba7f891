/** A count, a mean, and the sum of squared distances from that mean. */
export interface Moments {
  readonly count: number;
  readonly mean: number;
  readonly squares: number;
}

const NO_MOMENTS: Moments = { count: 0, mean: 0, squares: 0 };

/** Sums distances from the first value, so that equal values give exactly that mean and no spread. */
export function momentsOf(values: ArrayLike<number>, count = values.length): Moments {
  if (count === 0) return NO_MOMENTS;
  const first = values[0]!;
  let shifted = 0;
  for (let i = 1; i < count; i++) shifted += values[i]! - first;
  const mean = first + shifted / count;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    const distance = values[i]! - mean;
    squares += distance * distance;
  }
  return { count, mean, squares };
}

/** Chan's update. Its last digits depend on the order of merging, so callers fix that order. */
export function mergeMoments(a: Moments, b: Moments): Moments {
  if (a.count === 0) return b;
  if (b.count === 0) return a;
  const count = a.count + b.count;
  const gap = b.mean - a.mean;
  const weight = b.count / count;
  return {
    count,
    mean: a.mean + gap * weight,
    squares: a.squares + b.squares + gap * gap * a.count * weight,
  };
}

export function standardDeviation({ count, squares }: Moments): number {
  return count < 2 ? 0 : Math.sqrt(squares / (count - 1));
}

export function varianceOfMean({ count, squares }: Moments): number {
  return count < 2 ? 0 : squares / (count - 1) / count;
}
