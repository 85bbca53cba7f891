import { CORE_SCHEMA } from 'js-yaml';
import { escaped, mapping, type Node, type Scalar } from './nodes';

const LINE_WIDTH = 100;
const PLAIN_TEXT = /^(?:[\p{L}\p{N}_]|[-+.][\p{L}\p{N}])[\p{L}\p{N}\p{M}_ %+./()'-]*(?<! )$/u;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;
/** JSON lets these stand in a string, but YAML does not. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function quoted(text: string): string {
  return JSON.stringify(text).replace(UNPRINTABLE, escaped);
}

function scalarText(value: Scalar['value'], json: boolean, bare = false): string {
  if (typeof value !== 'string') return String(value);
  if (json) return bare && JSON_NUMBER.test(value) ? value : quoted(value);
  const plain =
    PLAIN_TEXT.test(value) && (bare || CORE_SCHEMA.resolveImplicitScalarTag(value).value === value);
  return plain ? value : quoted(value);
}

export function inlinePair(key: string, value: Node, json = false): string {
  return `${scalarText(key, json)}: ${inline(value, json)}`;
}

/** On one line. */
export function inline(node: Node, json = false): string {
  if (node.kind === 'scalar') return scalarText(node.value, json, node.bare);
  if (node.kind === 'list') return `[${node.items.map((item) => inline(item, json)).join(', ')}]`;
  const pairs = Array.from(node.pairs, ([key, { value }]) => inlinePair(key, value, json));
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

/** YAML for what follows a key's colon: the rest of that line, and any more lines. `depth` 0 is a section. */
export function afterColon(node: Node, depth: number): string[] {
  const line = inline(node);
  const opens = depth === 0 && node.kind === 'map' && node.pairs.size > 0;
  if (node.kind === 'scalar' || (!opens && line.length + 2 * depth < LINE_WIDTH)) return [` ${line}`];
  return ['', ...blockLines(node, depth + 1).map((inner) => `  ${inner}`)];
}

export function blockLines(node: Node, depth: number): string[] {
  if (node.kind === 'list') return node.items.map((item) => `- ${inline(item)}`);
  return [...(node.kind === 'map' ? node : mapping()).pairs].flatMap(([key, { value }]) => {
    const [first, ...rest] = afterColon(value, depth);
    return [`${scalarText(key, false)}:${first}`, ...rest];
  });
}
