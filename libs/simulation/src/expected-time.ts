import { BLOCK_SIZE, fightsPerIteration, type AskedRange } from './ranges';

/** Rough costs on one core. They size jobs and forecast time, and no result depends on them. */
const SECONDS_PER_EVENT = 50e-9;
const SECONDS_PER_FIGHT = 0.5e-6;
const SECONDS_PER_COMPILE = 1e-3;
const SECONDS_PER_REBUILD = 0.1e-3;

export function expectedSeconds(fights: number, events: number, scenarios: number): number {
  return events * SECONDS_PER_EVENT + fights * SECONDS_PER_FIGHT + scenarios * SECONDS_PER_COMPILE;
}

/** For a range's fights from this iteration on, or up to that one, in one job. */
export function secondsOfRange(range: AskedRange, from = range.from, to = range.to): number {
  const perIteration = fightsPerIteration(range.detail);
  const fights = (to - from) * perIteration;
  const rebuilds = (perIteration - 1) * Math.ceil((to - from) / BLOCK_SIZE);
  return expectedSeconds(fights, fights * range.eventsPerFight, 1) + rebuilds * SECONDS_PER_REBUILD;
}
