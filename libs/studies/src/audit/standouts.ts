// What stands out among a build's singles and pairs.
import { ranked } from '../search/random';
import { barOf, type Bars } from './claims';
import type { Score, Survey } from './survey';

/** A combination, and the one that it is held against. */
export type Contest = readonly [winner: Score, rival: Score];

/** With fewer combinations than this, quartiles say little. */
const FEWEST_SCORES = 8;

export function leadOf([winner, rival]: Contest): number {
  return winner.dps / rival.dps - 1;
}

/** For each skill, the support that is far ahead of every other that helps it, if there is one. */
export function leadingSupports(survey: Survey, encounter: number, bars: Bars): Contest[] {
  const { options: all } = survey.space;
  const helpful = [...survey.singles[encounter]!]
    .filter(
      ([option, dps]) =>
        all[option]!.kind === 'support' && dps > survey.plain[encounter]! * (1 + bars.tolerance),
    )
    .map(([option, dps]) => ({ encounter, options: [option], dps }));
  const skillOf = ({ options }: Score): string | undefined => all[options[0]!]!.skill;
  return [...new Set(helpful.map(skillOf))].flatMap((skill) => {
    const [best, next] = ranked(
      helpful.filter((score) => skillOf(score) === skill),
      ({ dps }) => dps,
    );
    return next && leadOf([best!, next]) > barOf('mandatory', bars) ? [[best!, next] as const] : [];
  });
}

/** The pairs that beat both of their halves. For one that was fought only elsewhere, its halves' gains are multiplied. */
function goodPairs(survey: Survey, pairs: readonly Score[], encounter: number, tolerance: number): Score[] {
  const plain = survey.plain[encounter]!;
  const halvesOf = ({ options }: Score): number[] => options.map((option) => survey.alone(encounter, option));
  const foretold = pairs.map((pair) => {
    const [first, second] = halvesOf(pair);
    return { ...pair, encounter, dps: plain > 0 ? (first! * second!) / plain : 0 };
  });
  const measured = pairs.filter((pair) => pair.encounter === encounter);
  const scores = new Map([...foretold, ...measured].map((pair) => [pair.options.join(), pair]));
  return [...scores.values()].filter(
    (pair) => pair.dps > Math.max(plain, ...halvesOf(pair)) * (1 + tolerance),
  );
}

/** The best pair, if it is past Tukey's far fence on a log scale. It is held against the upper quartile. */
export function outlyingPair(
  survey: Survey,
  pairs: readonly Score[],
  encounter: number,
  bars: Bars,
): Contest[] {
  const scores = ranked(goodPairs(survey, pairs, encounter, bars.tolerance), ({ dps }) => -dps);
  if (scores.length < FEWEST_SCORES) return [];
  const [lower, upper, best] = [1 / 4, 3 / 4, 1].map(
    (share) => scores[Math.ceil(share * scores.length) - 1]!,
  );
  const lead = leadOf([best!, upper!]);
  return lead > barOf('outlier', bars) && 1 + lead > (upper!.dps / lower!.dps) ** 3 ? [[best!, upper!]] : [];
}
