import type { ColumnMap } from '@quintain/contracts';
import type { FieldType, Path } from '@quintain/model';
import type { Position, Value } from '@quintain/sheets';
import { mapping, textOf, type Node, type Scalar } from '../syntax/nodes';
import { inline } from '../syntax/render';
import { isStructured } from './tables';

/** It has no text if its row ends before it. */
export type Cell = Position & Partial<Value>;
export type TextCell = Position & Value;

export interface PlacedCell extends Cell {
  /** From the entry, each in its own spelling. */
  readonly steps: Path;
  readonly spec: ColumnMap;
  /** What a map says that it stands for. */
  readonly node?: Node;
}

export function isEmpty(node: Node): boolean {
  return node.kind === 'map' ? node.pairs.size === 0 : node.kind === 'list' && node.items.length === 0;
}

/** A map, or a list of maps, spreads over columns. Anything else fills one cell, as do `{}` and `[]`. */
export function fillsOneCell(type: FieldType, node: Node): boolean {
  if (isEmpty(node)) return true;
  if (node.kind === 'map') return !isStructured(type);
  if (node.kind === 'scalar' || type.kind !== 'list') return true;
  return type.item.kind === 'either'
    ? node.items.every(({ kind }) => kind !== 'map')
    : !isStructured(type.item);
}

export function cellText(node: Node): string {
  return node.kind === 'scalar' ? (textOf(node) ?? '') : inline(node);
}

export function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}

export function mapScalars(node: Node, change: (scalar: Scalar) => Node): Node {
  if (node.kind === 'scalar') return change(node);
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => mapScalars(item, change)) };
  return mapping(
    Array.from(node.pairs, ([name, pair]) => [name, { ...pair, value: mapScalars(pair.value, change) }]),
  );
}
