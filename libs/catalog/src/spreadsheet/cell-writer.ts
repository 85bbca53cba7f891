import type { ColumnMap } from '@quintain/contracts';
import type { Field, Path } from '@quintain/model';
import { tidyNumber, type CellOutput, type NumberStyle, type Value } from '@quintain/sheets';
import { opened, stepInto } from '../editing/paths';
import { childOf, fromWritten, isNull, scalar, textOf, type Node } from '../syntax/nodes';
import type { CellReader } from './cell-reader';
import { cellText, isEmpty, mapScalars } from './cells';
import { EMPTY_CELL, textCell } from './section-table';
import { isName, scalarType } from './tables';
import { fromColumn, splitQuantity, takesUnit, toColumn } from './units';

export interface Located {
  readonly field: Field;
  readonly node?: Node;
}

/** The value at a path of an entry. With `orDefault`, a field's default stands in for what is not written. */
export function valueIn(entry: Located, steps: Path, orDefault: boolean): Located | undefined {
  const standing = ({ field, node }: Located): Node | undefined =>
    node && !isNull(node)
      ? node
      : orDefault && field.default !== undefined
        ? fromWritten(field.default)
        : undefined;
  let found = entry;
  for (const name of steps) {
    const outer = standing(found);
    const step = outer && stepInto(found.field.type, outer, String(name));
    if (!step) return undefined;
    const fallback =
      orDefault && found.field.type.kind === 'map' ? opened(found.field, undefined) : undefined;
    found = { field: step.field, node: childOf(opened(found.field, outer), name) ?? childOf(fallback, name) };
  }
  const node = standing(found);
  return node && !(orDefault && isEmpty(node)) ? { field: found.field, node } : undefined;
}

/** Writes a pack's values as a column has them: in its words, its unit and its sheet's decimal mark. */
export class CellWriter {
  constructor(
    private readonly reader: CellReader,
    private readonly style: NumberStyle,
    private readonly isCsv: boolean,
  ) {}

  /** `old` is what the cell held, whose manner is kept. */
  write(value: Located | undefined, spec: ColumnMap, old?: Partial<Value>): CellOutput {
    const word = Object.entries(spec.values ?? {}).find(([, meant]) =>
      value && meant !== null
        ? this.reader.meansTheSame(value.field, value.node!, fromWritten(meant))
        : !value && meant === null,
    );
    if (word) return { text: word[0], isText: splitQuantity(word[0]) === undefined };
    if (!value) return EMPTY_CELL;
    const { field } = value;
    if (
      field.type.kind === 'flag' &&
      /^[01]$/.test(old?.text ?? '') &&
      /^(true|false)$/i.test(cellText(value.node!))
    )
      return { text: /^true$/i.test(cellText(value.node!)) ? '1' : '0', isText: false };
    if (isName(scalarType(field.type))) return textCell(cellText(value.node!));
    const showsPercent = old?.percent || old?.text?.trim().endsWith('%');
    const node = mapScalars(value.node!, (held) => this.quantity(field, held, spec, showsPercent ?? false));
    const dash = /^[\d.,]+(\s*[-–—~]\s*)\d/.exec(old?.text ?? '')?.[1];
    if (node.kind === 'list' && dash)
      return textCell(node.items.map((end) => this.marked(cellText(end))).join(dash));
    return { text: this.marked(cellText(node)), isText: false };
  }

  /** The shortest number that reads back as the pack's value. */
  private quantity({ type }: Field, held: Node, spec: ColumnMap, showsPercent: boolean): Node {
    const inner = scalarType(type);
    const text = textOf(held) ?? '';
    const asPercent = text.endsWith('%') && (showsPercent || !spec.unit);
    const column: ColumnMap = asPercent ? { ...spec, unit: '%' } : spec;
    const exact = (column.unit ? takesUnit(inner, column.unit) : column.scale)
      ? toColumn(text, column)
      : undefined;
    if (exact === undefined) return held;
    const readsBack = (number: number): boolean =>
      this.reader.meansTheSame(
        { type: inner, doc: '' },
        held,
        scalar(fromColumn(String(number), inner, column)),
      );
    const tries = Array.from({ length: 15 }, (_, index) => Number(exact.toPrecision(index + 1)));
    const number = tries.find(readsBack) ?? tidyNumber(exact);
    return scalar(asPercent ? `${number}%` : number);
  }

  /** A fourth decimal tells decimals from thousands, where the sheet leaves that in doubt. */
  private marked(text: string): string {
    if (!this.isCsv || !splitQuantity(text)) return text;
    const { seems, stated } = this.style;
    const clear = stated || seems === 'point' ? text : text.replace(/^-?[1-9]\d{0,2}\.\d{3}(?!\d)/, '$&0');
    return seems === 'comma' ? clear.replace('.', ',') : clear;
  }
}
