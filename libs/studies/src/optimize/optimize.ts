import type { OptimizeRequest, OptimizeResult } from '@quintain/contracts';
import { warning } from '@quintain/simulation';
import { keptRivals } from '../kept-rivals';
import { shareOf } from '../percentage';
import { answerTo, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import { explore } from '../search/explore';
import { leftOut } from '../search/left-out';
import { Search } from '../search/search';
import { magnitudeOf } from '../search/space';
import { budgetOf } from './budget';
import { finalMeasurement } from './measure';
import { prepareSearch, type Setup } from './setup';
import { surveyUsage } from './usage';
import { chooseWinners } from './winners';

/** By the end of each stage, the share of the fights that may have been spent. The rest are the final ones. */
const STAGES = { explore: 0.5, best: 0.8, others: 0.89, usage: 0.97 };
const MOST_FINAL_ITERATIONS = 10_000;
/** Far from the seeds that people choose, so that the search's luck is never that of a measurement. */
const SEARCH_SEED_OFFSET = 0x9e3779b9;

function* searchBuilds(setup: Setup, context: ScriptContext): Script<Omit<OptimizeResult, 'timing'>> {
  const { request, space, goal, encounters } = setup;
  const { fights, iterations } = context.recall('budget', () => budgetOf(setup));
  const seed = (request.seed + SEARCH_SEED_OFFSET) >>> 0;
  // Exploring takes most of the time, since each new build must be linked and compiled.
  let span = { from: 0, to: 0.8, spent: 0, allowance: STAGES.explore * fights };
  const onSpend = (spent: number): void =>
    context.report(
      span.from + ((span.to - span.from) * (spent - span.spent)) / (span.allowance - span.spent),
    );
  const search = new Search(space, { goal, encounters, seed, onSpend }, context);

  search.allowance = span.allowance;
  const exploration = yield* explore(search, setup.start, iterations);
  const isCutShort = !exploration.isThorough;

  span = { from: 0.8, to: 0.98, spent: search.fights, allowance: STAGES.usage * fights };
  const allowances = [STAGES.best * fights, STAGES.others * fights] as const;
  const winners = yield* chooseWinners(search, exploration, { iterations, top: request.top, allowances });
  search.allowance = span.allowance;
  const census = { iterations: 4 * iterations, near: shareOf(request.near) };
  const usage = yield* surveyUsage(search, exploration, winners, census);

  context.report(1);
  const affordable = Math.floor((fights - search.fights) / encounters.length / (winners.length + 1));
  const finalIterations = Math.max(1, Math.min(MOST_FINAL_ITERATIONS, affordable));
  const candidates = winners.map(({ candidate }) => candidate);
  const { start, best } = yield* answerTo(finalMeasurement(setup, candidates, finalIterations));
  const message =
    'The fights ran out while better builds were still turning up. A search with more fights may find more.';
  return {
    ...setup.versions,
    build: request.build,
    party: request.party ?? null,
    keptRivals: keptRivals(space.catalog, space.id, encounters),
    encounters: [...encounters],
    status: best[0]?.meetsRequirements ? 'found' : 'unmet',
    seed: request.seed,
    iterations: finalIterations,
    start,
    best,
    candidates: search.fought.size,
    magnitude: Number(Math.max(magnitudeOf(space), Math.log10(search.fought.size)).toFixed(2)),
    ...usage,
    warnings: [
      ...leftOut(
        'search',
        space.catalog,
        request.vary.filter((aspect) => aspect !== 'rotation'),
      ),
      ...(isCutShort ? [warning('limit-exceeded', 'fights', message)] : []),
    ],
  };
}

export const optimize = scriptedStudy<OptimizeRequest, Setup, OptimizeResult>({
  name: 'optimize',
  prepare: prepareSearch,
  script: searchBuilds,
});
