// Prices hold for one change at a time, so they only suggest builds. Fights decide among the suggestions.
import type { Move, Workbench } from './moves';
import type { Candidate } from './space';

export interface Proposing extends Workbench {
  /** How many random mixes of promising moves to add. They find what gains only together. */
  readonly mixes: number;
  readonly accepts: (candidate: Candidate) => boolean;
}

const SINGLES = 4;
const LARGEST_MIX = 4;
const MIXED_MOVES = 60;
/** Shares of a taken passive's mean price. The more loyal a proposal, the less of the tree it changes. */
const LOYALTIES = [0, 0.1, 0.3];

function applied({ editor, accepts }: Proposing, candidate: Candidate, move: Move): Candidate | undefined {
  const legal = editor.legalize(move.apply(candidate), move.option === undefined ? [] : [move.option]);
  return legal && accepts(legal) ? legal : undefined;
}

/** Each candidate on the way, as one gain after another is taken. */
function chainOf(bench: Proposing, start: Candidate, moves: readonly Move[]): Candidate[] {
  const { prices } = bench;
  const chain = [start];
  const subjects = new Set<string>();
  for (const move of moves) {
    const last = chain.at(-1)!;
    const gains = (next: Candidate | undefined): next is Candidate =>
      next !== undefined &&
      (move.tweak ? !subjects.has(move.tweak.subject) : prices.total(next) > prices.total(last));
    // Asked twice, since the first is far cheaper than the check of caps.
    const next = gains(move.apply(last)) ? applied(bench, last, move) : undefined;
    if (!gains(next)) continue;
    chain.push(next);
    if (move.tweak) subjects.add(move.tweak.subject);
  }
  return chain.slice(1);
}

export function replantings({ search, prices, editor }: Workbench, candidate: Candidate): Candidate[] {
  const { nodes } = search.tree;
  if (nodes.length === 0) return [];
  const taken = candidate.worn.filter((option) => search.space.options[option]!.kind === 'passive');
  const mean = taken.reduce((sum, node) => sum + Math.abs(prices.of(node)), 0) / Math.max(1, taken.length);
  return LOYALTIES.flatMap((loyalty) => editor.replant(candidate, loyalty * mean) ?? []);
}

function mixOf({ search: { random } }: Proposing, start: Candidate, moves: readonly Move[]): Candidate {
  let mixed = start;
  for (let left = 2 + Math.floor(random.next() ** 2 * (LARGEST_MIX - 1)); left > 0; left--)
    mixed = random.pick(moves, 2)?.apply(mixed) ?? mixed;
  return mixed;
}

/** Legal candidates that may beat this one. */
export function proposalsFrom(bench: Proposing, candidate: Candidate, moves: readonly Move[]): Candidate[] {
  const gainful = moves.filter(({ gain }) => gain > 0);
  const chain = chainOf(bench, candidate, gainful);
  const loose = [
    ...[candidate, ...chain.slice(-1)].flatMap((base) => replantings(bench, base)),
    ...Array.from({ length: bench.mixes }, () => mixOf(bench, candidate, moves.slice(0, MIXED_MOVES))),
  ];
  return [
    // The first, second, fourth and so on, and the last.
    ...chain.filter((_, index) => (index & (index + 1)) === 0 || index === chain.length - 1),
    ...gainful.slice(0, SINGLES).flatMap((move) => applied(bench, candidate, move) ?? []),
    ...loose.flatMap((one) => bench.editor.legalize(one) ?? []).filter(bench.accepts),
  ];
}
