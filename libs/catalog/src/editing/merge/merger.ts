import { isDeepStrictEqual } from 'node:util';
import type { Conflict } from '@quintain/contracts';
import { idFieldOf, itemId, type FieldType } from '@quintain/model';
import { NO_COMMENTS } from '../../syntax/layout';
import { childOf, list, mapping, sameData, toWritten } from '../../syntax/nodes';
import type { Comments, List, Mapping, Node, Pair } from '../../syntax/nodes';
import { matchLists } from '../pairing';
import { opened, partType, stepInto } from '../paths';
import { mergeOrder } from './order';
import { changedSide, eachSide, mergeComment, type Side, type Sides } from './sides';

type Nodes = Sides<Node | undefined>;

/** Whose value stands in every conflict, or at the path of each. */
export type Keep = Side | Readonly<Record<string, Side>>;

export interface Place {
  readonly type: FieldType | undefined;
  readonly path: readonly string[];
  /** What the base inherits here, or has by default. A list that both sides wrote out began as that. */
  readonly implied?: Node;
}

function same(a: Node | undefined, b: Node | undefined): boolean {
  return a && b ? sameData(a, b) : a === b;
}

/** In its order, comments and spelling too. */
function identical(a: Node | undefined, b: Node | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  if (!isDeepStrictEqual(a.comments, b.comments)) return false;
  if (a.verbatim !== undefined && a.verbatim === b.verbatim) return true;
  if (a.kind === 'scalar') return b.kind === 'scalar' && a.value === b.value && a.spelling === b.spelling;
  if (a.kind === 'list')
    return (
      b.kind === 'list' &&
      a.items.length === b.items.length &&
      a.items.every((item, at) => identical(item, b.items[at]))
    );
  if (b.kind !== 'map' || a.pairs.size !== b.pairs.size) return false;
  const others = [...b.pairs];
  return [...a.pairs].every(
    ([name, { value }], at) => name === others[at]![0] && identical(value, others[at]![1].value),
  );
}

function mergeComments(nodes: Nodes): Comments | undefined {
  if (!nodes.mine || !nodes.theirs) return (nodes.mine ?? nodes.theirs)?.comments;
  if (!nodes.mine.comments && !nodes.theirs.comments) return undefined;
  const merged = (part: keyof Comments): string =>
    mergeComment(eachSide(nodes, (node) => (node?.comments ?? NO_COMMENTS)[part]));
  return { gap: merged('gap'), above: merged('above'), beside: merged('beside'), below: merged('below') };
}

/** Merges values three ways: maps by key, and lists by which item is which. */
export class Merger {
  readonly conflicts: Conflict[] = [];

  /** Mine stands in until a conflict is settled. */
  constructor(private readonly keep: Keep) {}

  /** With `whole`, the two sides' parts are not mixed. */
  value(nodes: Nodes, place: Place, whole = false): Node | undefined {
    const untouched = changedSide(nodes, identical);
    if (untouched) return nodes[untouched];
    const { mine, theirs } = nodes;
    const base = nodes.base ?? (mine?.kind === 'list' ? place.implied : undefined);
    const areAlike = mine?.kind === theirs?.kind && (!base || base.kind === mine?.kind);
    const mixes = areAlike && (!whole || changedSide(nodes, same) !== undefined);
    let merged: Node | undefined;
    if (mixes && mine?.kind === 'map') {
      merged = this.map({ base: base ?? mapping(), mine, theirs } as Sides<Mapping>, (name, values) =>
        this.value(values, this.placeOf(name, mine, place)),
      );
    } else if (mixes && mine?.kind === 'list' && (base || !this.holdsNumbers(mine, place))) {
      merged = this.list({ base: base ?? list([]), mine, theirs } as Sides<List>, place);
    } else {
      const written = eachSide(nodes, (node) => node && { ...node, comments: undefined });
      merged =
        nodes[changedSide(written, identical) ?? changedSide(nodes, same) ?? this.decide(nodes, place.path)];
    }
    return merged && { ...merged, comments: mergeComments(nodes) };
  }

  map(maps: Sides<Mapping>, mergeValues: (name: string, values: Nodes) => Node | undefined): Mapping {
    const names = mergeOrder(
      eachSide(maps, ({ pairs }) => [...pairs.keys()]),
      () => 'mine',
    );
    const pairs = names.flatMap((name): [string, Pair][] => {
      const value = mergeValues(
        name,
        eachSide(maps, (map) => map.pairs.get(name)?.value),
      );
      const { key } = maps.mine.pairs.get(name) ?? maps.theirs.pairs.get(name)!;
      return value ? [[name, { key, value }]] : [];
    });
    return { ...maps.mine, pairs: new Map(pairs), ordered: true, comments: mergeComments(maps) };
  }

  private placeOf(name: string, parent: Node, { type, path, implied }: Place): Place {
    const field = type && stepInto(type, parent, name, true)?.field;
    const inherited = childOf(implied, name);
    return {
      type: field?.type,
      path: [...path, name],
      implied: field ? opened(field, inherited) : inherited,
    };
  }

  /** A range or a table of numbers has no meaning as a union. */
  private holdsNumbers({ items }: List, { type }: Place): boolean {
    const item = partType(type, undefined, '0');
    return items.some((node) => node.kind === 'scalar' && itemId(item, node.value) === undefined);
  }

  private list(lists: Sides<List>, place: Place): List {
    const type = partType(place.type, undefined, '0');
    const idOf = (node: Node | undefined): string | undefined => node && itemId(type, toWritten(node));
    // Two people may each add a modifier of one stat, but if both add one skill, it is the same item.
    const isUnique = type?.kind !== 'variant' && idFieldOf(type) !== undefined;
    const keyed = eachSide(lists, (side) => {
      const matches = matchLists(place.type, lists.base, side);
      const items = new Map<string, Node>();
      for (const [index, item] of side.items.entries()) {
        let key = String(
          matches[index] ?? `new ${(isUnique && idOf(item)) || JSON.stringify(toWritten(item))}`,
        );
        while (items.has(key)) key += '+';
        items.set(key, item);
      }
      return items;
    });
    const order = mergeOrder(
      eachSide(keyed, (items) => [...items.keys()]),
      () => this.decide(lists, place.path),
    );
    const baseIds = lists.base.items.map(idOf);
    const items = order.flatMap((key) => {
      const nodes = eachSide(keyed, (side) => side.get(key));
      const id = idOf(nodes.base ?? nodes.mine);
      const hasTwin = nodes.base && baseIds.indexOf(id) !== baseIds.lastIndexOf(id);
      const step = id === undefined || hasTwin ? key : id;
      // What one side tuned says nothing about the item that the other put in its place.
      const whole = !nodes.base || idOf(nodes.mine) !== idOf(nodes.theirs);
      return this.value(nodes, { type, path: [...place.path, step] }, whole) ?? [];
    });
    return { ...lists.mine, items };
  }

  private decide(nodes: Nodes, steps: readonly string[]): Side {
    const path = steps.join('.');
    const { keep } = this;
    const kept = typeof keep === 'string' ? keep : Object.hasOwn(keep, path) ? keep[path] : undefined;
    this.conflicts.push({ path, ...eachSide(nodes, (node) => node && toWritten(node)), kept });
    return kept ?? 'mine';
  }
}
