/** One line of the report. A goal is in the figure's own unit. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  /** A `share` of 1 is printed as 100%. */
  readonly unit: 'times' | 'share' | 'count';
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The measurements behind the figure. */
  readonly from: string;
}

export interface Bench {
  /** A count at this run's `--scale`. */
  readonly scaled: (count: number) => number;
  /** Writes a value as JSON, in a folder that is removed after the run, and gives its path. */
  readonly file: (value: unknown) => string;
  /** The path of a new, empty folder there. */
  readonly folder: () => string;
}

/** What each file in `benchmarks/` exports as `measure`. */
export type Benchmark = (bench: Bench) => AsyncIterable<Figure>;

export function seconds(value: number): string {
  return `${value.toPrecision(3)} s`;
}

export function megabytes(value: number): string {
  return `${Math.round(value)} MB`;
}

export function count(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}
