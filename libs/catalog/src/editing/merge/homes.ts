// An entry that one side moved to another file, or renamed, is still the entry that the other side edited.
import { append } from '@quintain/model';
import { canonical } from '../../names';
import { mapping, sameData, scalar, withPair, type Mapping, type Node, type Pair } from '../../syntax/nodes';
import { keyOf, SECTIONS, type PackSection } from '../../tables/sections';
import { changedSide, eachSide, type Sides } from './sides';

/** The documents of each file, by its path. */
export type Trees = ReadonlyMap<string, readonly Node[]>;

/** Where a pair is: in a section, or without one at the top of its document. */
interface Home {
  readonly path: string;
  readonly document: number;
  readonly section?: string;
  readonly name: string;
}

interface Resident {
  readonly home: Home;
  readonly pair: Pair;
}

const addressOf = (home: Home | undefined): string => JSON.stringify(home);

function pairsOf(node: Node | undefined): ReadonlyMap<string, Pair> {
  return node?.kind === 'map' ? node.pairs : new Map();
}

/** The section whose entries stand under this key, if any. */
export function sectionAt(name: string): PackSection | undefined {
  const section = canonical(SECTIONS, name) as PackSection | undefined;
  return section === 'tags' ? undefined : section;
}

/** Each entry by its key, and anything else that the pack has only once by its name. */
function residentsOf(trees: Trees): Map<string, Resident> {
  const found = new Map<string, Resident[]>();
  for (const [path, roots] of trees) {
    for (const [document, root] of roots.entries()) {
      for (const [top, outer] of pairsOf(root)) {
        const section = sectionAt(top);
        if (!section) append(found, top, { home: { path, document, name: top }, pair: outer });
        else
          for (const [name, pair] of pairsOf(outer.value))
            append(found, keyOf(section, name), { home: { path, document, section: top, name }, pair });
      }
    }
  }
  return new Map([...found].flatMap(([key, [only, other]]) => (other ? [] : [[key, only!] as const])));
}

/** Files an entry that is new to a side under the key of one that the side has lost, if they hold the same. */
function findRenamed(
  base: ReadonlyMap<string, Resident>,
  side: Map<string, Resident>,
  other: ReadonlyMap<string, Resident>,
): void {
  // Only a rename that the other side did something to matters, which keeps this short.
  const lost = [...base].filter(
    ([key, { pair }]) =>
      !side.has(key) && other.has(key) && !sameData(pair.value, other.get(key)!.pair.value),
  );
  for (const [key, { home, pair }] of lost) {
    const heirs = [...side].filter(
      ([name, found]) =>
        !base.has(name) &&
        !other.has(name) &&
        found.home.section === home.section &&
        sameData(found.pair.value, pair.value),
    );
    if (heirs.length !== 1 || !home.section || SECTIONS[sectionAt(home.section)!].fixed) continue;
    side.set(key, heirs[0]![1]).delete(heirs[0]![0]);
  }
}

/** Copies the maps that it changes, once each. */
function moved(trees: Trees, moves: readonly (Resident & { to: Home })[]): Trees {
  const result = new Map(trees);
  const copies = new Set<Node | undefined>();
  const writable = (node: Node | undefined): Mapping => {
    const copy = copies.has(node)
      ? (node as Mapping)
      : { ...(node?.kind === 'map' ? node : mapping()), pairs: new Map(pairsOf(node)) };
    copies.add(copy);
    return copy;
  };
  const pairsAt = ({ path, document, section }: Home): Map<string, Pair> => {
    const roots = [...(result.get(path) ?? [])];
    const holder = writable(section ? pairsOf(roots[document]).get(section)?.value : roots[document]);
    roots[document] = section ? withPair(writable(roots[document]), section, holder) : holder;
    result.set(path, roots);
    return holder.pairs as Map<string, Pair>;
  };
  for (const { home } of moves) pairsAt(home).delete(home.name);
  for (const { to, pair } of moves) pairsAt(to).set(to.name, { key: scalar(to.name), value: pair.value });
  return result;
}

/** The same three packs, with each entry in one and the same place: where it is to end up. */
export function inCommonHomes(trees: Sides<Trees>): Sides<Trees> {
  const residents = eachSide(trees, residentsOf);
  findRenamed(residents.base, residents.mine, residents.theirs);
  findRenamed(residents.base, residents.theirs, residents.mine);
  const movesOf = (side: keyof Sides<Trees>): Trees => {
    const moves = [...residents[side]].flatMap(([key, resident]) => {
      const homes = eachSide(residents, (all) => all.get(key)?.home);
      const to = homes[changedSide(eachSide(homes, addressOf)) ?? 'mine'] ?? homes.mine ?? homes.theirs;
      return to && addressOf(to) !== addressOf(resident.home) ? [{ ...resident, to }] : [];
    });
    return moved(trees[side], moves);
  };
  return { base: movesOf('base'), mine: movesOf('mine'), theirs: movesOf('theirs') };
}
