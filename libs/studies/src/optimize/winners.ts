// From the many builds that were fought briefly to a few that really differ, each improved with more fights.
import { together, type Script } from '../script/script';
import { climb, type Summit } from '../search/climb';
import type { Exploration } from '../search/explore';
import { ranked } from '../search/random';
import { COST_OF_CHANGE, type Search } from '../search/search';
import { keyOf, type Candidate } from '../search/space';
import { Likeness } from './likeness';

/** So many of the best-looking builds are fought again, since luck put some of them ahead. */
const RECHECKED = 60;

/** Each stage has more fights for a build than the last, so that it can tell smaller gains from luck. */
function* refineBest(search: Search, { best, legal }: Exploration, iterations: number): Script<Summit> {
  const shortlist = legal.slice(0, Math.min(RECHECKED, Math.ceil(search.affords(8 * iterations) / 8)));
  const rechecked = yield* search.measure(
    shortlist.map(({ candidate }) => candidate),
    8 * iterations,
  );
  const leader = ranked(rechecked, ({ fitness }) => fitness).find(({ fitness }) => fitness > -Infinity);
  let summit = { ...best, ...leader };
  for (const route of [
    { iterations: 8 * iterations, mixes: 100, steps: 6 },
    { iterations: 64 * iterations, mixes: 20, steps: 3 },
  ]) {
    if (search.affords(route.iterations) < 3 * summit.candidate.worn.length) break;
    summit = yield* climb(search, summit.candidate, summit.prices, route);
  }
  return summit;
}

/** The best build that is unlike all the winners: from the best such that was explored, or from the first winner. */
function* runnerUp(
  search: Search,
  explored: Candidate,
  first: Summit,
  likeness: Likeness,
  iterations: number,
): Script<Summit | undefined> {
  const accepts = (candidate: Candidate): boolean => likeness.isNew(candidate);
  // With no options to set them apart, other lists would all climb to much the same one.
  const steps = search.space.options.length === 0 && !search.space.varies.has('skills') ? 0 : undefined;
  const starts = [explored, likeness.departFrom(first) ?? []].flat();
  const summits = yield* together(
    starts.map((start) =>
      climb(search, start, first.prices, { iterations, survey: 'all', mixes: 20, accepts, steps }),
    ),
  );
  const fresh = summits.filter(({ candidate }) => !likeness.isLesser(candidate));
  return ranked(fresh, ({ fitness }) => fitness)[0];
}

/** `allowances` are the search's, for the best build and then for all the rest. */
export function* chooseWinners(
  search: Search,
  exploration: Exploration,
  terms: {
    readonly iterations: number;
    readonly top: number;
    readonly allowances: readonly [number, number];
  },
): Script<Summit[]> {
  const { iterations, top, allowances } = terms;
  search.allowance = allowances[0];
  const first = yield* refineBest(search, exploration, iterations);
  const winners = [first];
  const likeness = new Likeness(search);
  likeness.add(first);
  const fitnesses = new Map(exploration.legal.map(({ candidate, fitness }) => [keyOf(candidate), fitness]));
  // Two lists that fight exactly alike are one build, as when they differ only behind a skill that is always ready.
  const isEcho = (candidate: Candidate): boolean =>
    winners.some((winner) => {
      const gap = fitnesses.get(keyOf(candidate))! - fitnesses.get(keyOf(winner.candidate))!;
      return winner.candidate.worn.join() === candidate.worn.join() && Math.abs(gap) < 100 * COST_OF_CHANGE;
    });

  for (const { candidate } of exploration.legal) {
    if (winners.length === top) break;
    if (!likeness.isNew(candidate) || likeness.isLesser(candidate) || isEcho(candidate)) continue;
    search.allowance = search.fights + (allowances[1] - search.fights) / (top - winners.length);
    const summit = yield* runnerUp(search, candidate, first, likeness, iterations);
    if (!summit) break;
    winners.push(summit);
    likeness.add(summit);
  }
  return winners;
}
