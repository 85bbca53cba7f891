import { LIMITS, Refusal, type Path, type Place, type Written } from '@quintain/model';

/** Where nodes come from: a pack's file, or a spreadsheet's cell. */
export interface Origin {
  place(offset: number): Place;
}

export class SourceFile implements Origin {
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  place(offset: number): Required<Place> {
    const starts = (this.lineStarts ??= [
      this.text.startsWith('\uFEFF') ? 1 : 0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ]);
    let line = 0;
    for (let past = starts.length; past - line > 1;) {
      const middle = (line + past) >> 1;
      if (starts[middle]! <= offset) line = middle;
      else past = middle;
    }
    return { file: this.path, line: line + 1, column: Math.max(0, offset - starts[line]!) + 1 };
  }
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The comments of a pair or an item. Each line of all but `beside` starts with its line break. */
export interface Comments {
  /** Blank lines before it, and the comments that they set apart. */
  readonly gap: string;
  readonly above: string;
  readonly beside: string;
  /** Under it, and indented further. */
  readonly below: string;
}

/** A node that no file holds has no `file`, and an empty span. */
interface Located extends Span {
  readonly file?: Origin;
  /** Where `*name` stands, if the node was reached that way. Its own span is still its anchor's. */
  readonly alias?: Span;
  /** Only a merge needs these, so only `withComments` reads them. */
  readonly comments?: Comments;
  /** The text of an entry that every side of a merge writes alike. */
  readonly verbatim?: string;
}

export interface Scalar extends Located {
  readonly kind: 'scalar';
  /** A number only if it prints as it was written, so that the id `007` stays itself. */
  readonly value: string | number | boolean | null;
  /** It was written without quotes, as `1.50` may be. */
  readonly bare?: boolean;
  /** As some file writes it, with any quotes, for writing it the same way elsewhere. */
  readonly spelling?: string;
}

export interface List extends Located {
  readonly kind: 'list';
  readonly items: readonly Node[];
  readonly flow?: boolean;
}

export interface Mapping extends Located {
  readonly kind: 'map';
  readonly pairs: ReadonlyMap<string, Pair>;
  readonly flow?: boolean;
  /** The `<<` pair, whose fields are among `pairs`. */
  readonly merge?: Pair;
  /** It is to be saved in this order, and not in the order that the file has. */
  readonly ordered?: boolean;
}

export interface Pair {
  readonly key: Scalar;
  readonly value: Node;
  /** Brought in by `<<`, so it is written elsewhere. */
  readonly merged?: boolean;
}

export type Node = Scalar | List | Mapping;

export function scalar(value: Scalar['value']): Scalar {
  return { kind: 'scalar', value, start: 0, end: 0 };
}

export function list(items: readonly Node[]): List {
  return { kind: 'list', items, start: 0, end: 0 };
}

export function mapping(pairs: Iterable<readonly [string, Pair]> = []): Mapping {
  return { kind: 'map', pairs: new Map(pairs), start: 0, end: 0 };
}

export function isNull(node: Node): boolean {
  return node.kind === 'scalar' && node.value === null;
}

export function textOf(node: Node | undefined): string | undefined {
  return node?.kind === 'scalar' && node.value !== null ? String(node.value) : undefined;
}

export function placeOf(node: Node | undefined): Place {
  return node?.file?.place(node.start) ?? {};
}

export function describePlace(node: Node): string {
  const { file, line } = placeOf(node);
  return `${file}:${line}`;
}

/** The pair of a field, in whatever letter case it was written. */
export function pairOf(node: Node | undefined, field: string): Pair | undefined {
  if (node?.kind !== 'map') return undefined;
  const exact = node.pairs.get(field);
  if (exact) return exact;
  const wanted = field.toLowerCase();
  for (const [key, pair] of node.pairs) if (key.toLowerCase() === wanted) return pair;
  return undefined;
}

export function childOf(node: Node | undefined, step: string | number): Node | undefined {
  return node?.kind === 'list' ? node.items[Number(step)] : pairOf(node, String(step))?.value;
}

/** The last node on this path that a file holds. */
export function nearest(node: Node | undefined, path: Path): Node | undefined {
  let found = node;
  for (const step of path) {
    node = childOf(node, step);
    if (node?.file) found = node;
  }
  return found;
}

export function toWritten(node: Node): Written {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map(toWritten);
  return Object.fromEntries(Array.from(node.pairs, ([key, pair]) => [key, toWritten(pair.value)]));
}

/** Whether both hold the same data, however it is laid out. */
export function sameData(a: Node, b: Node): boolean {
  if (a === b) return true;
  if (a.kind === 'scalar') return b.kind === 'scalar' && a.value === b.value;
  if (a.kind === 'list') {
    return (
      b.kind === 'list' &&
      a.items.length === b.items.length &&
      a.items.every((item, index) => sameData(item, b.items[index]!))
    );
  }
  if (b.kind !== 'map' || a.pairs.size !== b.pairs.size) return false;
  return [...a.pairs].every(
    ([key, { value }]) => b.pairs.has(key) && sameData(value, b.pairs.get(key)!.value),
  );
}

/** A copy with this key set, or without it. */
export function withPair(node: Mapping, name: string, value: Node | undefined): Mapping {
  const pairs = new Map(node.pairs);
  if (value) pairs.set(name, { key: pairs.get(name)?.key ?? scalar(name), value });
  else pairs.delete(name);
  return { ...node, pairs };
}

export function fromWritten(written: Written, depth = 0): Node {
  if (written === null || typeof written !== 'object') return scalar(written);
  if (depth >= LIMITS.packDepth) {
    throw Refusal.of('limit-exceeded', '', `A value is nested deeper than the limit of ${LIMITS.packDepth}.`);
  }
  if (Array.isArray(written)) return list(written.map((item: Written) => fromWritten(item, depth + 1)));
  return mapping(
    Object.entries(written)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, { key: scalar(key), value: fromWritten(value, depth + 1) }]),
  );
}

/** What looks like a space, or like nothing. Text that is pasted from a web page often has these. */
const UNSEEN = /[\u00a0\u00ad\u2000-\u200b\u202f\u2060\u3000\ufeff]/g;

export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Short enough for a message, with what cannot be seen escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text).replace(UNSEEN, escaped);
}

export function describe(node: Node): string {
  if (node.kind !== 'scalar') return `a ${node.kind}`;
  if (node.value === null) return 'nothing';
  return typeof node.value === 'string' ? quote(node.value) : String(node.value);
}
