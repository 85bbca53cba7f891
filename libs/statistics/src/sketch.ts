/**
 * Sparse counts of values that are not negative, keyed by a double's exponent and top nine mantissa bits.
 * A bucket's middle is within 0.1% of all that it holds. Sketches merge exactly, however they are grouped.
 */
export interface Sketch {
  /** Ascending, and never empty. */
  readonly keys: readonly number[];
  readonly counts: readonly number[];
  /** The lowest label that fell in each bucket. */
  readonly labels: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly minLabel: number;
  readonly maxLabel: number;
}

const DROPPED_BITS = 11;
const bits = new DataView(new ArrayBuffer(8));

function keyOf(value: number): number {
  bits.setFloat64(0, value);
  return (bits.getUint32(0) & 0x7fffffff) >>> DROPPED_BITS;
}

export function bucketFloor(key: number): number {
  bits.setUint32(0, key << DROPPED_BITS);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Takes values in the order of their labels. */
export class SketchBuilder {
  private readonly buckets = new Map<number, { count: number; label: number }>();
  private lastValue = NaN;
  private lastBucket = { count: 0, label: 0 };
  private min = Infinity;
  private max = -Infinity;
  private minLabel = 0;
  private maxLabel = 0;

  add(value: number, label: number): void {
    // Many series are the same in every trial.
    if (value === this.lastValue) {
      this.lastBucket.count++;
      return;
    }
    const key = keyOf(value);
    let bucket = this.buckets.get(key);
    if (bucket) bucket.count++;
    else this.buckets.set(key, (bucket = { count: 1, label }));
    this.lastValue = value;
    this.lastBucket = bucket;
    if (value < this.min) {
      this.min = value;
      this.minLabel = label;
    }
    if (value > this.max) {
      this.max = value;
      this.maxLabel = label;
    }
  }

  build(): Sketch | undefined {
    if (this.buckets.size === 0) return undefined;
    const keys = [...this.buckets.keys()].sort((a, b) => a - b);
    const buckets = keys.map((key) => this.buckets.get(key)!);
    const { min, max, minLabel, maxLabel } = this;
    const counts = buckets.map(({ count }) => count);
    return { keys, counts, labels: buckets.map(({ label }) => label), min, max, minLabel, maxLabel };
  }
}

/** All of `earlier`'s labels are below `later`'s. */
export function mergeSketches(earlier: Sketch, later: Sketch): Sketch {
  const keys: number[] = [];
  const counts: number[] = [];
  const labels: number[] = [];
  for (let i = 0, j = 0; i < earlier.keys.length || j < later.keys.length;) {
    const key = Math.min(earlier.keys[i] ?? Infinity, later.keys[j] ?? Infinity);
    const inEarlier = earlier.keys[i] === key;
    keys.push(key);
    labels.push(inEarlier ? earlier.labels[i]! : later.labels[j]!);
    counts.push((inEarlier ? earlier.counts[i++]! : 0) + (later.keys[j] === key ? later.counts[j++]! : 0));
  }
  const { min, minLabel } = later.min < earlier.min ? later : earlier;
  const { max, maxLabel } = later.max > earlier.max ? later : earlier;
  return { keys, counts, labels, min, max, minLabel, maxLabel };
}

export function sketchCount(sketch: Sketch): number {
  return sketch.counts.reduce((sum, count) => sum + count, 0);
}

interface Bucket {
  readonly low: number;
  readonly middle: number;
  readonly high: number;
  readonly label: number;
}

/** The bucket of the value at this rank, counted from 1, clamped to the sketch's extremes. */
export function bucketAtRank(sketch: Sketch, rank: number): Bucket {
  let index = 0;
  for (let seen = sketch.counts[0]!; seen < rank;) seen += sketch.counts[++index]!;
  const key = sketch.keys[index]!;
  const [low, high] = key === 0 ? [0, 0] : [bucketFloor(key), bucketFloor(key + 1)];
  const clamp = (value: number): number => Math.min(sketch.max, Math.max(sketch.min, value));
  return {
    low: clamp(low),
    middle: clamp((low + high) / 2),
    high: clamp(high),
    label: sketch.labels[index]!,
  };
}

/** The bucket of the nearest-rank percentile. */
export function percentileBucket(sketch: Sketch, percent: number): Bucket {
  return bucketAtRank(sketch, Math.max(1, Math.ceil((percent * sketchCount(sketch)) / 100)));
}
