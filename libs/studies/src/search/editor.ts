import type { Prices } from './prices';
import { ranked } from './random';
import type { Search } from './search';
import { inSlot, less, wearing, type Candidate } from './space';
import { Tree } from './tree';

/** How many options are tried in the place of one that a cap has pushed out. */
const MOST_STAND_INS = 4;

/** Makes legal changes to candidates. Where something must go, it is whatever is worth least and is not pinned. */
export class Editor {
  private readonly kept: readonly number[];

  constructor(
    private readonly search: Search,
    private readonly prices: Prices,
    pinned: readonly number[] = [],
  ) {
    const locked = search.space.locked.worn;
    this.kept = [...locked, ...less(pinned, locked)];
  }

  /** With the option, and for a passive the shortest way to it. Undefined if there is no room to be made. */
  add(candidate: Candidate, option: number): Candidate | undefined {
    const { kind, slot } = this.search.space.options[option]!;
    if (kind !== 'item' && candidate.worn.includes(option)) return candidate;
    const added = kind === 'passive' ? Tree.pathIn(this.waysFrom(candidate), option) : [option];
    if (!added) return undefined;
    const fresh = kind === 'passive' ? less(added, candidate.worn) : added;
    return this.trim(wearing(candidate, [...candidate.worn, ...fresh]), slot, added);
  }

  /** Without the option, and without the passives that only it led to. */
  drop(candidate: Candidate, option: number): Candidate | undefined {
    const left = this.connected(wearing(candidate, less(candidate.worn, [option])));
    return this.keepsAll(left) ? left : undefined;
  }

  /** With the passives that the prices favor most. `loyalty` is added to the price of each that it has now. */
  replant(candidate: Candidate, loyalty: number): Candidate | undefined {
    const { tree, space } = this.search;
    const taken = new Set(candidate.worn);
    const valueOf = (node: number): number =>
      this.prices.of(node) + (taken.has(node) ? loyalty : 0) + (this.kept.includes(node) ? 1e9 : 0);
    // A point is worth about as much as the last node that the points could buy.
    const point = Math.max(
      1e-6,
      valueOf(ranked(tree.nodes, valueOf)[Math.min(tree.points, tree.nodes.length) - 1] ?? -1),
    );
    const forest = tree.cheapestWays((node) => Math.max(point / 100, Math.min(point, 1e3) - valueOf(node)));
    const others = candidate.worn.filter((option) => space.options[option]!.kind !== 'passive');
    const replanted = wearing(candidate, [...others, ...tree.bestWithin(forest, valueOf)]);
    return this.keepsAll(replanted) ? replanted : undefined;
  }

  /** Any candidate, made to have all that is locked or pinned and to fit every slot and the tree. */
  settle(candidate: Candidate): Candidate | undefined {
    let settled: Candidate | undefined = this.connected(candidate);
    for (const option of less(this.kept, settled.worn)) settled &&= this.add(settled, option);
    for (const slot of this.search.space.slots.keys()) settled &&= this.trim(settled, slot, []);
    return settled;
  }

  /** Drops what the pack's caps and rules do not allow. Undefined if that would take something that must stay. */
  legalize(candidate: Candidate | undefined, spared: readonly number[] = []): Candidate | undefined {
    if (!candidate || !this.keepsAll(candidate)) return undefined;
    const blamed = this.search.blame(candidate);
    if (!blamed) return candidate;
    const weakest = this.weakest(less(blamed, [...this.kept, ...spared]));
    if (weakest === undefined) return undefined;
    const legal = this.legalize(this.drop(candidate, weakest), spared);
    return legal && this.withStandIn(legal, weakest);
  }

  /** For each passive, the way that takes the fewest new points. */
  waysFrom({ worn }: Candidate): ReturnType<Tree['cheapestWays']> {
    const taken = new Set(worn);
    return this.search.tree.cheapestWays((node) =>
      taken.has(node) ? 0 : 1 - Math.tanh(this.prices.of(node)) / 2,
    );
  }

  private withStandIn(candidate: Candidate, gone: number): Candidate {
    const { space } = this.search;
    const { kind, options } = space.slots[space.options[gone]!.slot]!;
    if (kind !== 'item') return candidate;
    const priceOf = (option: number): number => this.prices.ofAdding(option, candidate.worn);
    const offers = options.filter((option) => option !== gone && priceOf(option) > 0);
    for (const option of ranked(offers, priceOf).slice(0, MOST_STAND_INS)) {
      const filled = wearing(candidate, [...candidate.worn, option]);
      if (!this.search.blame(filled)) return filled;
    }
    return candidate;
  }

  private keepsAll({ worn, list }: Candidate): boolean {
    const { locked, mostEntries } = this.search.space;
    return less(this.kept, worn).length + less(locked.list, list).length === 0 && list.length <= mostEntries;
  }

  private connected(candidate: Candidate): Candidate {
    const { space, tree } = this.search;
    const reached = tree.connected(candidate.worn);
    const worn = candidate.worn.filter(
      (option) => space.options[option]!.kind !== 'passive' || reached.has(option),
    );
    return wearing(candidate, worn);
  }

  private trim(candidate: Candidate, slot: number, spared: readonly number[]): Candidate | undefined {
    const { space, tree } = this.search;
    const { kind, room } = space.slots[slot]!;
    let { worn } = candidate;
    for (let held = inSlot(space, worn, slot); held.length > room; held = inSlot(space, worn, slot)) {
      const weakest = this.weakest(
        less(kind === 'passive' ? tree.leaves(held) : held, [...this.kept, ...spared]),
      );
      if (weakest === undefined) return undefined;
      worn = less(worn, [weakest]);
    }
    return { ...candidate, worn };
  }

  private weakest(options: readonly number[]): number | undefined {
    return ranked(options, (option) => -this.prices.of(option))[0];
  }
}
