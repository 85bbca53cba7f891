// The single changes to a build, and the gain that prices foretell for each.
import type { Editor } from './editor';
import type { Prices } from './prices';
import { ranked } from './random';
import type { Search } from './search';
import { availableOptions, hasPlace, type Candidate } from './space';
import { Tree } from './tree';
import { tweaksOf, type Tweak } from './tweaks';

export interface Move {
  readonly gain: number;
  /** The option that it puts in. */
  readonly option?: number;
  readonly tweak?: Tweak;
  /** It may be applied after other moves. The result fits the slots, but may break a cap. */
  apply(candidate: Candidate): Candidate | undefined;
}

export interface Workbench {
  readonly search: Search;
  readonly prices: Prices;
  readonly editor: Editor;
}

/** The options with a price that are most worth adding: `spares` more for each slot than it has room for. */
function offersTo(candidate: Candidate, { search, prices, editor }: Workbench, spares: number): number[] {
  const { worn } = candidate;
  const available = new Set(availableOptions(search.space, candidate));
  return search.space.slots.flatMap(({ kind, room, options }) => {
    const isOpen = (option: number): boolean => !worn.includes(option) || (kind === 'item' && room > 1);
    const open = options.filter(
      (option) => available.has(option) && isOpen(option) && prices.ofAdding(option, worn) > 0,
    );
    if (kind !== 'passive')
      return ranked(open, (option) => prices.ofAdding(option, worn)).slice(0, room + spares);
    const ways = editor.waysFrom(candidate);
    const perPoint = (node: number): number => {
      const fresh = Tree.pathIn(ways, node)?.filter((step) => !worn.includes(step)) ?? [];
      return fresh.reduce((sum, step) => sum + prices.of(step), 0) / Math.max(1, fresh.length);
    };
    return ranked(open, perPoint).slice(0, 4 * spares);
  });
}

/** The most promising first. */
export function movesFrom(candidate: Candidate, bench: Workbench, spares: number): Move[] {
  const { search, prices, editor } = bench;
  const now = prices.total(candidate);
  const edits: Omit<Move, 'gain'>[] = [
    ...offersTo(candidate, bench, spares).map((option) => ({
      option,
      apply: (other: Candidate) =>
        hasPlace(search.space, other, option) ? editor.add(other, option) : undefined,
    })),
    ...[...new Set(candidate.worn)].map((option) => ({
      apply: (other: Candidate) => editor.drop(other, option),
    })),
  ];
  const ofOptions = edits.flatMap((edit) => {
    const edited = edit.apply(candidate);
    return edited ? { ...edit, gain: prices.total(edited) - now } : [];
  });
  const ofTweaks = tweaksOf(search.space, candidate).flatMap((tweak) => {
    const gain = prices.tweaks.get(tweak.key);
    return gain === undefined ? [] : { gain, tweak, apply: (other: Candidate) => tweak.apply(other) };
  });
  return ranked<Move>([...ofOptions, ...ofTweaks], ({ gain }) => gain);
}
