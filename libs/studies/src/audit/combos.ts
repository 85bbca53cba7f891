// Larger synergies. There are too many to list, so a search finds the best build, and that is taken apart.
import type { Script } from '../script/script';
import { explore } from '../search/explore';
import { goalOf } from '../search/goal';
import { ranked } from '../search/random';
import { Search } from '../search/search';
import { less } from '../search/space';
import { venuesOf } from './pairs';
import type { Score, Survey } from './survey';

/** The search fights one build for this many pairs that are allowed. */
export const PAIRS_PER_BUILD = 5;
/** Any good build is more than its parts. Only a few options that are so by themselves are news. */
const LARGEST_COMBO = 4;
const MOST_COMBOS = 3;

/** Takes away the options that a synergy needs least, and gives the smallest set that is still past the bar. */
function* pareDown(
  survey: Survey,
  encounter: number,
  from: readonly number[],
  bar: number,
): Script<Score | undefined> {
  let found: Score | undefined;
  for (let options = from; options.length >= 2;) {
    const sets = [
      options,
      ...(options.length > 2 ? options.map((_, place) => options.toSpliced(place, 1)) : []),
    ];
    const scores = yield* survey.fight(sets.map((set) => ({ encounter, options: set })));
    const whole = scores.find((score) => score.options === options);
    if (whole && options.length <= LARGEST_COMBO && survey.synergy(whole) > bar) found = whole;
    const spare = ranked(
      scores.filter((score) => score !== whole),
      (score) => survey.synergy(score),
    );
    if (spare.length === 0) break;
    // Far from the end, several can go at once.
    const going = spare.slice(0, Math.max(1, (options.length - 2 * LARGEST_COMBO) / 4));
    options = less(
      options,
      going.flatMap((score) => less(options, score.options)),
    );
  }
  return found;
}

/** `known` are the synergies that the pairs have shown. */
export function* findCombos(survey: Survey, known: readonly Score[], bar: number): Script<Score[]> {
  const { iterations, pairs, seed } = survey.request;
  const encounter = venuesOf(survey)(survey.options)[0]!;
  const terms = { goal: goalOf('dps'), encounters: [survey.encounters[encounter]!], seed };
  const search = new Search(survey.space, terms, survey.context);
  search.allowance = (iterations * pairs) / PAIRS_PER_BUILD;
  const { best } = yield* explore(search, survey.bare, iterations);
  survey.searched += search.fought.size;

  let options = less(best.candidate.worn, survey.bare.worn);
  // A known synergy would show again in every set that holds it, so it loses the option that does least alone.
  const breakUp = (combo: Score): void => {
    if (less(combo.options, options).length > 0) return;
    options = less(options, ranked(combo.options, (option) => -survey.alone(encounter, option)).slice(0, 1));
  };
  known.forEach(breakUp);
  const combos: Score[] = [];
  while (combos.length < MOST_COMBOS) {
    const combo = yield* pareDown(survey, encounter, options, bar);
    if (!combo) break;
    combos.push(combo);
    breakUp(combo);
  }
  return combos;
}
