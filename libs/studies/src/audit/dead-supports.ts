// A support is suspected until some fight shows that it does something.
import { Refusal } from '@quintain/model';
import { dpsScore } from '@quintain/simulation';
import { ALPHA, intervalOf } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { answersTo, type Question, type Script } from '../script/script';
import { ranked } from '../search/random';
import { keyOf, less, wearing, type Candidate } from '../search/space';
import { AUDITED_SERIES, effectOf, ruleOn, type Bars } from './claims';
import { dressed } from './outfits';
import type { Score, Survey } from './survey';

/** A build with a support and without it. */
export interface Contrast {
  readonly encounter: number;
  readonly option: number;
  readonly outfits: readonly [Candidate, Candidate];
}

export interface Doubt extends Contrast {
  /** The largest change of DPS that the fights leave possible, as a share. */
  readonly effect: number;
}

/** Screening sees many trials, so chance alone must seldom clear a dead support. */
const SCREENING_ALPHA = ALPHA / 1_000;
/** Of the combinations that hold a support, so many are looked at: those in which it seemed to do most. */
const MOST_COMBINATIONS = 12;

/** Where a support might show, the likeliest first: alone, on the build as it is written, and in combinations. */
function contrastsOf(survey: Survey, id: string, combinations: readonly Score[]): Contrast[] {
  const { space, searches, bare } = survey;
  const options = survey.options.filter(
    (option) => space.options[option]!.kind === 'support' && space.options[option]!.id === id,
  );
  const plain = options.flatMap((option) =>
    [bare, wearing(space.start, less(space.start.worn, [option]))].flatMap((without) => {
      const own = dressed(space, without, [option]);
      return own
        ? searches.map((_, encounter): Contrast => ({ encounter, option, outfits: [own, without] }))
        : [];
    }),
  );
  const reaches = ({ encounter, option, outfits }: Contrast): boolean =>
    outfits[1] === bare
      ? survey.singles[encounter]!.has(option)
      : searches[encounter]!.reaching(outfits[1], [option]).length > 0;
  const reaching = ranked(plain.filter(reaches), ({ encounter, option }) =>
    Math.abs(survey.change(encounter, option)),
  );
  const held = combinations.flatMap((score) =>
    options.filter((option) => score.options.includes(option)).map((option) => ({ score, option })),
  );
  const combined = ranked(held, ({ score }) => survey.synergy(score))
    .slice(0, MOST_COMBINATIONS)
    .map(({ score, option }): Contrast => ({
      encounter: score.encounter,
      option,
      outfits: [survey.outfit(score.options), survey.outfit(less(score.options, [option]))],
    }));
  // One that reaches nothing anywhere still needs a fight to show for it.
  return [...(reaching.length > 0 ? reaching : plain.slice(0, 1)), ...combined];
}

/** The support's possible effect, `alive` if it surely has one, or null if either build cannot fight. */
function questionOf(
  survey: Survey,
  { encounter, outfits }: Contrast,
  bars: Bars,
): Question<number | 'alive' | null> {
  const { seed, iterations } = survey.request;
  return {
    key: `contrast/${encounter}/${outfits.map(keyOf).join('/')}`,
    asks() {
      const list = new AskList(seed, AUDITED_SERIES, { iterations });
      for (const outfit of outfits) {
        const matchups = survey.searches[encounter]!.builder.link(outfit, 'legal');
        if (matchups instanceof Refusal) return [];
        list.add(matchups[0]!, 'reference');
      }
      return list.asks;
    },
    read(tallies) {
      if (tallies.length === 0 || tallies.some(({ failure }) => failure)) return null;
      if (ruleOn('dead', tallies, bars, SCREENING_ALPHA) === 'fails') return 'alive';
      const effect = effectOf('dead', tallies.map(dpsScore));
      const { low, high } = effect ? intervalOf(effect) : { low: 0, high: 0 };
      return Math.max(-low, high);
    },
  };
}

/** Most supports are cleared by their first contrast, so that is fought before the rest. */
export function* screenSupport(
  survey: Survey,
  id: string,
  combinations: readonly Score[],
  bars: Bars,
): Script<Doubt[] | 'alive'> {
  const contrasts = contrastsOf(survey, id, combinations);
  const questions = contrasts.map((contrast) => questionOf(survey, contrast, bars));
  if ((yield* answersTo(questions.slice(0, 1))).includes('alive')) return 'alive';
  const answers = yield* answersTo(questions);
  if (answers.includes('alive')) return 'alive';
  return answers.flatMap((effect, index) =>
    typeof effect === 'number' ? { ...contrasts[index]!, effect } : [],
  );
}
