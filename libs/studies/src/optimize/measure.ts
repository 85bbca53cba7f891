// The final figures, from fights that the search never saw.
import type { FoundBuild, OptimizeResult } from '@quintain/contracts';
import { Refusal, withoutRepeats, type Metric } from '@quintain/model';
import { estimateOf, readingOf, resultWarnings, type Tally } from '@quintain/simulation';
import { combine, difference, exactEstimate, halfWidth, type Estimate } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { linkMatchup, type Matchup } from '../matchup';
import type { Question } from '../script/script';
import { Builder, buildOf, writtenBuild } from '../search/builder';
import { fitnessOf, seriesOf, shortfall } from '../search/goal';
import { ranked } from '../search/random';
import { keyOf, type Candidate } from '../search/space';
import { changesOf } from './changes';
import type { Setup } from './setup';

type Measured = Omit<OptimizeResult['start'], 'build'>;

/** By the delta method. */
function geometricMean(estimates: readonly Estimate[]): Estimate {
  if (estimates.length === 1) return estimates[0]!;
  const value = estimates.reduce(
    (product, estimate) => product * estimate.value ** (1 / estimates.length),
    1,
  );
  if (value === 0) return exactEstimate(0);
  const terms = estimates.map((estimate) => [value / estimate.value / estimates.length, estimate] as const);
  return { ...combine(...terms), value };
}

function overall(tallies: readonly Tally[], metric: Metric): Estimate | null {
  const estimates = tallies.flatMap((tally) => estimateOf(tally, metric) ?? []);
  return estimates.length === tallies.length ? geometricMean(estimates) : null;
}

function figuresOf({ request, goal, encounters }: Setup, tallies: readonly Tally[]): Measured {
  const read = (name: string, tally: Tally, metric: Metric): Measured['metric'] => {
    const reading = readingOf(tally, metric);
    return { name, value: reading?.value ?? null, ci95: reading?.halfWidth ?? null };
  };
  const each = tallies.map((tally, index) => ({
    encounter: encounters[index]!,
    metric: read(request.metric, tally, goal.metric),
    winRate: tally.won / tally.to,
    deathRate: tally.lost / tally.to,
    requirements: goal.requirements.map((requirement) => ({
      ...read(requirement.name, tally, requirement.metric),
      met: shortfall(requirement, tally) === 0,
    })),
  }));
  const mean = overall(tallies, goal.metric);
  return {
    metric:
      each.length === 1
        ? each[0]!.metric
        : { name: request.metric, value: mean?.value ?? null, ci95: mean && halfWidth(mean) },
    encounters: each,
    meetsRequirements: each.every(({ requirements }) => requirements.every(({ met }) => met)),
  };
}

function comparison(own: Estimate | null, start: Estimate | null): FoundBuild['vsStart'] {
  if (!own || !start) return null;
  const gap = difference(own, start);
  return {
    difference: gap.value,
    ci95: halfWidth(gap),
    share: start.value === 0 ? null : gap.value / start.value,
  };
}

/** Measures the pack's build and the winners on the request's seed, and puts the winners in order. */
export function finalMeasurement(
  setup: Setup,
  winners: readonly Candidate[],
  iterations: number,
): Question<Pick<OptimizeResult, 'start' | 'best'>> {
  const { request, space, goal, encounters } = setup;
  const builder = new Builder(space, encounters);
  const link = (): Matchup[][] => [
    encounters.map((encounter) => linkMatchup(space.catalog, space.side, encounter)),
    ...winners.map((winner) => builder.link(winner, 'legal') as Matchup[]),
  ];
  return {
    key: `final/${iterations}/${winners.map(keyOf).join(' ')}`,
    asks() {
      const list = new AskList(request.seed, seriesOf(goal), { iterations });
      for (const matchup of link().flat()) list.add(matchup);
      return list.asks;
    },
    read(answers) {
      const [own, ...others] = link().map((matchups, index) => ({
        matchups,
        tallies: answers.slice(index * encounters.length, (index + 1) * encounters.length),
      }));
      const failure = own!.tallies.find((tally) => tally.failure)?.failure;
      if (failure) throw new Refusal(failure);
      const sound = others
        .map((fought, index) => ({ ...fought, candidate: winners[index]! }))
        .filter(({ tallies }) => tallies.every((tally) => !tally.failure));
      const best = ranked(sound, ({ tallies }) => fitnessOf(goal, tallies)).map(
        ({ candidate, matchups, tallies }) => ({
          build: writtenBuild(space, buildOf(space, candidate)),
          ...figuresOf(setup, tallies),
          vsStart: comparison(overall(tallies, goal.metric), overall(own!.tallies, goal.metric)),
          changes: changesOf(space, candidate),
          // Their places are those of the pack's build, which this one is not.
          diagnostics: withoutRepeats(
            matchups.flatMap(({ warnings, members, path }, index) => [
              ...warnings,
              ...resultWarnings(tallies[index]!, members, path),
            ]),
          ).map(({ severity, code, message, path }) => ({ severity, code, message, path })),
        }),
      );
      const meeting = best.filter(({ meetsRequirements }) => meetsRequirements);
      return {
        start: { build: writtenBuild(space, space.build), ...figuresOf(setup, own!.tallies) },
        best: meeting.length > 0 ? meeting : best,
      };
    },
  };
}
