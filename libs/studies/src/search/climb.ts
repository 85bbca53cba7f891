// Improves one build: price the options, fight the builds that the prices suggest, take the best, and repeat.
import type { Script } from '../script/script';
import { Editor } from './editor';
import { movesFrom, type Workbench } from './moves';
import type { Prices } from './prices';
import { proposalsFrom, replantings } from './proposals';
import { ranked } from './random';
import { COST_OF_CHANGE, type Scored, type Search } from './search';
import { availableOptions, type Candidate } from './space';
import { tweaksOf, type Tweak } from './tweaks';

export interface Route {
  readonly iterations: number;
  /**
   * What is priced at the first step: `all`, some options, or by default the most promising. Later steps price the
   * most promising, and a climb that priced `all` does so again before it stops.
   */
  readonly survey?: 'all' | readonly number[];
  /** The options that it may not drop. */
  readonly pinned?: readonly number[];
  readonly accepts?: (candidate: Candidate) => boolean;
  readonly mixes?: number;
  readonly steps?: number;
  /** Hears of each legal candidate that is fought. */
  readonly onFought?: (scored: readonly Scored[]) => void;
}

/** Where a climb ended, with the prices that it had there. */
export interface Summit extends Scored {
  readonly prices: Prices;
}

const MOST_STEPS = 30;
/** Beyond a slot's room, how many of its options stay in view between surveys. */
const SPARES = 2;
const PROMISING_TWEAKS = 12;
/** A smaller gain is not worth another survey. */
const FAINT_GAIN = 0.002;

type Offers = { options: readonly number[]; tweaks: readonly Tweak[] };

function promising(bench: Workbench, candidate: Candidate): Offers {
  const { search, prices } = bench;
  const moves = movesFrom(candidate, bench, SPARES);
  const planted = replantings(bench, candidate).flatMap(({ worn }) => worn);
  // A tweak without a price is new since the last step.
  const tweaks = ranked(tweaksOf(search.space, candidate), ({ key }) => prices.tweaks.get(key) ?? 0);
  return {
    options: [...new Set([...moves.flatMap(({ option }) => option ?? []), ...planted])],
    tweaks: tweaks.slice(0, PROMISING_TWEAKS),
  };
}

function offersOf(bench: Workbench, candidate: Candidate, survey: Route['survey']): Offers {
  const { space } = bench.search;
  const available = availableOptions(space, candidate);
  if (survey === 'all') return { options: available, tweaks: tweaksOf(space, candidate) };
  const { options, tweaks } = promising(bench, candidate);
  const wanted = new Set([...options, ...(survey ?? [])]);
  return { options: available.filter((option) => wanted.has(option)), tweaks };
}

/** The start must be legal, and so is the summit. `known` are the prices to begin with, which it leaves alone. */
export function* climb(search: Search, start: Candidate, known: Prices, route: Route): Script<Summit> {
  const { iterations, pinned, accepts = () => true, mixes = 0, steps = MOST_STEPS, onFought } = route;
  const prices = known.copy();
  const bench = { search, prices, editor: new Editor(search, prices, pinned), accepts, mixes };
  let here = (yield* search.measure([start], iterations))[0]!;
  onFought?.([here]);
  let [survey, surveyedAt] = [route.survey, here.fitness];
  for (let step = 0; step < steps && here.fitness > -Infinity && search.affords(iterations) > 0; step++) {
    const { candidate, fitness } = here;
    if (survey === 'all') surveyedAt = fitness;
    const offers = offersOf(bench, candidate, survey);
    // Half is kept for the proposals, without which prices are of no use.
    const most = Math.ceil(search.affords(iterations) / 2);
    const options =
      offers.options.length > most ? search.random.shuffled(offers.options).slice(0, most) : offers.options;
    yield* prices.update(search, here, { ...offers, options }, iterations);

    const moves = movesFrom(candidate, bench, survey === undefined ? SPARES : 3 * SPARES);
    const fought = yield* search.measure(proposalsFrom(bench, candidate, moves), iterations);
    onFought?.(fought);
    const best = ranked(fought, (scored) => scored.fitness)[0];
    const improves = best !== undefined && best.fitness > fitness + COST_OF_CHANGE / 2;
    if (improves) here = best;
    const isStale = route.survey === 'all' && fitness > surveyedAt + FAINT_GAIN;
    if (!improves && !isStale) break;
    survey = improves ? undefined : 'all';
  }
  return { ...here, prices };
}
