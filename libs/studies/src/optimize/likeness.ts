import type { Summit } from '../search/climb';
import { Editor } from '../search/editor';
import { ranked } from '../search/random';
import type { Search } from '../search/search';
import { less, type Candidate } from '../search/space';

/** A build is new if it does without this share of what helps each winner. */
const UNSHARED = 0.4;
/** In fitness. A part that is worth less is no help, and one that is worth more, as a weapon is, counts as this much. */
const WORTH = { least: 0.002, most: 0.1 };

/** The options and listed skills that help a winner, and what each is worth to it. */
interface Profile {
  readonly winner: Summit;
  readonly worn: readonly number[];
  readonly list: readonly number[];
  worthOf(parts: Pick<Candidate, 'worn' | 'list'>): number;
}

/** Tells whether a build really differs from the winners so far. */
export class Likeness {
  private readonly profiles: Profile[] = [];

  constructor(private readonly search: Search) {}

  add(winner: Summit): void {
    const { locked, varies } = this.search.space;
    const { candidate, prices } = winner;
    const ofOption = (option: number): number => Math.min(WORTH.most, prices.of(option));
    const ofEntry = (entry: number): number =>
      Math.min(WORTH.most, -(prices.tweaks.get(`drop ${entry}`) ?? -Infinity));
    this.profiles.push({
      winner,
      worn: less(candidate.worn, locked.worn).filter((option) => ofOption(option) > WORTH.least),
      list: varies.has('skills')
        ? less(candidate.list, locked.list).filter((entry) => ofEntry(entry) > WORTH.least)
        : [],
      worthOf: ({ worn, list }) =>
        [...worn.map(ofOption), ...list.map(ofEntry)].reduce((sum, worth) => sum + worth, 0),
    });
  }

  isNew(candidate: Candidate): boolean {
    return this.profiles.every((profile) => this.shortfall(profile, candidate) <= 0);
  }

  /** Whether it is only a winner with some parts missing. */
  isLesser({ worn, list }: Candidate): boolean {
    return this.profiles.some(
      ({ winner: { candidate } }) =>
        less(worn, candidate.worn).length === 0 &&
        worn.length < candidate.worn.length &&
        list.join() === candidate.list.join(),
    );
  }

  /** The winner without the options that are easiest to replace, until it is new. Undefined if it cannot be. */
  departFrom({ candidate: start, prices }: Summit): Candidate | undefined {
    const { options, slots } = this.search.space;
    const editor = new Editor(this.search, prices);
    const spares = slots.map((slot) =>
      Math.max(0, ...less(slot.options, start.worn).map((option) => prices.of(option))),
    );
    const ease = (option: number): number =>
      (spares[options[option]!.slot]! - prices.of(option)) /
      Math.min(WORTH.most, Math.max(WORTH.least, prices.of(option)));
    let candidate = start;
    for (const option of ranked(start.worn, ease)) {
      const isShared = this.profiles.some(
        (profile) => profile.worn.includes(option) && this.shortfall(profile, candidate) > 0,
      );
      if (isShared) candidate = editor.drop(candidate, option) ?? candidate;
    }
    return this.isNew(candidate) ? editor.legalize(candidate) : undefined;
  }

  /** How much more of the winner the candidate must do without. */
  private shortfall(profile: Profile, { worn, list }: Candidate): number {
    const whole = profile.worthOf(profile);
    if (whole === 0) return Number(list.join() === profile.winner.candidate.list.join());
    return (
      UNSHARED * whole - profile.worthOf({ worn: less(profile.worn, worn), list: less(profile.list, list) })
    );
  }
}
