import { isDeepStrictEqual } from 'node:util';
import { append, Refusal, type Diagnostic, type Field, type Path } from '@quintain/model';
import { opened, stepInto } from '../editing/paths';
import { ValueReader } from '../reading/value-reader';
import type { Vocabulary } from '../reading/vocabulary';
import { parseDocument } from '../syntax/document';
import { childOf, fromWritten, list, mapping, pairOf, quote, scalar, withPair } from '../syntax/nodes';
import type { Mapping, Node, Origin } from '../syntax/nodes';
import { plainValue } from '../syntax/parse-file';
import { cellText, fillsOneCell } from './cells';
import { numberReadings } from './numbers';
import { cellFault, type Cell, type Sheet } from './sheet';

export interface PlacedCell extends Cell {
  /** From the entry, each in its own spelling. */
  readonly steps: Path;
}

const NAME_KINDS = ['text', 'reference', 'tag', 'choice', 'flag'];
const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').trim();
const isFilled = ({ text }: Cell): boolean => text !== undefined && text.trim() !== '';

function placed(node: Node, file: Origin): Node {
  if (node.kind === 'list') return { ...node, file, items: node.items.map((item) => placed(item, file)) };
  if (node.kind === 'scalar') return { ...node, file };
  const pairs = Array.from(
    node.pairs,
    ([name, { key, value }]) => [name, { key: { ...key, file }, value: placed(value, file) }] as const,
  );
  return { ...mapping(pairs), file };
}

/** Lays a row's cells over what its entry writes. A node that does not change stays the same object. */
export class RowMerger {
  readonly faults: Diagnostic[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** With `skipsDefaults`, a value that only repeats its default is not written. */
  merge(
    field: Field,
    own: Node | undefined,
    cells: readonly PlacedCell[],
    skipsDefaults: boolean,
  ): Node | undefined {
    return this.at(0, field, own, cells, skipsDefaults);
  }

  /** `implied` is what an outer field's default has here. */
  private at(
    depth: number,
    field: Field,
    own: Node | undefined,
    cells: readonly PlacedCell[],
    skipsDefaults: boolean,
    implied?: Node,
  ): Node | undefined {
    if (skipsDefaults && field.default !== undefined) implied ??= fromWritten(field.default);
    const direct = cells.find(({ steps }) => steps.length === depth);
    const deeper = cells.filter((cell) => cell !== direct);
    const inner = deeper.find(isFilled);
    if (direct && isFilled(direct)) {
      if (inner)
        this.fault(inner, `This is a part of ${direct.steps.join('.')}, which the row also gives whole.`);
      return this.value(field, own, own ?? implied, direct);
    }
    if (direct && own && fillsOneCell(field.type, own) && tidy(cellText(own)) !== '') {
      if (direct.text === undefined)
        this.fault(
          direct,
          'The row ends before this cell. Give it a value, or leave it empty to delete one.',
        );
      own = undefined;
    }
    if (deeper.length === 0 || (!inner && (!own || own.kind === 'scalar'))) return own;

    const groups = new Map<string | number, PlacedCell[]>();
    for (const cell of deeper) append(groups, cell.steps[depth]!, cell);
    const file = this.originOf(inner ?? deeper[0]!);
    const [first] = groups.keys();
    if (typeof first === 'number') {
      const standing = opened(field, own);
      const before = standing?.kind === 'list' ? standing.items : [];
      const indices = [...new Set([...before.keys(), ...(groups.keys() as Iterable<number>)])].sort(
        (a, b) => a - b,
      );
      const item = stepInto(field.type, own, '0')!.field;
      const items = indices.flatMap((index) =>
        groups.has(index)
          ? (this.at(depth + 1, item, before[index], groups.get(index)!, false) ?? [])
          : before[index]!,
      );
      if (items.length === before.length && items.every((node, index) => node === before[index])) return own;
      return items.length === 0 ? undefined : { ...list(items), file };
    }

    const before: Mapping = own?.kind === 'map' ? own : { ...mapping(), file };
    let after = before;
    const by = field.type.kind === 'variant' ? field.type.by : undefined;
    // The member decides what its other fields are, so it goes first.
    for (const [name, group] of [...groups].sort(([a], [b]) => Number(b === by) - Number(a === by))) {
      const pair = pairOf(before, String(name));
      const step = stepInto(field.type, after, String(name), true)!;
      const value = this.at(depth + 1, step.field, pair?.value, group, skipsDefaults, childOf(implied, name));
      if (value !== pair?.value) after = withPair(after, String(pair?.key.value ?? name), value);
    }
    if (after === before) return own;
    return after.pairs.size === 0 ? undefined : after;
  }

  private value(
    field: Field,
    own: Node | undefined,
    standing: Node | undefined,
    cell: Cell,
  ): Node | undefined {
    const text = tidy(cell.text!);
    if (standing && tidy(cellText(standing)) === text) return own;
    const readings = this.readings(field, text, cell);
    // A spreadsheet that only restyled a number, 1200 as 1,200, leaves no doubt.
    if (standing && readings.some((node) => this.meansTheSame(field, standing, node))) return own;
    if (readings.length === 1) return placed(readings[0]!, this.originOf(cell));
    if (readings.length > 1) {
      const fix = 'Write it with no thousands separator, and not with exactly three decimals.';
      this.fault(cell, `${quote(text)} could mean ${readings.map(cellText).join(' or ')}. ${fix}`);
    }
    return own;
  }

  private readings({ type, absent }: Field, text: string, cell: Cell): Node[] {
    if (NAME_KINDS.includes(type.kind)) return [scalar(plainValue(text) ?? text)];
    const bracketed = /^[[{]/.test(text);
    const bareNames =
      type.kind === 'list' &&
      NAME_KINDS.includes(type.item.kind) &&
      text.toLowerCase() !== (type.or ?? absent);
    if (!bracketed && !bareNames) {
      return numberReadings(text, this.sheet.delimiter).map((reading) => ({
        ...scalar(plainValue(reading)),
        bare: true,
      }));
    }
    try {
      return [parseDocument(bracketed ? text : `[${text}]`, this.sheet.name)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault(cell, `${quote(text)} is not a list such as [a, b].`);
      return [];
    }
  }

  private meansTheSame(field: Field, a: Node, b: Node): boolean {
    const reader = new ValueReader(this.vocabulary, '');
    const same = isDeepStrictEqual(reader.readField(field, a), reader.readField(field, b));
    return same && reader.diagnostics.length === 0;
  }

  private originOf({ row, column }: Cell): Origin {
    return { place: () => ({ file: this.sheet.name, line: row, column }) };
  }

  private fault(cell: Cell, message: string): void {
    this.faults.push(cellFault(this.sheet.name, cell, 'invalid-value', message));
  }
}
