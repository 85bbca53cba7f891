// From the many builds that were fought briefly to a few that really differ, each improved with more fights.
import type { Script } from '../script/script';
import { climb, type Summit } from '../search/climb';
import type { Exploration } from '../search/explore';
import { ranked } from '../search/random';
import { COST_OF_CHANGE, type Search } from '../search/search';
import { keyOf, less, type Candidate } from '../search/space';

/** An option counts as part of a build if it is worth more than this to it. */
const HELPS = 0.002;
/** So many of the best-looking builds are fought again, since luck put some of them ahead. */
const RECHECKED = 60;

/** The options that earn their place in a build. */
export function coreOf({ candidate, prices }: Summit): number[] {
  return candidate.worn.filter((option) => prices.of(option) > HELPS);
}

/** A build really differs from a winner if it does without half of what helps that one, skills included. */
function differsFrom(search: Search, winner: Summit): (candidate: Candidate) => boolean {
  const { locked, varies } = search.space;
  const core = less(coreOf(winner), locked.worn);
  const skills = varies.has('skills')
    ? less(winner.candidate.list, locked.list).filter(
        (entry) => (winner.prices.tweaks.get(`drop ${entry}`) ?? -1) < -HELPS,
      )
    : [];
  const size = core.length + skills.length;
  if (size === 0) return ({ list }) => list.join() !== winner.candidate.list.join();
  return ({ worn, list }) => less(core, worn).length + less(skills, list).length >= size / 2;
}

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
  const winners = [yield* refineBest(search, exploration, iterations)];
  const tests = [differsFrom(search, winners[0]!)];
  const accepts = (candidate: Candidate): boolean => tests.every((test) => test(candidate));
  const fitnesses = new Map(exploration.legal.map(({ candidate, fitness }) => [keyOf(candidate), fitness]));
  // Two lists that fight exactly alike are one build, as when they differ only behind a skill that is always ready.
  const isEcho = (candidate: Candidate): boolean =>
    winners.some((winner) => {
      const gap = fitnesses.get(keyOf(candidate))! - fitnesses.get(keyOf(winner.candidate))!;
      return winner.candidate.worn.join() === candidate.worn.join() && Math.abs(gap) < 100 * COST_OF_CHANGE;
    });

  for (const { candidate } of exploration.legal) {
    if (winners.length === top) break;
    if (!accepts(candidate) || isEcho(candidate)) continue;
    search.allowance = search.fights + (allowances[1] - search.fights) / (top - winners.length);
    const fixedList = (other: Candidate): boolean =>
      search.space.options.length > 0 || other.list.join() === candidate.list.join();
    const route = {
      iterations: 2 * iterations,
      survey: 'all',
      mixes: 20,
      accepts: (other: Candidate) => accepts(other) && fixedList(other),
    } as const;
    const summit = yield* climb(search, candidate, exploration.best.prices, route);
    winners.push(summit);
    tests.push(differsFrom(search, summit));
  }
  return winners;
}
