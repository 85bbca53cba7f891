import { pilotEvents } from '@quintain/simulation';
import { linkMatchup } from '../matchup';
import type { Setup } from './setup';

/** By default, for each encounter. Short fights get more. */
export const FIGHTS_PER_ENCOUNTER = 1_000_000;
/** A build's fights while exploring. */
const ITERATIONS = { least: 16, most: 64 };
/** Linking and compiling a build costs about as much as this many events, so fewer fights would save little. */
const EVENTS_PER_BUILD = 4_000;

/** The most fights in all, and those of each build that is explored. A larger budget buys both builds and fights. */
export function budgetOf({ request, space, encounters }: Setup): { fights: number; iterations: number } {
  const matchups = encounters.map((encounter) => linkMatchup(space.catalog, space.side, encounter));
  const events = matchups.reduce(
    (sum, matchup) => sum + pilotEvents(matchup, request.seed, ITERATIONS.least),
    0,
  );
  const wanted = Math.round((EVENTS_PER_BUILD * encounters.length) / Math.max(1, events));
  const usual = Math.min(ITERATIONS.most, Math.max(ITERATIONS.least, wanted));
  const usualFights = (FIGHTS_PER_ENCOUNTER * encounters.length * usual) / ITERATIONS.least;
  const { fights = usualFights } = request;
  return { fights, iterations: Math.max(1, Math.round(usual * Math.sqrt(fights / usualFights))) };
}
