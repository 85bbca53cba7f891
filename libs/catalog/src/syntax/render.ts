import { CORE_SCHEMA } from 'js-yaml';
import { escaped, scalar, type Node, type Scalar } from './nodes';

const LINE_WIDTH = 100;
const PLAIN_TEXT = /^(?:[\p{L}\p{N}_(]|[-+.][\p{L}\p{N}])[\p{L}\p{N}\p{M}_ %+./()'*^<>=-]*(?<! )$/u;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;
/** A spelling that means the same in a block and between brackets. */
const PORTABLE = /^(?:".*"|'.*'|[\w+.~-][\w+.:-]*(?<![:-]))$/;
/** JSON lets these stand in a string, but YAML does not. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** Lines that block text holds as they are, with no indicator of their indentation. */
const FITS_A_BLOCK = /^(?!\s)(?:[^\p{C}\u2028\u2029]|\n)*[^\p{C}\s]\n?$/u;

function quoted(text: string): string {
  return JSON.stringify(text).replace(UNPRINTABLE, escaped);
}

function scalarText({ value, bare, spelling = '' }: Scalar, json: boolean): string {
  if (typeof value !== 'string') return String(value);
  if (json) return bare && JSON_NUMBER.test(value) ? value : quoted(value);
  if (PORTABLE.test(spelling) && (bare || spelling !== value)) return spelling;
  const plain =
    PLAIN_TEXT.test(value) && (bare || CORE_SCHEMA.resolveImplicitScalarTag(value).value === value);
  return plain ? value : quoted(value);
}

export function keyText(key: string, json = false): string {
  return scalarText(scalar(key), json);
}

export function inlinePair(key: string, value: Node, json = false): string {
  return `${keyText(key, json)}: ${inline(value, json)}`;
}

/** On one line. */
export function inline(node: Node, json = false): string {
  if (node.kind === 'scalar') return scalarText(node, json);
  if (node.kind === 'list') return `[${node.items.map((item) => inline(item, json)).join(', ')}]`;
  const pairs = Array.from(node.pairs, ([key, { value }]) => inlinePair(key, value, json));
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

function membersOf(node: Node): [key: string | undefined, value: Node][] {
  if (node.kind === 'list') return node.items.map((item) => [undefined, item]);
  return node.kind === 'map' ? Array.from(node.pairs, ([key, { value }]) => [key, value]) : [];
}

function holdsComments(node: Node): boolean {
  return membersOf(node).some(
    ([, value]) =>
      Object.values(value.comments ?? {})
        .join('')
        .includes('#') || holdsComments(value),
  );
}

const indented = (line: string): string => line && `  ${line}`;

/**
 * YAML for what follows a key's colon or an item's dash: the rest of that line, and any more lines. `depth` 0 is a
 * section. What was read from a file keeps its style.
 */
export function afterMark(node: Node, depth: number, isItem: boolean): string[] {
  if (node.kind === 'scalar') {
    const text = String(node.value);
    if (!/^[|>]/.test(node.spelling ?? '') || !text.includes('\n') || !FITS_A_BLOCK.test(text))
      return [` ${inline(node)}`];
    return [text.endsWith('\n') ? ' |' : ' |-', ...text.trimEnd().split('\n').map(indented)];
  }
  const line = inline(node);
  const isLong = !isItem && (line.length + 2 * depth >= LINE_WIDTH || (depth === 0 && node.kind === 'map'));
  const opens = node.flow === undefined ? isLong : !node.flow || isLong;
  if (membersOf(node).length === 0 || !(opens || holdsComments(node))) return [` ${line}`];
  const lines = blockLines(node, depth + 1).map(indented);
  const followsDash = isItem && !node.comments?.beside && /^ +[^#\s]/.test(lines[0]!);
  return followsDash ? [lines[0]!.slice(1), ...lines.slice(1)] : ['', ...lines];
}

/** A pair or an item of a block, without its comments. */
export function memberLines(key: string | undefined, value: Node, depth: number): string[] {
  const [first, ...rest] = afterMark(value, depth, key === undefined);
  return [(key === undefined ? '-' : `${keyText(key)}:`) + first, ...rest];
}

export function blockLines(node: Node, depth: number): string[] {
  return membersOf(node).flatMap(([key, value]) => {
    const { gap = '', above = '', beside = '', below = '' } = value.comments ?? {};
    const [first, ...rest] = memberLines(key, value, depth);
    const after = below.split('\n').slice(1).map(indented);
    return [...(gap + above).split('\n').slice(1), first + beside, ...rest, ...after];
  });
}
