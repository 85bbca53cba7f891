import type { Change, CompareRequest } from '@quintain/contracts';
import { parseMetric, type Diagnostic } from '@quintain/model';
import { estimateOf, resultWarnings, type Tally } from '@quintain/simulation';
import { alphaOfEach, difference, halfWidth } from '@quintain/statistics';
import type { Matchup } from '../matchup';
import { shareOf } from '../percentage';
import type { Rounds } from '../rounds';
import { verdictOf } from './verdict';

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

export function judgePair(
  pair: AskedPair,
  tallies: readonly Tally[],
  rounds: Rounds,
  request: CompareRequest,
): Change {
  const metric = parseMetric(request.metric);
  const answers = pair.sides.map((side) => (side ? tallies[side.place] : undefined));
  const fought = answers.map((tally) => (tally?.failure ? undefined : tally));
  const [before, after] = fought.map((tally) => tally && estimateOf(tally, metric));
  const [winRateBefore = null, winRateAfter = null] = fought.map((tally) => tally && tally.won / tally.to);
  const gap = before && after && difference(after, before);
  const alpha = alphaOfEach(rounds.items, rounds.limit);
  const judged = gap ? verdictOf(metric, [before, after], shareOf(request.tolerance), alpha) : 'inconclusive';
  const identical = pair.identical && fought[0] !== undefined;
  return {
    build: pair.build,
    encounter: pair.encounter,
    before: before?.value ?? null,
    after: after?.value ?? null,
    difference: gap?.value ?? null,
    ci95: gap ? (identical ? 0 : halfWidth(gap)) : null,
    winRateBefore,
    winRateAfter,
    iterations: rounds.iterations,
    verdict: identical ? 'unchanged' : judged,
    causes: pair.causes,
    diagnostics: [
      ...pair.diagnostics,
      ...answers.flatMap((tally) => tally?.failure ?? []),
      ...fightWarnings(pair, fought),
    ],
  };
}
