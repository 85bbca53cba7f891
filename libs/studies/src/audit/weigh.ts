// Takes in the answers to a screening's fights.
import { PackCatalog } from '@quintain/catalog';
import { dpsScore, type Tally } from '@quintain/simulation';
import { exactEstimate } from '@quintain/statistics';
import { effectOf, type Bars, type Subject } from './claims';
import { optionsOf, type Option } from './options';
import { nextStage, stageOf, type Screening } from './screening';
import { dpsAlone, pairScores, singleScores, subjectOf, type Score, type Survey, type Trial } from './survey';
import {
  weighPairs,
  weighSingles,
  weighSupports,
  weighSynergy,
  type Contender,
  type Evidence,
} from './suspicions';

function weighTrial(
  screening: Screening,
  trial: Trial,
  subject: Subject,
  tallies: readonly Tally[],
  bars: Bars,
): void {
  const { survey } = screening;
  const { encounter, options } = trial;
  if (tallies.length > 1) weighSupports(screening, subject, tallies, bars);
  if (trial.written) return;
  const dps = dpsScore(tallies[0]!).value;
  if (options.length === 1) {
    survey.plain[encounter] = dpsScore(tallies[1]!).value;
    const isIdle = dps === survey.plain[encounter] && survey.idle.stripped.includes(options[0]!);
    if (!isIdle) survey.alone[encounter]![options[0]!] = dps;
    return;
  }
  if (options.length === 2) survey.pairs.push({ ...trial, dps });
  const alone = options.map((option) => dpsAlone(survey, encounter, option));
  const synergy = effectOf('synergy', [dps, survey.plain[encounter]!, ...alone].map(exactEstimate));
  if (synergy) weighSynergy(screening, subject, synergy.value, bars);
}

/** Looks for what stands out among all of a build's singles and pairs. */
function weighSurvey(evidence: Evidence, survey: Survey, options: readonly Option[], bars: Bars): void {
  const named = (scores: readonly Score[]): Contender[] =>
    scores.map((score) => ({ options: score.options.map((option) => options[option]!), dps: score.dps }));
  survey.encounters.forEach((encounter, place) => {
    const pairing = { build: survey.build, encounter };
    weighSingles(evidence, pairing, named(singleScores(survey, place, bars.tolerance)), bars);
    weighPairs(evidence, pairing, named(pairScores(survey, place, bars.tolerance)), bars);
  });
}

/** Returns false once there is nothing more to screen. */
export function weighWindow(
  screening: Screening,
  answers: readonly Tally[],
  catalog: PackCatalog,
  bars: Bars,
): boolean {
  const { survey } = screening;
  const options = optionsOf(catalog, survey.build);
  for (const { places, ...trial } of screening.window.splice(0)) {
    const tallies = places.map((place) => answers[place]!);
    if (tallies.some(({ failure }) => failure)) continue;
    screening.combinations++;
    weighTrial(screening, trial, subjectOf(survey, options, trial), tallies, bars);
  }
  if (screening.queue?.length !== 0) return true;
  if (stageOf(screening) === 'triples') weighSurvey(screening, survey, options, bars);
  return nextStage(screening);
}
