// Every pair of options that can act, each in the encounter where its halves matter most.
import { ranked } from '../search/random';
import { less } from '../search/space';
import type { Survey, Trial } from './survey';

/** The strongest pair is most likely two of the strongest options, so theirs are tried in every encounter. */
const LEADERS = 6;
/** A build with fewer pairs than this has them tried again in other encounters. */
export const FEWEST_PAIR_TRIALS = 500;
/** A smaller change of DPS says nothing of where an option matters. */
const FAINT = 0.01;

/** Ranks the encounters for some options. One that changed little anywhere goes by the others on its skill. */
export function venuesOf(survey: Survey): (options: readonly number[]) => number[] {
  const { options: all } = survey.space;
  const encounters = [...survey.encounters.keys()];
  const changes = (options: readonly number[]): number[] =>
    encounters.map((place) =>
      options.reduce((sum, option) => sum + Math.abs(survey.change(place, option)), 0),
    );
  const bySkill = new Map(
    [...new Set(all.map(({ skill }) => skill))].map((skill) => [
      skill,
      changes(survey.options.filter((option) => skill === undefined || all[option]!.skill === skill)),
    ]),
  );
  const weights = all.map(({ skill }, option) => {
    const own = changes([option]);
    const sizes = Math.max(...own) > FAINT ? own : bySkill.get(skill)!;
    return sizes.map((size) => size / (Math.max(...sizes) || 1));
  });
  return (options) =>
    ranked(encounters, (place) => options.reduce((sum, option) => sum + weights[option]![place]!, 0));
}

/** As many as the request allows, the strongest first, and how many that leaves out. */
export function pairTrials(survey: Survey): { trials: Trial[]; skipped: number } {
  const { space, singles, searches, request } = survey;
  const { catalog, options, slots } = space;
  const wide = options.map(
    ({ kind, id }) => kind !== 'support' || catalog.entry('supports', id)!.scope === 'entity',
  );
  /** Two supports meet on one skill, unless one of them reaches every skill. An item may meet a copy of itself. */
  const meet = (first: number, second: number): boolean => {
    const [{ kind, slot }, other] = [options[first]!, options[second]!];
    if (slot !== other.slot) return wide[first]! || wide[second]!;
    return slots[slot]!.room > 1 && (first !== second || kind === 'item');
  };
  const bestGain = (option: number): number =>
    Math.max(...singles.map((_, place) => survey.change(place, option)));
  const live = ranked(new Set(singles.flatMap((scores) => [...scores.keys()])), bestGain);
  const idle = less(survey.options, live);

  // A rule or a conversion may give an idle option something to reach.
  const woken = live.flatMap((option) => {
    const near = idle.filter((other) => meet(option, other));
    const search = searches[singles.findIndex((scores) => scores.has(option))]!;
    return near.length === 0
      ? []
      : search.reaching(survey.outfit([option]), near).map((other) => [option, other]);
  });
  const listed: number[][] = [];
  let count = 0;
  live.forEach((weaker, rank) => {
    for (const stronger of live.slice(0, rank + 1))
      if (meet(stronger, weaker) && count++ < request.pairs) listed.push([stronger, weaker]);
  });
  const wokenShare = Math.max(Math.ceil(request.pairs / 2), request.pairs - count);
  const pairs = [...woken.slice(0, wokenShare), ...listed].slice(0, request.pairs);

  const venues = venuesOf(survey);
  const leaders = live.slice(0, LEADERS);
  const rounds = Math.max(1, Math.floor(Math.min(request.pairs, FEWEST_PAIR_TRIALS) / pairs.length));
  const trials = pairs.flatMap((pair) =>
    venues(pair)
      .slice(0, pair.every((option) => leaders.includes(option)) ? Infinity : rounds)
      .map((encounter) => ({ encounter, options: pair })),
  );
  return { trials, skipped: woken.length + count - pairs.length };
}
