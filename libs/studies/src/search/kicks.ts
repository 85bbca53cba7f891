// A climb stops where no small change gains. A kick throws it somewhere else, and holds it there while it recovers.
import { append } from '@quintain/model';
import type { Summit } from './climb';
import { Editor } from './editor';
import { ranked } from './random';
import type { Search } from './search';
import { availableOptions, hasPlace, inSlot, less, wearing, type Candidate } from './space';
import { Themes } from './themes';
import { withList } from './tweaks';

export interface Landing {
  /** It may not be legal yet. */
  readonly candidate: Candidate | undefined;
  /** What it must keep while it recovers. */
  readonly pinned: readonly number[];
  /** The options that may pay off here, the likeliest first. */
  readonly survey: readonly number[];
}

export type Kick = (from: Summit) => Landing;

/** A price below this is a real drawback, which a designer gives only to what pays in some other build. */
const DRAWBACK = -0.02;
const PLAIN_PINS = 12;
const RANDOM_KICKS = 8;

/** One from each list in turn. */
function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, place) =>
    lists.flatMap((list) => list.slice(place, place + 1)),
  ).flat();
}

export class Kicks {
  private readonly themes: Themes;

  constructor(private readonly search: Search) {
    this.themes = new Themes(search.space);
  }

  /** A round of kicks, with each sort spread through it, so that a round that is cut short has some of all. */
  round({ candidate, prices }: Summit): Kick[] {
    const { space, random } = this.search;
    const others = random.shuffled(less(availableOptions(space, candidate), candidate.worn));
    const keystones = new Set(this.themes.keystones);
    const drawbacks = ranked(
      others.filter((option) => prices.of(option) < DRAWBACK),
      (option) => -prices.of(option),
    );
    const live = new Set(this.search.reaching(candidate, others));
    const pins = (options: readonly number[]): Kick[] =>
      this.mostVaried(options).map((option) => this.pin(option));
    const times = (count: number, kick: Kick): Kick[] => Array<Kick>(count).fill(kick);
    const unlisted = space.varies.has('skills') ? less([...space.entries.keys()], candidate.list) : [];
    return interleaved([
      pins(
        ranked(
          others.filter((option) => keystones.has(option) && live.has(option)),
          (option) => Math.abs(prices.of(option)),
        ),
      ),
      pins(drawbacks.filter((option) => !keystones.has(option))),
      random.shuffled(this.themes.groups()).map((group) => this.theme(group)),
      random.shuffled(unlisted).map((entry) => this.lead(entry)),
      space.varies.has('rotation') ? times(2 * RANDOM_KICKS, (from) => this.reshuffle(from)) : [],
      interleaved([
        pins(others.filter((option) => !keystones.has(option) && !drawbacks.includes(option))).slice(
          0,
          PLAIN_PINS,
        ),
        space.options.length > 0 ? times(RANDOM_KICKS, (from) => this.scatter(from)) : [],
      ]),
    ]);
  }

  /** One of each kind comes before a second of any. */
  private mostVaried(options: readonly number[]): number[] {
    const kinds = new Map<string, number[]>();
    for (const option of options) append(kinds, this.themes.signature(option), option);
    return interleaved([...kinds.values()]);
  }

  /** Forces one option in, however much it loses, and looks for what goes with it. */
  private pin(option: number): Kick {
    return ({ candidate, prices }) => {
      const { search, themes } = this;
      const pinned = [option];
      const editor = new Editor(search, prices, pinned);
      const forced = hasPlace(search.space, candidate, option)
        ? editor.legalize(editor.settle(candidate))
        : undefined;
      if (!forced) return { candidate: undefined, pinned, survey: [] };
      const available = availableOptions(search.space, forced);
      const awake = new Set(search.reaching(candidate, available));
      const survey = ranked(
        search.reaching(forced, available),
        (other) => themes.kinship(option, other) + (awake.has(other) ? 0 : 100),
      );
      return { candidate: forced, pinned, survey };
    };
  }

  /** Fills the build with one theme, and looks for the keystone that makes it pay. */
  private theme(group: readonly number[]): Kick {
    return ({ candidate, prices }) => {
      const { space, random } = this.search;
      const members = random.shuffled(group.filter((option) => hasPlace(space, candidate, option)));
      const filled = this.fill({ candidate, prices }, members);
      return { ...filled, survey: interleaved([members, random.shuffled(this.themes.keystones)]) };
    };
  }

  /** Replaces about a third of the build at random. */
  private scatter(from: Summit): Landing {
    const { space, random } = this.search;
    const options = random.shuffled(availableOptions(space, from.candidate));
    const { candidate, pinned } = this.fill(from, options.slice(0, 2 + from.candidate.worn.length / 3));
    return { candidate, pinned, survey: options };
  }

  /** Puts in as many of these options as have room and are legal together. */
  private fill(
    from: Pick<Summit, 'candidate' | 'prices'>,
    options: readonly number[],
  ): Omit<Landing, 'survey'> {
    const { search } = this;
    let { candidate } = from;
    const pinned: number[] = [];
    for (const option of options) {
      const { slot } = search.space.options[option]!;
      if (inSlot(search.space, pinned, slot).length >= search.space.slots[slot]!.room) continue;
      const editor = new Editor(search, from.prices, [...pinned, option]);
      const filled = editor.legalize(editor.settle(candidate));
      if (!filled) continue;
      candidate = filled;
      pinned.push(option);
    }
    return { candidate, pinned };
  }

  /** Builds around another skill: it takes the place and the supports of the last. */
  private lead(entry: number): Kick {
    return ({ candidate }) => {
      const { space, random } = this.search;
      const { list } = candidate;
      const kept = list.filter(
        (other) => other !== entry && (other !== list.at(-1) || space.locked.list.includes(other)),
      );
      const led = withList(space, candidate, [...kept.slice(0, space.mostEntries - 1), entry], list.at(-1));
      return {
        candidate: led,
        pinned: [],
        survey: random.shuffled(this.search.reaching(led, availableOptions(space, led))),
      };
    };
  }

  private reshuffle({ candidate }: Summit): Landing {
    const { space, random } = this.search;
    const thresholds = space.thresholds.map((threshold, index) => {
      const value = candidate.thresholds[index]!;
      return random.next() < 0.5 ? value : (random.pick(threshold.around(value)) ?? value);
    });
    const shuffled = wearing(
      { ...candidate, list: random.shuffled(candidate.list), thresholds },
      candidate.worn,
    );
    return { candidate: shuffled, pinned: [], survey: [] };
  }
}
