import type { Change, CompareRequest } from '@quintain/contracts';
import { metricUnit, parseMetric, survivalFor, type Diagnostic, type Metric } from '@quintain/model';
import { estimateOf, meanOf, resultWarnings, scoreOf, type Tally } from '@quintain/simulation';
import {
  alphaOfEach,
  comparable,
  difference,
  halfWidth,
  isSteady,
  type Estimate,
} from '@quintain/statistics';
import type { Matchup } from '../matchup';
import { shareOf } from '../percentage';
import type { Rounds } from '../rounds';
import { moveOf, NO_FIGURE, NO_MOVE, type Move } from './verdict';

interface AskedSide extends Pick<Matchup, 'members' | 'path'> {
  /** Among the answers. */
  readonly place: number;
}

/** A pair whose fights have been asked for. A side is null if it was refused. */
export interface AskedPair extends Pick<Change, 'build' | 'encounter' | 'causes' | 'diagnostics'> {
  readonly index: number;
  readonly sides: readonly (AskedSide | null)[];
  readonly identical: boolean;
}

/** Where either side's figure would mislead. A warning that the patch leaves standing is given once. */
function fightWarnings({ sides }: AskedPair, fought: readonly (Tally | undefined)[]): Diagnostic[] {
  const [before = [], after = []] = sides.map((side, index) =>
    side && fought[index] ? resultWarnings(fought[index], side.members, side.path) : [],
  );
  const past = before
    .filter(({ message }) => !after.some((standing) => standing.message === message))
    .map((warning) => ({ ...warning, message: `Before the patch: ${warning.message}` }));
  return [...past, ...after];
}

/** What the two sides' own fights say of a pair. */
export interface Judgment {
  readonly index: number;
  readonly change: Omit<Change, 'verdict'>;
  readonly survival: Move;
  /** Null if deaths blur it, so that the sides must be fought again over the time that both lived. */
  readonly metric: Move | null;
  readonly alpha: number;
}

type Pair<Value> = readonly [before: Value, after: Value];

function judgeMoves(
  tallies: Pair<Tally>,
  request: CompareRequest,
  wholeAlpha: number,
): Omit<Judgment, 'index' | 'change'> {
  const metric = parseMetric(request.metric);
  const lived = { series: survivalFor(metric.series) };
  // A match score has counted each death already, and a duel is no better for being lost slowly.
  const isDeadly =
    metric.series !== 'matchScore' && tallies.some((tally) => tally.sketches[lived.series]!.min < 1);
  const alpha = isDeadly ? wholeAlpha / 2 : wholeAlpha;
  const move = (of: Metric): Move =>
    moveOf(of, [scoreOf(tallies[0], of), scoreOf(tallies[1], of)], shareOf(request.tolerance), alpha);
  const judged = { alpha, survival: isDeadly ? move(lived) : NO_MOVE };
  if (tallies.every((tally) => !estimateOf(tally, metric))) return { ...judged, metric: NO_FIGURE };
  return { ...judged, metric: isDeadly && metricUnit(metric) !== '%' ? null : move(metric) };
}

/** Members may die in a fight that is not lost. That is shown where it was weighed. */
function memberSurvivals(tallies: Pair<Tally>, { series }: Metric): Partial<Change> {
  const [before, after] = tallies.map((tally) => meanOf(tally, survivalFor(series)));
  const differs = before !== meanOf(tallies[0], 'survival') || after !== meanOf(tallies[1], 'survival');
  return differs ? { memberSurvivalBefore: before, memberSurvivalAfter: after } : {};
}

export function judgePair(
  pair: AskedPair,
  tallies: readonly Tally[],
  rounds: Rounds,
  request: CompareRequest,
): Judgment {
  const metric = parseMetric(request.metric);
  const answers = pair.sides.map((side) => (side ? tallies[side.place] : undefined));
  const fought = answers.map((tally) => (tally?.failure ? undefined : tally));
  const both = fought[0] && fought[1] && ([fought[0], fought[1]] as const);
  const [before, after] = fought.map((tally) => tally && estimateOf(tally, metric));
  const [winRateBefore = null, winRateAfter = null] = fought.map((tally) => tally && tally.won / tally.to);
  const [survivalBefore = null, survivalAfter = null] = fought.map(
    (tally) => tally && meanOf(tally, 'survival'),
  );
  const gap = before && after && difference(after, before);
  const figures = before && after ? comparable(before, after) : [before?.value, after?.value];
  const change = {
    build: pair.build,
    encounter: pair.encounter,
    before: figures[0] ?? null,
    after: figures[1] ?? null,
    difference: gap?.value ?? null,
    ci95: gap ? (pair.identical ? 0 : halfWidth(gap)) : null,
    winRateBefore,
    winRateAfter,
    survivalBefore,
    survivalAfter,
    ...(both && memberSurvivals(both, metric)),
    iterations: rounds.iterations,
    causes: pair.causes,
    diagnostics: [
      ...pair.diagnostics,
      ...answers.flatMap((tally) => tally?.failure ?? []),
      ...fightWarnings(pair, fought),
    ],
  };
  const alpha = alphaOfEach(rounds.items, rounds.limit);
  const moves =
    both && !pair.identical
      ? judgeMoves(both, request, alpha)
      : { alpha, survival: NO_MOVE, metric: both ? NO_MOVE : NO_FIGURE };
  return { index: pair.index, change, ...moves };
}

/** Completes a judgment with the overlap of its two sides. */
export function judgeOverlap(judgment: Judgment, overlap: Tally, request: CompareRequest): Judgment {
  const { change, alpha } = judgment;
  if (overlap.failure) {
    const diagnostics = [...change.diagnostics, ...overlap.failure];
    return { ...judgment, metric: NO_FIGURE, change: { ...change, diagnostics } };
  }
  const metric = parseMetric(request.metric);
  const sidesOf = (of: Metric): Pair<Estimate> => [estimateOf(overlap, of)!, estimateOf(overlap.other!, of)!];
  const [before, after] = sidesOf(metric);
  // Percentiles do not pair, but the means show when the fights were the very same.
  const ofMeans = difference(...sidesOf({ series: metric.series }));
  const isSame = ofMeans.value === 0 && isSteady(ofMeans);
  const ci95 = isSame ? 0 : halfWidth(difference(after, before));
  return {
    ...judgment,
    metric: isSame ? NO_MOVE : moveOf(metric, [before, after], shareOf(request.tolerance), alpha),
    change: { ...change, whileAlive: { before: before.value, after: after.value, ci95 } },
  };
}
