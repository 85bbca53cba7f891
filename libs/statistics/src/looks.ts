import { ALPHA, type Interval } from './intervals';

/** Any sooner, and an event of one chance in 200 is too often missing from the sample altogether. */
export const FIRST_LOOK = 1_000;

/** The count at which to decide next: 1,000, 2,000, 4,000 and so on, and last the limit itself. */
export function nextLook(trials: number, limit: number): number {
  return Math.min(limit, Math.max(FIRST_LOOK, 2 * trials));
}

/** Up to here the looks only double, since a rare event that has yet to be seen would spoil a forecast. */
const FIRST_FORECAST = 4 * FIRST_LOOK;
const FORECAST_STEP = FIRST_LOOK / 4;

/** The next look on the way to an interval: the first count that is foreseen to be enough. It at most doubles the count. */
export function lookToward(isEnough: (trials: number) => boolean, trials: number, limit: number): number {
  const furthest = nextLook(trials, limit);
  if (trials < FIRST_FORECAST) return furthest;
  // Steps that grow with the count keep a forecast that falls just short from taking many small rounds.
  const step = FORECAST_STEP * Math.ceil(trials / 64 / FORECAST_STEP);
  let look = trials + step;
  while (look < furthest && !isEnough(look)) look += step;
  return Math.min(furthest, look);
}

function lookCount(limit: number): number {
  let looks = 0;
  for (let trials = 0; trials < limit; trials = nextLook(trials, limit)) looks++;
  return looks;
}

/** A run's error, split evenly over its decisions and the looks that each may take. */
export function alphaOfEach(decisions: number, limit: number): number {
  return ALPHA / Math.max(1, decisions) / lookCount(limit);
}

export function placeInterval(interval: Interval, limits: Interval): 'inside' | 'outside' | 'across' {
  if (interval.low >= limits.low && interval.high <= limits.high) return 'inside';
  return interval.high < limits.low || interval.low > limits.high ? 'outside' : 'across';
}
