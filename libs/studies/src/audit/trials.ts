// Which combinations of a build's options are worth fighting.
import type { FittingRoom } from './fitting-room';
import { fitsTwice, meetingOf, stripped, type Option } from './options';
import { changeOf, liveOptions, type Survey, type Trial } from './survey';
import { venuesOf } from './venues';

/** The strongest pair is most likely two of the strongest options, so theirs are tried in every encounter. */
const LEADERS = 6;
/** A build with fewer pairs than this has them tried again in other encounters. */
export const FEWEST_PAIR_TRIALS = 500;
/** Triples get one trial for this many pairs that are allowed. */
export const PAIRS_PER_TRIPLE = 20;

/** Each option on the stripped build, and each support on the build as it is written. */
export function singleTrials(options: readonly Option[], encounter: number): Trial[] {
  return options.flatMap(({ skill }, option): Trial[] => {
    const alone = { encounter, options: [option] };
    return skill === undefined ? [alone] : [alone, { ...alone, written: true }];
  });
}

function inOrder(options: readonly number[]): number[] {
  return options.toSorted((a, b) => a - b);
}

/** Plans the larger combinations of a build whose options have been fought alone. */
export class Matchmaker {
  private readonly live: readonly number[];
  private readonly idle: readonly number[];
  private readonly woken = new Map<number, number[]>();
  private readonly meet: (first: number, second: number) => boolean;

  constructor(
    private readonly survey: Survey,
    private readonly options: readonly Option[],
    private readonly room: FittingRoom,
  ) {
    this.live = liveOptions(survey);
    const live = new Set(this.live);
    this.idle = survey.idle.stripped.filter((option) => !live.has(option));
    this.meet = meetingOf(room.catalog, options);
  }

  /** Every pair in which both options can reach something, as far as the allowance goes. */
  pairs(allowance: number): { trials: Trial[]; skipped: number } {
    const woken = this.live.flatMap((option) => this.wokenBy(option).map((idle) => [option, idle]));
    const { listed, count } = this.livePairs(allowance);
    const wokenShare = Math.max(Math.ceil(allowance / 2), allowance - count);
    const pairs = [...woken.slice(0, wokenShare), ...listed].slice(0, allowance).map(inOrder);

    const venues = venuesOf(this.survey, this.options);
    const leaders = this.live.slice(0, LEADERS);
    const rounds = Math.max(1, Math.floor(Math.min(allowance, FEWEST_PAIR_TRIALS) / pairs.length));
    const trials = pairs.flatMap((pair) =>
      venues(pair)
        .slice(0, pair.every((option) => leaders.includes(option)) ? Infinity : rounds)
        .map((encounter) => ({ encounter, options: pair })),
    );
    return { trials, skipped: woken.length + count - pairs.length };
  }

  /**
   * The best pairs with the best third options, where each pair did best. The better a pair, the more thirds it
   * gets. `isKnown` tells of a pair that is already suspected.
   */
  triples(allowance: number, isKnown: (pair: readonly Option[]) => boolean): Trial[] {
    const { survey } = this;
    const ranked = survey.pairs
      .map((pair) => ({ pair, gain: changeOf(survey, pair.encounter, pair.dps) }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain);
    const best = new Map<string, Trial>();
    for (const { pair } of ranked) {
      if (best.size < allowance && !best.has(pair.options.join())) best.set(pair.options.join(), pair);
    }
    const candidates = [...best.values()].flatMap(({ encounter, options: pair }, pairRank) => {
      const thirds: number[] = [];
      for (const third of new Set([...pair.flatMap((option) => this.wokenBy(option)), ...this.live])) {
        if (thirds.length * (pairRank + 1) >= allowance) break;
        if (this.mayJoin(pair, third, isKnown)) thirds.push(third);
      }
      return thirds.map((third, rank) => ({
        trial: { encounter, options: inOrder([...pair, third]) },
        order: (pairRank + 1) * (rank + 1),
      }));
    });
    const trials = new Map<string, Trial>();
    for (const { trial } of candidates.sort((a, b) => a.order - b.order)) {
      if (trials.size < allowance && !trials.has(trial.options.join()))
        trials.set(trial.options.join(), trial);
    }
    return [...trials.values()];
  }

  private mayJoin(
    pair: readonly number[],
    third: number,
    isKnown: (pair: readonly Option[]) => boolean,
  ): boolean {
    if (pair.includes(third) || !pair.every((option) => this.meet(option, third))) return false;
    const within = [pair, ...pair.map((option) => inOrder([option, third]))];
    return !within.some((two) => isKnown(two.map((option) => this.options[option]!)));
  }

  /** Pairs of options that each reach something, by the rank of the weaker. Only the first are listed. */
  private livePairs(most: number): { listed: number[][]; count: number } {
    const listed: number[][] = [];
    let count = 0;
    this.live.forEach((weaker, rank) => {
      const mayRepeat = fitsTwice(this.room.catalog, this.options[weaker]!);
      for (const stronger of this.live.slice(0, mayRepeat ? rank + 1 : rank))
        if (this.meet(stronger, weaker) && count++ < most) listed.push([stronger, weaker]);
    });
    return { listed, count };
  }

  /** The idle options to which this one may give something to reach, as a rule or a conversion does. */
  private wokenBy(option: number): number[] {
    if (!this.woken.has(option)) this.woken.set(option, this.findWoken(option));
    return this.woken.get(option)!;
  }

  private findWoken(option: number): number[] {
    const { build, encounters, alone } = this.survey;
    const encounter = encounters[alone.findIndex((measured) => option in measured)];
    const near = this.idle.filter((idle) => this.meet(option, idle));
    if (encounter === undefined || near.length === 0) return [];
    const reaches = this.room.mightReach(
      { build, encounter },
      stripped(this.options[option]!),
      near.map((idle) => this.options[idle]!),
    );
    return near.filter((_, place) => reaches[place]);
  }
}
