import type { Weight, WeightsRequest, WeightsResult } from '@quintain/contracts';
import { goodDirection, metricUnit, parseMetric, SECOND, WHOLE } from '@quintain/model';
import { warning } from '@quintain/simulation';
import { linkMatchup, placeIn } from '../matchup';
import { shareOf } from '../percentage';
import { answersTo, answerTo, together, type Script, type ScriptContext } from '../script/script';
import { scriptedStudy } from '../script/scripted-study';
import type { PackSet } from '../pack-set';
import { bendOf, fairSteps, ORIGIN, type Point } from './curve';
import { dialsOf, partySummons, type Dial } from './dials';
import { Scale } from './scale';

const ITERATIONS = { screen: 32, curve: 128, least: 500, usual: 2_000, baseline: 2_000, most: 256_000 };
/** A win or a death is rare news, so a share needs this many times more fights to show anything. */
const SHARE_FACTOR = 4;
const LADDERS = { '1%': [1, 2, 4, 8, 16], 1: [1, 4, 16, 64, 256, 1024, 4096] };
/** How far below its value a stat is tried, to tell one at its cap from one that does nothing. */
const STEP_DOWN = -4;
/** A curve ends once the metric has moved by this share, which is no longer near. */
const FAR = 0.1;
/** The length of a fight is varied by this share, or by this time if that is more. */
const SPREAD = { usual: 0.2, most: 0.5, time: 5 * SECOND };

interface Setup {
  readonly request: WeightsRequest;
  readonly packSet: PackSet;
  readonly hasMinions: boolean;
}

interface Survey {
  readonly dial: Dial;
  readonly curve: Point[];
  readonly bend: Weight['bend'];
  readonly steps: readonly Point[];
}

/** The size of the metric, and the fights for a first look. */
interface Sense {
  readonly size: number;
  readonly factor: number;
}

/** Enough for several uses of even a slow skill to come and go, so that no step shows where the fight ends. */
function spreadFor({ request, packSet }: Setup): number {
  const { duration, durationSpread } = packSet.catalog(request.set).entry('encounters', request.encounter)!;
  const wanted = Math.min(SPREAD.most, Math.max(SPREAD.usual, SPREAD.time / duration));
  return Math.max(durationSpread / WHOLE, Math.round(100 * wanted) / 100);
}

/** Null for a dial that moves nothing. */
function* surveyDial(scale: Scale, dial: Dial, { size, factor }: Sense): Script<Survey | null> {
  const ladder = LADDERS[dial.per];
  const dust = size * 1e-9;
  const ends = yield* answersTo(
    [ladder.at(-1)!, STEP_DOWN].map((amount) => scale.point(dial, amount, factor * ITERATIONS.screen)),
  );
  const [movesUp, movesDown] = ends.map((point) => point !== null && Math.abs(point.difference) > dust);
  if (!movesUp && ends[0] && !movesDown) return null;

  const curve = [ORIGIN];
  for (const amount of ladder) {
    const point = yield* answerTo(scale.point(dial, amount, factor * ITERATIONS.curve));
    if (point) curve.push(point);
    if (!point || (curve.length > 3 && Math.abs(point.difference) > FAR * size)) break;
  }
  if (curve.length === 1) return null;
  const bend = bendOf(dial, curve, movesDown!, dust);
  return { dial, curve, bend, steps: fairSteps(curve, bend, dust) };
}

/** Powers of two, so that weights share the fights of the plain build. */
function iterationsFor({ ci95, amount }: Point, iterations: number, target: number): number {
  const needed = target === 0 ? 0 : iterations * (ci95 / amount / target) ** 2;
  const doublings = Math.max(0, Math.ceil(Math.log2(needed / ITERATIONS.least)));
  return Math.min(ITERATIONS.most, ITERATIONS.least * 2 ** doublings);
}

function slopeOf({ difference, amount }: Point): number {
  return Math.abs(difference) / amount;
}

function* measureWeights(
  scale: Scale,
  surveys: readonly Survey[],
  precision: number,
  sense: Sense,
): Script<Weight[]> {
  const first = sense.factor * ITERATIONS.curve;
  let target = precision * Math.max(0, ...surveys.map(({ steps }) => slopeOf(steps[0]!)));
  // The smallest step is the truest, and a larger one is taken only where that would cost too many fights.
  const rows = surveys.map((survey) => {
    const point =
      survey.steps.find((step) => iterationsFor(step, first, target) <= ITERATIONS.usual) ??
      survey.steps.at(-1)!;
    return { ...survey, point, iterations: first };
  });
  for (let open = rows; open.length > 0;) {
    const wanted = open.map(({ point, iterations }) =>
      Math.min(8 * Math.max(ITERATIONS.least, iterations), iterationsFor(point, iterations, target)),
    );
    const points = yield* answersTo(
      open.map(({ dial, point }, index) => scale.point(dial, point.amount, wanted[index]!)),
    );
    open.forEach((row, index) =>
      Object.assign(row, { point: points[index] ?? row.point, iterations: wanted[index] }),
    );
    target = precision * Math.max(...rows.map(({ point }) => slopeOf(point)));
    open = rows.filter(({ point, iterations }) => iterationsFor(point, iterations, target) > iterations);
  }
  return rows.map(({ dial, point: { amount, difference, ci95 }, iterations, bend, curve }) => ({
    ...dial,
    difference: difference / amount,
    ci95: ci95 / amount,
    step: amount,
    iterations,
    bend,
    curve,
  }));
}

function* weigh(setup: Setup, context: ScriptContext): Script<Omit<WeightsResult, 'timing'>> {
  const { request, packSet } = setup;
  const { build, encounter, seed, set } = request;
  const metric = parseMetric(request.metric);
  context.report(0.05);
  const { value, ci95, isScore, timesOut, warnings } = yield* answerTo(
    new Scale(request, packSet, set).baseline(ITERATIONS.baseline),
  );

  // For a time or a share, the length of the fight is a rule of the encounter and no accident of measuring.
  const isVaried = timesOut && metricUnit(metric) === '';
  const durationSpread = isVaried
    ? spreadFor(setup)
    : packSet.catalog(set).entry('encounters', encounter)!.durationSpread / WHOLE;
  const spread = isVaried
    ? { [`encounters.${encounter}.durationSpread`]: `${(100 * durationSpread).toFixed(2)}%` }
    : {};
  const scale = new Scale(request, packSet, { ...set, ...spread }, isVaried ? value : undefined);

  context.report(0.5);
  const isShare = metricUnit(metric) === '%';
  const sense = { size: isShare ? 1 : Math.max(1e-6, value), factor: isShare ? SHARE_FACTOR : 1 };
  const own = dialsOf(packSet.catalog(set).ruleset);
  const dials = [
    ...own,
    ...(setup.hasMinions ? own.map((dial): Dial => ({ ...dial, ofMinions: true })) : []),
  ];
  const surveys = (yield* together(dials.map((dial) => surveyDial(scale, dial, sense)))).filter(
    (one) => one !== null,
  );
  context.report(0.95);
  const precision = shareOf(request.precision);
  const weights = (yield* measureWeights(scale, surveys, precision, sense)).sort(
    (a, b) =>
      Number(!b.ofMinions) - Number(!a.ofMinions) || goodDirection(metric) * (b.difference - a.difference),
  );

  const largest = Math.max(0, ...weights.map(({ difference }) => Math.abs(difference)));
  const message = `Some intervals are still over ${request.precision} of the largest weight, after the most fights that a weight may take.`;
  const isLoose = largest > 0 && weights.some((weight) => weight.ci95 > precision * largest * (1 + 1e-9));
  return {
    ...packSet.versions(),
    build,
    party: request.party ?? null,
    encounter,
    seed,
    metric: { name: request.metric, value, ci95, isScore },
    durationSpread,
    weights,
    inert: [...new Set(dials.map(({ stat }) => stat))].filter(
      (stat) => !weights.some((weight) => weight.stat === stat),
    ),
    warnings: [...warnings, ...(isLoose ? [warning('precision-not-reached', 'precision', message)] : [])],
  };
}

export const weights = scriptedStudy<WeightsRequest, Setup, WeightsResult>({
  name: 'weights',
  prepare(request, packSet) {
    const { build, party, encounter, set } = request;
    placeIn(packSet.catalog(set), party, build);
    const { scenario } = linkMatchup(packSet.catalog(set), party ?? build, encounter);
    return { request, packSet, hasMinions: partySummons(scenario) };
  },
  script: weigh,
});
