import { ALPHA, difference, halfWidth, type Estimate } from '@quintain/statistics';
import type { Knob } from '../knob';

/** A value of the knob, in held units, and what it gave. */
export interface Probe {
  readonly held: number;
  /** The score, in which dying never helps. */
  readonly estimate: Estimate;
  readonly ci95: number;
  /** The metric as a simulation gives it. */
  readonly plain: number;
}

/** The first look covers the range, so that a response that turns back is seen. */
const SURVEY_STEPS = 8;
/** An amount is solved to this many digits. */
const DIGITS = 7;

export function survey(knob: Knob, low: number, high: number): number[] {
  const inner = Array.from(
    { length: SURVEY_STEPS - 1 },
    (_, step) => low + ((high - low) * (step + 1)) / SURVEY_STEPS,
  );
  const snapped = inner.map((held) => knob.snap(held, DIGITS)).filter((held) => held > low && held < high);
  return [...new Set([low, ...snapped, high])];
}

export function miss(probe: Probe, target: number): number {
  return Math.abs(probe.estimate.value - target);
}

/** Of equally close probes, the lowest value. */
export function closest(probes: readonly Probe[], target: number): Probe {
  return probes.reduce((best, probe) => (miss(probe, target) < miss(best, target) ? probe : best));
}

/** The first neighbors with the target between them. Probes are in ascending order. */
export function bracket(probes: readonly Probe[], target: number): [Probe, Probe] | undefined {
  const side = (probe: Probe): number => Math.sign(probe.estimate.value - target);
  const upper = probes.findIndex((probe, index) => index > 0 && side(probe) !== side(probes[index - 1]!));
  return upper < 0 ? undefined : [probes[upper - 1]!, probes[upper]!];
}

/** Where a straight line would meet the target, and the middle, which makes sure of progress on a staircase. */
export function refine(knob: Knob, probes: readonly Probe[], target: number): number[] {
  const ends = bracket(probes, target);
  if (!ends) return [];
  const best = closest(probes, target);
  if (miss(best, target) <= Math.max(best.ci95 / 10, Math.abs(target) * 1e-9)) return [];
  const [low, high] = ends;
  const along = (target - low.estimate.value) / (high.estimate.value - low.estimate.value);
  const candidates = [along, 1 / 2].map((share) =>
    knob.snap(low.held + share * (high.held - low.held), DIGITS),
  );
  return [...new Set(candidates)].filter((held) => held > low.held && held < high.held);
}

/** Whether the response surely rises somewhere and surely falls somewhere else. */
export function turnsBack(probes: readonly Probe[]): boolean {
  const steps = probes.flatMap((later, index) =>
    probes.slice(0, index).map((earlier) => ({ later, step: difference(later.estimate, earlier.estimate) })),
  );
  const directions = steps
    .filter(({ later, step }) => {
      const roundingError = Math.abs(later.estimate.value) * 1e-9;
      return Math.abs(step.value) > halfWidth(step, ALPHA / steps.length) + roundingError;
    })
    .map(({ step }) => Math.sign(step.value));
  return new Set(directions).size > 1;
}
