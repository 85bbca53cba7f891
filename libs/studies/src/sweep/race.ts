import { difference, halfWidth, isSteady, type Estimate } from '@quintain/statistics';

/** What places a cell among others. */
export interface Rank {
  readonly index: number;
  readonly merit: number;
  readonly survival: number;
}

/** A cell in the round in hand. */
export interface Runner extends Rank {
  /** Its merit, in the form that pairs. */
  readonly estimate: Estimate;
}

/** Of two with the same merit, the one that lives longer comes first, and then the lower index. */
export function bestFirst(a: Rank, b: Rank): number {
  return b.merit - a.merit || b.survival - a.survival || a.index - b.index;
}

const SPARE_LEADERS = 30;

/** The runners worth comparing against. A few more than `top`, since one further down may pair more sharply. */
export function leadersOf(runners: readonly Runner[], top: number): Runner[] {
  return runners.toSorted(bestFirst).slice(0, top + SPARE_LEADERS);
}

function beats(rival: Runner, runner: Runner, alpha: number): boolean {
  if (bestFirst(rival, runner) >= 0) return false;
  const lead = difference(rival.estimate, runner.estimate);
  return (lead.value === 0 && isSteady(lead)) || lead.value > halfWidth(lead, alpha);
}

/** Whether `top` others beat this runner, paired. */
export function isOutrun(runner: Runner, leaders: readonly Runner[], top: number, alpha: number): boolean {
  return leaders.filter((rival) => beats(rival, runner, alpha)).length >= top;
}
