import { bucketFloor, type Sketch } from './sketch';

interface Bin {
  from: number;
  to: number;
  count: number;
}

const MOST_BINS = 24;

/** Bins are whole multiples of the widest bucket, so that no bucket straddles two and every count is exact. */
export function histogramOf({ keys, counts, min, max }: Sketch): Bin[] {
  const topKey = keys.at(-1)!;
  const widest = bucketFloor(topKey + 1) - bucketFloor(topKey);
  const start = Math.floor(min / widest) * widest;
  const width = widest * Math.ceil((bucketFloor(topKey + 1) - start) / widest / MOST_BINS);
  const binOf = (key: number): number => Math.floor((bucketFloor(key) - start) / width);
  const bins = Array.from({ length: binOf(topKey) + 1 }, (_, index) => ({
    from: Math.max(min, start + index * width),
    to: Math.min(max, start + (index + 1) * width),
    count: 0,
  }));
  keys.forEach((key, index) => (bins[binOf(key)]!.count += counts[index]!));
  return bins;
}
