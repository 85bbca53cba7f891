// Takes the luck out of a block of trials. A control is a number for each trial whose true mean is exactly 0.
// Subtracting any multiple of it leaves the true mean alone, and the multiple that least squares finds removes
// the most spread. Each fold of the block is corrected by a fit to the others, so that no trial helps to choose
// its own correction, and the result has no bias.

const FOLDS = 5;
/** A control whose mean is this many standard errors from 0 hides a rare event that the fit has not seen. */
const MOST_ERRORS = 6;
/**
 * A control is fitted only if its variation is spread over about this many trials, which takes a dozen of a rare
 * event. With fewer, a block that happened to have none would go uncorrected as a whole, and no spread would show it.
 */
const FEWEST_TRIALS = 50;
/** A control with less than this share of its variance to itself is nearly a copy of earlier ones. */
const LEAST_NOVELTY = 1e-4;

function sumOver(values: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += values[i]!;
  return sum;
}

function absolute(values: Float64Array, count: number): Float64Array {
  const sizes = new Float64Array(count);
  for (let i = 0; i < count; i++) sizes[i] = Math.abs(values[i]!);
  return sizes;
}

function dot(a: Float64Array, b: Float64Array, from: number, to: number): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Whether a control's mean is too far from 0 for chance, given its sum and its sum of squared distances. */
export function hidesRareEvent(count: number, sum: number, squares: number): boolean {
  return (sum * sum * (count - 1)) / count > MOST_ERRORS ** 2 * squares;
}

/** A value for each trial, or several such controls that share one slope. */
export type Control = Float64Array | readonly Float64Array[];

function summed(control: Control, count: number): Float64Array {
  if (control instanceof Float64Array) return control;
  const sums = new Float64Array(count);
  for (const part of control) for (let i = 0; i < count; i++) sums[i]! += part[i]!;
  return sums;
}

/** The fit for one block. It can then correct any number of series of the same trials. */
export class ControlFit {
  private readonly controls: readonly Float64Array[];
  /** Where each fold begins, and last the count. */
  private readonly edges: number[];
  /** These have a value for each fold, over the trials outside it. */
  private readonly sums: Float64Array[];
  private readonly isCommon: boolean[][];
  /** Cholesky factors of the controls' covariances, row by row. A control that is left out has 0 on the diagonal. */
  private readonly factors: Float64Array[];

  constructor(
    given: readonly Control[],
    private readonly count: number,
  ) {
    const controls = (this.controls = Array.from(given, (control) => summed(control, count)));
    this.edges = Array.from({ length: FOLDS + 1 }, (_, fold) => Math.round((fold * count) / FOLDS));
    this.sums = Array.from(controls, (control) => this.outsideEachFold(control, null));
    this.isCommon = Array.from(given, (control, at) =>
      this.commonFor(controls[at]!, this.sums[at]!, control),
    );
    const width = controls.length;
    this.factors = Array.from({ length: FOLDS }, () => new Float64Array(width * width));
    for (let row = 0; row < width; row++) {
      for (let column = 0; column <= row; column++) {
        const products = this.outsideEachFold(controls[row]!, controls[column]!);
        for (let fold = 0; fold < FOLDS; fold++) this.factorIn(fold, row, column, products[fold]!);
      }
    }
  }

  /** The values, less what the first `width` controls explain of them. */
  adjust(values: Float64Array, width = this.controls.length): Float64Array {
    const { controls, count, edges } = this;
    const adjusted = new Float64Array(count);
    // Distances from one of the values keep the sums' digits.
    for (let i = 0; i < count; i++) adjusted[i] = values[i]! - values[0]!;
    const sums = this.outsideEachFold(adjusted, null);
    const squares = this.outsideEachFold(adjusted, adjusted);
    const products = Array.from(controls.slice(0, width), (control) =>
      this.outsideEachFold(adjusted, control),
    );
    adjusted.set(values.subarray(0, count));

    const slopes = new Float64Array(width);
    for (let fold = 0; fold < FOLDS; fold++) {
      const mean = sums[fold]! / this.trainedOn(fold);
      for (let at = 0; at < width; at++) slopes[at] = products[at]![fold]! - mean * this.sums[at]![fold]!;
      this.solve(fold, slopes, squares[fold]! - mean * sums[fold]!);
      for (let at = 0; at < width; at++) {
        const slope = slopes[at]!;
        const control = controls[at]!;
        const end = edges[fold + 1]!;
        if (slope !== 0) for (let i = edges[fold]!; i < end; i++) adjusted[i]! -= slope * control[i]!;
      }
    }
    return adjusted;
  }

  private trainedOn(fold: number): number {
    return this.count - (this.edges[fold + 1]! - this.edges[fold]!);
  }

  /** For each fold, whether the others have seen enough of a control. A sum must not hide what one of its parts would show. */
  private commonFor(values: Float64Array, sums: Float64Array, control: Control): boolean[] {
    const squares = this.outsideEachFold(values, values);
    const sizes = this.outsideEachFold(absolute(values, this.count), null);
    const isCommon = Array.from(sizes, (size, fold) => size ** 2 >= FEWEST_TRIALS * squares[fold]!);
    this.ruleOutRare(sums, squares, isCommon);
    for (const part of control instanceof Float64Array ? [] : control)
      this.ruleOutRare(this.outsideEachFold(part, null), this.outsideEachFold(part, part), isCommon);
    return isCommon;
  }

  private ruleOutRare(sums: Float64Array, squares: Float64Array, isCommon: boolean[]): void {
    sums.forEach((sum, fold) => {
      const trials = this.trainedOn(fold);
      if (hidesRareEvent(trials, sum, squares[fold]! - (sum * sum) / trials)) isCommon[fold] = false;
    });
  }

  /** The sum of `a`, or of its products with `b`. */
  private outsideEachFold(a: Float64Array, b: Float64Array | null): Float64Array {
    const { edges } = this;
    const outside = new Float64Array(FOLDS);
    for (let fold = 0; fold < FOLDS; fold++) {
      const within = b
        ? dot(a, b, edges[fold]!, edges[fold + 1]!)
        : sumOver(a, edges[fold]!, edges[fold + 1]!);
      for (let other = 0; other < FOLDS; other++) if (other !== fold) outside[other]! += within;
    }
    return outside;
  }

  /** Fills in one entry of a factor, from a sum of products. The entries before it are there. */
  private factorIn(fold: number, row: number, column: number, product: number): void {
    const factor = this.factors[fold]!;
    const width = this.controls.length;
    const trials = this.trainedOn(fold);
    const sum = this.sums[row]![fold]!;
    const covariance = product - (sum * this.sums[column]![fold]!) / trials;
    let own = covariance;
    for (let at = 0; at < column; at++) own -= factor[row * width + at]! * factor[column * width + at]!;
    if (column < row) {
      const pivot = factor[column * width + column]!;
      factor[row * width + column] = pivot === 0 ? 0 : own / pivot;
      return;
    }
    if (this.isCommon[row]![fold]! && own > LEAST_NOVELTY * covariance)
      factor[row * width + row] = Math.sqrt(own);
  }

  /** Turns a series' covariances with the controls into its slopes on them. */
  private solve(fold: number, slopes: Float64Array, variation: number): void {
    const factor = this.factors[fold]!;
    const width = this.controls.length;
    let unexplained = variation;
    let freedom = this.trainedOn(fold) - 1;
    for (let row = 0; row < slopes.length; row++) {
      const pivot = factor[row * width + row]!;
      let own = slopes[row]!;
      for (let at = 0; at < row; at++) own -= factor[row * width + at]! * slopes[at]!;
      slopes[row] = pivot === 0 ? 0 : own / pivot;
      unexplained -= slopes[row]! ** 2;
      if (pivot !== 0) freedom--;
    }
    // What a control explains shrinks by as much as chance would, so that idle controls add little noise.
    const noise = Math.max(0, unexplained) / freedom;
    for (let row = slopes.length - 1; row >= 0; row--) {
      const pivot = factor[row * width + row]!;
      const effect = slopes[row]!;
      let own = effect * effect > noise ? effect - noise / effect : 0;
      for (let at = row + 1; at < slopes.length; at++) own -= factor[at * width + row]! * slopes[at]!;
      slopes[row] = pivot === 0 ? 0 : own / pivot;
    }
  }
}
