// What each option and tweak is worth to one build, as measured by changing only that.
import type { Script } from '../script/script';
import type { Scored, Search } from './search';
import { inSlot, less, wearing, type Candidate } from './space';
import type { Tweak } from './tweaks';

/** In fitness. A price stands until it is measured again, so some are those of an earlier build. */
export class Prices {
  constructor(
    /** What the build would lose without an option that it has, or gain from another in a free place. */
    private readonly first = new Map<number, number>(),
    /** What one more copy of an item that it has would gain. */
    private readonly again = new Map<number, number>(),
    readonly tweaks = new Map<string, number>(),
  ) {}

  copy(): Prices {
    return new Prices(new Map(this.first), new Map(this.again), new Map(this.tweaks));
  }

  has(option: number): boolean {
    return this.first.has(option);
  }

  of(option: number): number {
    return this.first.get(option) ?? 0;
  }

  /** Of one more of this option, on a build that has these. */
  ofAdding(option: number, worn: readonly number[]): number {
    return (worn.includes(option) ? this.again.get(option) : undefined) ?? this.of(option);
  }

  /** The fitness that the prices foretell, but for a constant. */
  total({ worn }: Candidate): number {
    return worn.reduce(
      (sum, option, index) => sum + this.ofAdding(option, worn[index - 1] === option ? worn : []),
      0,
    );
  }

  /** Prices all that the build has, and these options and tweaks. */
  *update(
    search: Search,
    { candidate, fitness }: Scored,
    offers: { readonly options: readonly number[]; readonly tweaks: readonly Tweak[] },
    iterations: number,
  ): Script<void> {
    const { space } = search;
    const { worn } = candidate;
    const slotOf = (option: number): number => space.options[option]!.slot;
    const repeats = (option: number): boolean => {
      const { kind, room } = space.slots[slotOf(option)]!;
      return kind === 'item' && room > 1;
    };
    const owned = [...new Set(worn)];
    const others = offers.options.filter((option) => !worn.includes(option));
    const live = search.reaching(candidate, others);
    for (const option of others) this.first.set(option, 0);
    // An item for a slot of one takes the place of what is there. Anything else goes on top, however full the slot.
    const added = [...live, ...owned.filter(repeats)].map((option) => {
      const isLone = space.options[option]!.kind === 'item' && !repeats(option);
      return { option, displaced: isLone ? inSlot(space, worn, slotOf(option)) : [] };
    });

    const probes = [
      ...owned.map((option) => wearing(candidate, less(worn, [option]))),
      ...added.map(({ option, displaced }) => wearing(candidate, [...less(worn, displaced), option])),
      ...offers.tweaks.map((tweak) => tweak.apply(candidate)),
    ];
    const gains = (yield* search.measure(probes, iterations))
      .map((probe) => probe.fitness - fitness)
      .values();
    const next = (): number => Math.max(-UNUSABLE, gains.next().value!);
    for (const option of owned) this.first.set(option, -next());
    for (const { option, displaced } of added) {
      const price = displaced.reduce((sum, old) => sum + this.of(old), next());
      (worn.includes(option) ? this.again : this.first).set(option, price);
    }
    for (const { key } of offers.tweaks) this.tweaks.set(key, next());
  }
}

/** The loss from a change that cannot be fought. It is finite, so that prices still add up. */
const UNUSABLE = 1e4;
