// The passive tree. A passive may be taken if it needs none, or once any one of its `after` is taken.
import { append } from '@quintain/model';
import type { Space } from './space';

/** Each node with the one that leads to it, or null for a root. Parents come before their children. */
type Forest = Map<number, number | null>;

export class Tree {
  readonly nodes: readonly number[];
  readonly points: number;
  private readonly roots: readonly number[];
  private readonly opens = new Map<number, number[]>();

  constructor({ slots, options }: Space) {
    const slot = slots.find(({ kind }) => kind === 'passive');
    this.nodes = slot?.options ?? [];
    this.points = slot?.room ?? 0;
    this.roots = this.nodes.filter((node) => options[node]!.after === undefined);
    for (const node of this.nodes)
      for (const before of options[node]!.after ?? []) append(this.opens, before, node);
  }

  /** Those of the taken nodes that a chain of taken nodes leads to. */
  connected(taken: readonly number[]): Forest {
    const allowed = new Set(taken);
    const forest: Forest = new Map(
      this.roots.filter((root) => allowed.has(root)).map((root) => [root, null]),
    );
    for (const node of forest.keys())
      for (const next of this.opens.get(node) ?? [])
        if (allowed.has(next) && !forest.has(next)) forest.set(next, node);
    return forest;
  }

  /** The taken nodes that no other depends on. */
  leaves(taken: readonly number[]): number[] {
    const parents = new Set(this.connected(taken).values());
    return taken.filter((node) => !parents.has(node));
  }

  /** For each node in reach, the way to it that costs least. No cost may be negative. */
  cheapestWays(costOf: (node: number) => number): Forest {
    const forest: Forest = new Map();
    // The next to be settled is last.
    const frontier: { node: number; parent: number | null; cost: number }[] = [];
    const seen = new Set<number>();
    const reach = (node: number, parent: number | null, before: number): void => {
      if (seen.has(node)) return;
      seen.add(node);
      const cost = before + costOf(node);
      frontier.splice(frontier.findLastIndex((other) => other.cost > cost) + 1, 0, { node, parent, cost });
    };
    for (const root of this.roots) reach(root, null, 0);
    for (let step = frontier.pop(); step; step = frontier.pop()) {
      forest.set(step.node, step.parent);
      for (const next of this.opens.get(step.node) ?? []) reach(next, step.node, step.cost);
    }
    return forest;
  }

  /** The nodes from a root to this one, or undefined if none leads there. */
  static pathIn(forest: Forest, node: number): number[] | undefined {
    const path: number[] = [];
    for (let at: number | null | undefined = node; at !== null; at = forest.get(at)) {
      if (at === undefined || !forest.has(at)) return undefined;
      path.unshift(at);
    }
    return path;
  }

  /** The connected nodes of the forest, within the points, whose values have the highest sum: a knapsack on a tree. */
  bestWithin(forest: Forest, valueOf: (node: number) => number): number[] {
    const children = new Map<number | null, number[]>();
    for (const [node, parent] of forest) append(children, parent, node);
    // In depth-first order, passing over a node passes over a whole stretch: all that lies behind it.
    const order: { node: number; end: number }[] = [];
    const visit = (node: number): void => {
      const place = order.push({ node, end: 0 }) - 1;
      children.get(node)?.forEach(visit);
      order[place]!.end = order.length;
    };
    children.get(null)?.forEach(visit);

    const points = Math.min(this.points, order.length);
    const best = Array.from({ length: order.length + 1 }, () => new Float64Array(points + 1));
    for (let place = order.length - 1; place >= 0; place--) {
      const { node, end } = order[place]!;
      const value = valueOf(node);
      for (let left = 1; left <= points; left++)
        best[place]![left] = Math.max(best[end]![left]!, value + best[place + 1]![left - 1]!);
    }
    const taken: number[] = [];
    for (let place = 0; place < order.length;) {
      const { node, end } = order[place]!;
      const left = points - taken.length;
      if (best[place]![left]! > best[end]![left]!) {
        taken.push(node);
        place++;
      } else place = end;
    }
    return taken;
  }
}
