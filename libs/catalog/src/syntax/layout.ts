// Where each pair of a map and each item of a list stands in its file, and which comments are its own.
import type { Comments, List, Mapping, Node, Scalar, Span } from './nodes';
import { BETWEEN_ITEMS, type ParsedFile } from './parse-file';

export type Collection = List | Mapping;

/**
 * A pair or an item. In the file it is `gap`, `above`, `lead`, its span, `comma`, `beside` and `below`. A value that
 * fills the lines under its key has `beside` on the key's line.
 */
export interface Member extends Span, Comments {
  readonly key?: Scalar;
  readonly value: Node;
  /** The line break and indentation before it, or the space if it shares a line. */
  readonly lead: string;
  /** The text of its value, which for a block is that of its members with their comments. */
  readonly content: Span;
  readonly besideAt: number;
  readonly comma: string;
}

/** Its span is that of the members and their comments, without any brackets. */
export interface Layout extends Span {
  readonly members: readonly Member[];
  /** A block that begins its file or follows a dash. Its first member is given a line break that the text lacks. */
  readonly opens?: 'file' | 'item';
}

export const NO_COMMENTS: Comments = { gap: '', above: '', beside: '', below: '' };

const REST_OF_LINE = /.*/y;
const COMMA = /[ \t]*,/y;
const COMMENT = /[ \t]*#.*|[ \t]+$/my;
const NEXT_COMMENT = /\r?\n([ \t]*)#.*/y;
const BLOCK_HEADER = /[|>][-+\d]*/y;
const UP_TO_COLON = /\s*:/y;
const PROPERTIES = /(?:[ \t]+[&!]\S*)*/y;

/** Where a match of this sticky pattern at the offset ends, or the offset if there is none. */
function past(text: string, pattern: RegExp, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

function lineStart(text: string, offset: number): number {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return start === 0 && text.startsWith('\uFEFF') ? 1 : start;
}

/** The text to look for lines in. A file whose lines end in a lone CR has LF there, at the same offsets. */
export function linedText({ file: { text } }: ParsedFile): string {
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}

export function newlineOf(text: string): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** Where the node is written, which for an alias is not where its value is. */
export function standing(node: Node): Span {
  return node.alias ?? node;
}

export function isBlock(node: Node): node is Collection {
  return node.kind !== 'scalar' && !node.flow && !node.alias;
}

export function isBlockText(text: string, node: Node): boolean {
  return node.kind === 'scalar' && !node.alias && node.start < node.end && '|>'.includes(text[node.start]!);
}

/** Past the member's key and colon, or its dash. */
export function pastMark(text: string, { key, start }: Pick<Member, 'key' | 'start'>): number {
  return key ? past(text, UP_TO_COLON, standing(key).end) : start + 1;
}

/** Past the end of this line, and the comments under it that are indented further than `column`. */
function pastComments(text: string, offset: number, column: number): number {
  NEXT_COMMENT.lastIndex = offset = past(text, REST_OF_LINE, offset);
  while ((NEXT_COMMENT.exec(text)?.[1]!.length ?? -1) > column) offset = NEXT_COMMENT.lastIndex;
  return offset;
}

/** Whether it ends in block text with a `+` in its header. */
export function keepsBlankLines(text: string, node: Node): boolean {
  if (isBlock(node)) return keepsBlankLines(text, writtenMembers(node).at(-1)!.value);
  return (
    isBlockText(text, node) && text.slice(node.start, past(text, BLOCK_HEADER, node.start)).includes('+')
  );
}

/** From the end of the last line that holds anything but a comment. */
function blockSpan(text: string, node: Node): Omit<Layout, 'members'> {
  let start = lineStart(text, node.start);
  const end = pastComments(text, node.end, node.start - start);
  if (text.slice(start, node.start).trim() !== '') return { start: node.start, end, opens: 'item' };
  while (text[start - 1] === '\n') {
    const previous = lineStart(text, start - 1);
    if (!/^\s*(#|$)/.test(text.slice(previous, start)))
      return { start: past(text, REST_OF_LINE, previous), end };
    start = previous;
  }
  return { start, end, opens: 'file' };
}

/** Comments right above a member are its own. Those that a blank line sets apart head a part of the file. */
function splitSpace(space: string): Pick<Member, 'gap' | 'above' | 'lead'> {
  const lines = space.split(/(?=\r\n|(?<!\r)\n)/);
  const lead = lines.pop()!;
  const own = lines.findLastIndex((line) => !/^\r?\n[ \t]*#/.test(line)) + 1;
  return { gap: lines.slice(0, own).join(''), above: lines.slice(own).join(''), lead };
}

function writtenMembers(node: Collection): Pick<Member, 'key' | 'value'>[] {
  if (node.kind === 'list') return node.items.map((value) => ({ value }));
  const own = [...node.pairs.values()].filter((pair) => !pair.merged);
  return node.merge
    ? [...own, node.merge].sort((a, b) => standing(a.key).start - standing(b.key).start)
    : own;
}

export function layoutOf(text: string, node: Collection): Layout {
  const { start: from, opens } = node.flow
    ? { start: node.start + 1, opens: undefined }
    : blockSpan(text, node);
  const column = node.flow ? 0 : columnOf(text, node.start);
  let cursor = from;
  const members = writtenMembers(node).map(({ key, value }): Member => {
    const start = past(text, BETWEEN_ITEMS, cursor);
    const opening =
      opens && cursor === from ? newlineOf(text) + ' '.repeat(opens === 'item' ? column : 0) : '';
    const space = splitSpace(opening + text.slice(cursor, start));
    const content = isBlock(value) && !node.flow ? blockSpan(text, value) : standing(value);
    const { end } = content;
    const pastComma = node.flow ? past(text, COMMA, end) : end;
    const pastKey = node.flow ? end : past(text, PROPERTIES, pastMark(text, { key, start }));
    const isUnderKey = pastKey < content.start && past(text, COMMENT, pastKey) > pastKey;
    let besideAt = isBlock(value) || isUnderKey ? pastKey : pastComma;
    if (isBlockText(text, value)) besideAt = past(text, BLOCK_HEADER, value.start);
    const beside = text.slice(besideAt, past(text, COMMENT, besideAt));
    const lineEnd = Math.max(pastComma, besideAt + beside.length);
    cursor = node.flow ? lineEnd : pastComments(text, lineEnd, column);
    const [comma, below] = [text.slice(end, pastComma), text.slice(lineEnd, cursor)];
    return { key, value, start, end, content, ...space, comma, besideAt, beside, below };
  });
  return { members, start: from, end: cursor, opens };
}

/** What follows the last document. */
export function footerOf(parsed: ParsedFile): string {
  const [text, root] = [linedText(parsed), parsed.documents.at(-1)];
  return text.slice(root && isBlock(root) ? blockSpan(text, root).end : (root?.end ?? 0));
}

/** Without their indentation, so that they can be compared, and written in another place. */
export function unindented(comments: string): string {
  return comments.replace(/\r?\n[ \t]*/g, '\n').replace(/[ \t]+$/gm, '');
}

/** The text of each entry of the file, with the comments inside it. */
export function entryTexts(parsed: ParsedFile): string[] {
  const text = linedText(parsed);
  const membersOf = (node: Node): readonly Member[] =>
    node.kind === 'map' && !node.alias ? layoutOf(text, node).members : [];
  const entries = parsed.documents.flatMap(membersOf).flatMap(({ value }) => membersOf(value));
  return entries.map(({ start, end }) => text.slice(start, end));
}

/**
 * A copy of a document in which each member holds its comments, and each scalar its spelling. An entry whose text is
 * among `settled` is not looked into, which spares most of the work in a large file.
 */
export function withComments(text: string, node: Node, settled: ReadonlySet<string>, depth = 0): Node {
  if (node.alias) return node;
  if (node.kind === 'scalar') return { ...node, spelling: text.slice(node.start, node.end) };
  const commented = new Map<Node, Node>(
    layoutOf(text, node).members.map(({ value, start, end, gap, above, beside, below }) => {
      const comments = {
        gap: unindented(gap),
        above: unindented(above),
        beside: beside.trimEnd(),
        below: unindented(below),
      };
      const verbatim = depth === 1 && value.kind !== 'scalar' ? text.slice(start, end) : '';
      if (settled.has(verbatim)) return [value, { ...value, comments, verbatim }];
      return [value, { ...withComments(text, value, settled, depth + 1), comments }];
    }),
  );
  if (node.kind === 'list') return { ...node, items: [...commented.values()] };
  const pairs = Array.from(
    node.pairs,
    ([name, pair]) => [name, { ...pair, value: commented.get(pair.value) ?? pair.value }] as const,
  );
  return { ...node, pairs: new Map(pairs) };
}
