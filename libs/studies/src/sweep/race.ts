import { difference, halfWidth, isSteady, type Estimate } from '@quintain/statistics';

/** A cell's metric in the round in hand, signed so that more is better. */
export interface Runner {
  readonly index: number;
  readonly score: Estimate;
}

const SPARE_LEADERS = 30;

/** The runners worth comparing against. A few more than `top`, since one further down may pair more sharply. */
export function leadersOf(runners: readonly Runner[], top: number): Runner[] {
  return runners
    .toSorted((a, b) => b.score.value - a.score.value || a.index - b.index)
    .slice(0, top + SPARE_LEADERS);
}

function beats(rival: Runner, runner: Runner, alpha: number): boolean {
  if (rival.score.value < runner.score.value) return false;
  const lead = difference(rival.score, runner.score);
  return lead.value === 0 && isSteady(lead)
    ? rival.index < runner.index
    : lead.value > halfWidth(lead, alpha);
}

/** Whether `top` others beat this runner, paired. One with no score is beaten by all that have one. */
export function isOutrun(
  runner: Runner | null,
  leaders: readonly Runner[],
  top: number,
  alpha: number,
): boolean {
  return (runner ? leaders.filter((rival) => beats(rival, runner, alpha)) : leaders).length >= top;
}
