import { LIMITS, type Diagnostic } from '@quintain/model';
import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { AliasEvent, Event, MappingEvent, ScalarEvent, SequenceEvent } from 'js-yaml';
import {
  readEvents,
  refusalAt,
  SLASHED_COMMENT,
  tooDeep,
  tooManyNodes,
  tooMuchText,
  type EventStream,
} from './events';
import { describePlace, placeOf, quote, SourceFile } from './nodes';
import type { List, Mapping, Node, Pair, Scalar } from './nodes';

/** Shared by the files of one pack. */
export interface ParseTotals {
  nodes: number;
  /** Of all keys and values, which a few aliases of a long text can multiply. */
  characters: number;
  readonly faults: Diagnostic[];
}

export function newParseTotals(): ParseTotals {
  return { nodes: 0, characters: 0, faults: [] };
}

export interface ParsedFile {
  readonly file: SourceFile;
  readonly documents: readonly Node[];
  readonly aliases: readonly Node[];
}

interface Anchored {
  readonly node: Node;
  readonly size: number;
  readonly characters: number;
  readonly height: number;
}

const UP_TO_EMPTY_VALUE = /(?:\s+|#.*)*[:-]?/y;
export const BETWEEN_ITEMS = /(?:[\s,]+|#.*)*/y;
const UP_TO_BLOCK_HEADER = /(?:[^|>#]+|#.*)*/y;

export function plainValue(text: string): Scalar['value'] {
  if (text === '' || text === '~' || text === 'null') return null;
  if (text === 'true' || text === 'false') return text === 'true';
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

/** To the end of its last line. Blank lines after that are its own only if its header has a `+`. */
function blockTextLength(block: string): number {
  const filled = block.trimEnd().length;
  const rest = block.slice(filled);
  if (!/^.\d?\+/.test(block)) return filled + /^.*/.exec(rest)![0].length;
  return filled + rest.replace(/\r?\n.*$/, '').length;
}

/** Makes nodes from events. An alias shares its anchor's nodes, so a bomb is counted but never expanded. */
class TreeBuilder {
  readonly aliases: Node[] = [];
  private readonly anchors = new Map<string, Anchored>();
  private readonly path: (string | number)[] = [];
  private next = 0;
  /** The end of what was last read, in the file. */
  private cursor = 0;
  private deepest = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly stream: EventStream,
    private readonly totals: ParseTotals,
  ) {}

  documents(): Node[] {
    const documents: Node[] = [];
    while (this.next < this.stream.events.length) {
      this.next++;
      this.anchors.clear();
      while (!this.closes()) documents.push(this.node(0));
    }
    return documents;
  }

  private closes(): boolean {
    if (this.stream.events[this.next]!.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private skip(pattern: RegExp): number {
    pattern.lastIndex = this.cursor;
    pattern.test(this.file.text);
    return pattern.lastIndex;
  }

  private count(nodes: number, depth: number): void {
    this.totals.nodes += nodes;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > LIMITS.packDepth) throw tooDeep(this.file, this.cursor);
    if (this.totals.nodes > LIMITS.packNodes) throw tooManyNodes(this.file, this.cursor);
  }

  private node(depth: number, isKey = false): Node {
    const event = this.stream.events[this.next++] as Extract<Event, { anchorStart: number }>;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    const { nodes, characters } = this.totals;
    const { deepest } = this;
    this.deepest = depth;
    const node =
      event.type === EVENT_ID.SCALAR ? this.scalar(event, isKey) : this.collection(event, depth + 1);
    if (event.anchorStart >= 0) {
      const name = this.stream.text.slice(event.anchorStart, event.anchorEnd);
      this.anchors.set(name, {
        node,
        size: this.totals.nodes - nodes,
        characters: this.totals.characters - characters,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(this.deepest, deepest);
    return node;
  }

  private alias(event: AliasEvent, depth: number): Node {
    const name = this.stream.text.slice(event.anchorStart, event.anchorEnd);
    const start = this.stream.inFile(event.anchorStart) - 1;
    const anchored = this.anchors.get(name);
    if (!anchored) {
      throw refusalAt(
        this.file,
        start,
        'syntax',
        `The alias ${quote(name)} has no finished anchor above it.`,
      );
    }
    this.cursor = this.stream.inFile(event.anchorEnd);
    this.count(anchored.size, depth + anchored.height);
    this.totals.characters += anchored.characters;
    if (this.totals.characters > LIMITS.packCharacters) throw tooMuchText(this.file, start);
    const node = { ...anchored.node, alias: { start, end: this.cursor } };
    this.aliases.push(node);
    return node;
  }

  private scalar(event: ScalarEvent, isKey: boolean): Scalar {
    const { file, stream } = this;
    this.count(1, 0);
    if (event.valueStart < 0) {
      const afterProperties = Math.max(event.anchorEnd, event.tagEnd);
      const afterMark = this.skip(UP_TO_EMPTY_VALUE);
      if (afterProperties >= 0) this.cursor = stream.inFile(afterProperties);
      else if (/[:-]/.test(file.text[afterMark - 1] ?? '')) this.cursor = afterMark;
      return { kind: 'scalar', value: null, file, start: this.cursor, end: this.cursor };
    }
    const text = getScalarValue(stream.text, event);
    this.totals.characters += text.length;
    let start = stream.inFile(event.valueStart);
    let end = stream.inFile(event.valueEnd);
    if (event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED) {
      start--;
      end++;
    } else if (event.style !== SCALAR_STYLE.PLAIN) {
      start = this.skip(UP_TO_BLOCK_HEADER);
      end = start + blockTextLength(file.text.slice(start, end));
    }
    this.cursor = end;
    const resolves = event.style === SCALAR_STYLE.PLAIN && event.tagStart < 0 && !isKey;
    return { kind: 'scalar', value: resolves ? plainValue(text) : text, bare: resolves, file, start, end };
  }

  private collection(event: MappingEvent | SequenceEvent, depth: number): List | Mapping {
    const { file } = this;
    const start = (this.cursor = this.stream.inFile(event.start));
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const bracketed = flow && file.text[start] === (event.type === EVENT_ID.MAPPING ? '{' : '[');
    this.count(1, depth);
    if (bracketed) this.cursor++;
    const content = event.type === EVENT_ID.MAPPING ? this.pairs(depth) : this.items(depth);
    if (bracketed) this.cursor = this.skip(BETWEEN_ITEMS) + 1;
    const end = this.cursor;
    return Array.isArray(content)
      ? { kind: 'list', items: content, flow, file, start, end }
      : { kind: 'map', pairs: content.pairs, merge: content.merge, flow, file, start, end };
  }

  private child(step: string | number, depth: number): Node {
    this.path.push(step);
    const node = this.node(depth);
    this.path.pop();
    return node;
  }

  private items(depth: number): Node[] {
    const items: Node[] = [];
    while (!this.closes()) items.push(this.child(items.length, depth));
    return items;
  }

  private pairs(depth: number): Pick<Mapping, 'pairs' | 'merge'> {
    const pairs = new Map<string, Pair>();
    let merge: Pair | undefined;
    while (!this.closes()) {
      const key = this.node(depth, true);
      if (key.kind !== 'scalar' || key.value === null) {
        throw refusalAt(
          this.file,
          key.start,
          'syntax',
          'A key must be a name, not a list, a map or nothing.',
        );
      }
      // YAML would join such a comment to the next key, whose value would then be ignored.
      if (this.file.text.startsWith('//', key.start))
        throw refusalAt(this.file, key.start, 'syntax', SLASHED_COMMENT);
      const name = String(key.value);
      const pair = { key, value: this.child(name, depth) };
      const merges = name === '<<' && this.file.text[key.start] === '<';
      const earlier = merges ? merge : pairs.get(name);
      if (earlier) this.reportTwice(name, earlier.key, key);
      else if (merges) merge = pair;
      else pairs.set(name, pair);
    }
    if (merge) this.merge(merge, pairs);
    return { pairs, merge };
  }

  private merge({ key, value }: Pair, pairs: Map<string, Pair>): void {
    for (const source of value.kind === 'list' ? value.items : [value]) {
      if (source.kind !== 'map') throw refusalAt(this.file, key.start, 'syntax', '<< can only merge maps.');
      for (const [name, pair] of source.pairs)
        if (!pairs.has(name)) pairs.set(name, { ...pair, merged: true });
    }
  }

  private reportTwice(name: string, first: Node, second: Node): void {
    const isId = this.path.length === 1;
    this.totals.faults.push(definedTwice([...this.path, name].join('.'), name, first, second, isId));
  }
}

export function definedTwice(path: string, name: string, first: Node, second: Node, isId = true): Diagnostic {
  const message = `${quote(name)} is defined twice: at ${describePlace(first)} and at ${describePlace(second)}.`;
  return { severity: 'error', code: isId ? 'duplicate-id' : 'syntax', message, path, ...placeOf(second) };
}

/** A key written twice goes to the totals. Any other fault is thrown. */
export function parseFile(path: string, text: string, totals = newParseTotals()): ParsedFile {
  const file = new SourceFile(path, text);
  const builder = new TreeBuilder(file, readEvents(file), totals);
  return { file, documents: builder.documents(), aliases: builder.aliases };
}
