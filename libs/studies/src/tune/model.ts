// A cheap stand-in for fights. Each measured figure is a gauge, on a scale where the effects of knobs roughly add up.
// A knob has a curve for each gauge that it reaches, and a target keeps some gauges within a band.

export interface Band {
  readonly low: number;
  readonly high: number;
}

export interface Target {
  readonly name: string;
  readonly gauges: readonly number[];
  /** For a spread, only the band's width counts. */
  readonly isSpread: boolean;
  readonly band: Band;
}

export interface Lever {
  /** The knob's value in the pack, and its bounds. */
  readonly rest: number;
  readonly low: number;
  readonly high: number;
  /** The values at which it was fought, in ascending order. */
  readonly knots: readonly number[];
  /** By gauge, its level at each knot. Only the differences mean anything. */
  readonly curves: ReadonlyMap<number, readonly number[]>;
}

export function levelAt(knots: readonly number[], levels: readonly number[], value: number): number {
  const above = knots.findIndex((knot) => knot >= value);
  if (above <= 0) return levels.at(above)!;
  const along = (value - knots[above - 1]!) / (knots[above]! - knots[above - 1]!);
  return levels[above - 1]! + along * (levels[above]! - levels[above - 1]!);
}

/** How far each of a target's gauges is outside its band, once that is narrowed by `inset` at each end. */
export function missesOf({ gauges, isSpread, band }: Target, levels: readonly number[], inset = 0): number[] {
  const own = gauges.map((gauge) => levels[gauge]!);
  const shift = isSpread ? (Math.max(...own) + Math.min(...own) - band.low - band.high) / 2 : 0;
  const margin = Math.min(inset, (band.high - band.low) / 4);
  return own.map((level) =>
    Math.max(0, band.low + shift + margin - level, level - (band.high + shift - margin)),
  );
}

/** The sum of the squared misses. Squares make two targets that pull against each other meet halfway. */
export function strainOf(targets: readonly Target[], levels: readonly number[], inset = 0): number {
  let strain = 0;
  for (const target of targets) for (const miss of missesOf(target, levels, inset)) strain += miss * miss;
  return strain;
}

/** How large a change is: its logarithm, or its share of the range where the value may be 0. */
export function sizeOf({ rest, low, high }: Lever, value: number): number {
  return rest * low > 0 && rest * high > 0
    ? Math.abs(Math.log(value / rest))
    : Math.abs(value - rest) / (high - low);
}

/** A value for each lever, with the levels that the model foretells for them. */
export class Position {
  constructor(
    readonly levers: readonly Lever[],
    readonly values: readonly number[],
    readonly levels: readonly number[],
  ) {}

  /** The levers that are not at rest. */
  get moved(): number[] {
    return [...this.values.keys()].filter((lever) => this.values[lever] !== this.levers[lever]!.rest);
  }

  /** Fewer knobs come first, and then smaller changes. */
  get cost(): number {
    return this.moved.reduce((sum, lever) => sum + 10 + sizeOf(this.levers[lever]!, this.values[lever]!), 0);
  }

  with(lever: number, value: number): Position {
    const { knots, curves } = this.levers[lever]!;
    const levels = [...this.levels];
    for (const [gauge, curve] of curves)
      levels[gauge]! += levelAt(knots, curve, value) - levelAt(knots, curve, this.values[lever]!);
    return new Position(this.levers, this.values.with(lever, value), levels);
  }
}
