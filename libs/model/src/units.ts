/** 10,000 is 100%. */
export type BasisPoints = number;
export type Microseconds = number;
/** 1,000 make one unit of distance. */
export type Subunits = number;
export type Position = readonly [x: Subunits, y: Subunits];
export type Range = readonly [low: number, high: number];

export const WHOLE: BasisPoints = 10_000;
export const MILLISECOND: Microseconds = 1_000;
export const SECOND: Microseconds = 1_000_000;
export const UNIT: Subunits = 1_000;

/** How `forever` is held: finite, so that it survives JSON, and far beyond the longest fight. */
export const FOREVER: Microseconds = 1e15;

export function share(value: BasisPoints): number {
  return value / WHOLE;
}
