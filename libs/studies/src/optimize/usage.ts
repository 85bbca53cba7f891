// How often each option is part of a build that is nearly the best.
import type { Usage } from '@quintain/contracts';
import type { Script } from '../script/script';
import type { Summit } from '../search/climb';
import { Editor } from '../search/editor';
import type { Exploration } from '../search/explore';
import { movesFrom } from '../search/moves';
import { ranked } from '../search/random';
import { COST_OF_CHANGE, type Search } from '../search/search';
import { availableOptions, keyOf, type Candidate } from '../search/space';

/** A build that looked this much worse in few fights is not fought again. */
const LUCK = 0.03;
const MOST_BUILDS = 1_000;

/** The builds one change away from a winner that its prices put near the best, and the winner itself. */
function neighborsOf(search: Search, { candidate, prices }: Summit, slack: number): Candidate[] {
  const editor = new Editor(search, prices);
  const moves = movesFrom(candidate, { search, prices, editor }, MOST_BUILDS).filter(
    ({ gain, tweak }) => !tweak && gain > -slack,
  );
  return [
    candidate,
    ...moves.flatMap(
      (move) => editor.legalize(move.apply(candidate), move.option === undefined ? [] : [move.option]) ?? [],
    ),
  ];
}

/** For each option, the best explored build with it, and the best without. So no rare one is crowded out. */
function championsOf({ legal }: Exploration, floor: number): Candidate[] {
  const near = legal.filter(({ fitness }) => fitness >= floor).map(({ candidate }) => candidate);
  const options = [...new Set(near.flatMap(({ worn }) => worn))];
  return options.flatMap((option) =>
    [true, false].flatMap((has) => near.find(({ worn }) => worn.includes(option) === has) ?? []),
  );
}

function verdictOf(share: number): Usage['verdict'] {
  if (share === 0) return 'dead';
  return share === 1 ? 'mandatory' : 'optional';
}

/** `near` is the share by which a build may trail the best. */
export function* surveyUsage(
  search: Search,
  exploration: Exploration,
  winners: readonly Summit[],
  terms: { readonly iterations: number; readonly near: number },
): Script<{ nearBest: number; usage: Usage[] }> {
  const { iterations, near } = terms;
  const margin = -Math.log(Math.max(1e-9, 1 - near));
  const measured = yield* search.measure(
    winners.map(({ candidate }) => candidate),
    iterations,
  );
  const top = Math.max(...measured.map(({ fitness }) => fitness));
  const leaders = winners.flatMap((winner, index) => {
    const slack = margin + LUCK - (top - measured[index]!.fitness);
    return slack > 0 ? { winner, slack } : [];
  });
  const candidates = [
    ...leaders.flatMap(({ winner, slack }) => neighborsOf(search, winner, slack)),
    ...championsOf(exploration, exploration.best.fitness - margin - LUCK),
  ];
  const fought = yield* search.measure(candidates.slice(0, MOST_BUILDS), iterations);
  const nearBest = fought.filter(({ fitness }) => fitness > -Infinity && fitness >= top - margin);

  // An option that a build merely carries, such as armor against a post, is no part of it. A passive may earn its
  // place by what it leads to.
  const pricings = [
    exploration.best,
    ...leaders.map(({ winner }) => winner),
    ...exploration.summits.filter(({ fitness }) => fitness >= exploration.best.fitness - margin),
  ];
  const helps = (option: number): boolean =>
    pricings.some(({ prices }) => prices.of(option) > 2 * COST_OF_CHANGE);
  const helpful = new Set([...search.space.options.keys()].filter(helps));
  const partsOf = (candidate: Candidate): Candidate => {
    const parts = new Set(candidate.worn.filter((option) => helpful.has(option)));
    const forest = search.tree.connected(candidate.worn);
    for (const node of parts) parts.add(forest.get(node) ?? node);
    return {
      worn: candidate.worn.filter((option) => parts.has(option)),
      list: candidate.list,
      thresholds: [],
    };
  };
  const counted = (nearBest.length > 0 ? nearBest : winners.slice(0, 1)).map(({ candidate }) =>
    partsOf(candidate),
  );
  const builds = [...new Map(counted.map((parts) => [keyOf(parts), parts])).values()];

  const options = new Set(builds.flatMap((parts) => availableOptions(search.space, parts)));
  const usage = [...options].map((option) => {
    const share = builds.filter(({ worn }) => worn.includes(option)).length / builds.length;
    return { source: search.space.options[option]!.name, share, verdict: verdictOf(share) };
  });
  return { nearBest: builds.length, usage: ranked(usage, ({ share }) => share) };
}
