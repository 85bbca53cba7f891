import { append, type Diagnostic, type Field } from '@quintain/model';
import { cellFault, isFilled } from '@quintain/sheets';
import { opened, stepInto } from '../editing/paths';
import { childOf, fromWritten, list, mapping, pairOf, sameData, withPair } from '../syntax/nodes';
import type { Mapping, Node, Origin } from '../syntax/nodes';
import type { CellReader } from './cell-reader';
import { cellText, fillsOneCell, tidy, type Cell, type PlacedCell } from './cells';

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
    private readonly sheetName: string,
    private readonly reader: CellReader,
  ) {}

  /** With `skipsDefaults`, a value that only repeats its default, or what is `inherited`, is not written. */
  merge(
    field: Field,
    own: Node | undefined,
    cells: readonly PlacedCell[],
    skipsDefaults: boolean,
    inherited?: Node,
  ): Node | undefined {
    return this.at(0, field, own, cells, skipsDefaults, inherited);
  }

  /** `implied` is what is inherited here, or what an outer field's default has. */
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
      const reading = this.reader.read(field, direct, own ?? implied);
      if (reading && 'fault' in reading) this.fault(direct, reading.fault);
      return reading && 'node' in reading ? placed(reading.node, this.originOf(direct)) : own;
    }
    if (direct && own && fillsOneCell(field.type, own) && tidy(cellText(own)) !== '') {
      if (direct.text === undefined)
        this.fault(
          direct,
          'The row ends before this cell. Give it a value, or leave it empty to delete one.',
        );
      own = undefined;
    }
    if (deeper.length === 0 || (!inner && (!own || (own.kind === 'scalar' && field.type.kind !== 'range'))))
      return own;

    const groups = new Map<string | number, PlacedCell[]>();
    for (const cell of deeper) append(groups, cell.steps[depth]!, cell);
    const file = this.originOf(inner ?? deeper[0]!);
    const [first] = groups.keys();
    if (typeof first === 'number') {
      const standing = opened(field, own ?? implied);
      const before = standing?.kind === 'list' ? standing.items : [];
      const indices = [...new Set([...before.keys(), ...(groups.keys() as Iterable<number>)])].sort(
        (a, b) => a - b,
      );
      const item = stepInto(field.type, own, '0')!.field;
      const items = indices.flatMap((index) =>
        groups.has(index)
          ? (this.at(
              depth + 1,
              item,
              before[index],
              groups.get(index)!,
              skipsDefaults && index < before.length,
            ) ?? [])
          : before[index]!,
      );
      if (items.length === before.length && items.every((node, index) => node === before[index])) return own;
      if (field.type.kind === 'range' && items.length === 2 && sameData(items[0]!, items[1]!))
        return items[0];
      return items.length === 0 ? undefined : { ...list(items), file };
    }

    const before: Mapping = own?.kind === 'map' ? own : { ...mapping(), file };
    let after = before;
    const by = field.type.kind === 'variant' ? field.type.by : undefined;
    // The member decides what its other fields are, so it goes first.
    for (const [name, group] of [...groups].sort(([a], [b]) => Number(b === by) - Number(a === by))) {
      const pair = pairOf(before, String(name));
      const step = stepInto(field.type, by && !childOf(after, by) ? implied : after, String(name), true)!;
      const value = this.at(depth + 1, step.field, pair?.value, group, skipsDefaults, childOf(implied, name));
      if (value !== pair?.value) after = withPair(after, String(pair?.key.value ?? name), value);
    }
    if (after === before) return own;
    return after.pairs.size === 0 ? undefined : after;
  }

  private originOf({ row, column }: Cell): Origin {
    return { place: () => ({ file: this.sheetName, line: row, column }) };
  }

  private fault(cell: Cell, message: string): void {
    this.faults.push(cellFault(this.sheetName, cell, 'invalid-value', message));
  }
}
