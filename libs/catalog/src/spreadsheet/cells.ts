import type { FieldType } from '@quintain/model';
import { textOf, type Node } from '../syntax/nodes';
import { inline } from '../syntax/render';

/** Apostrophes count too, so that text which starts with its own guard also comes back unchanged. */
const FORMULA = /^'*(?:[\t\r]|\s*[-=+@＝＋－＠])/;
const SIGNED_NUMBER = /^[-+][\d.]+(?:e[-+]?\d+)?%?$/;

/** A spreadsheet takes a cell that starts with an apostrophe as text. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) && !SIGNED_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function isStructured(type: FieldType): boolean {
  return ['record', 'variant', 'map', 'either'].includes(type.kind);
}

/** A map, or a list of maps, spreads over columns. Anything else fills one cell. */
export function fillsOneCell(type: FieldType, node: Node): boolean {
  if (node.kind === 'map') return !isStructured(type);
  return node.kind === 'scalar' || type.kind !== 'list' || !isStructured(type.item);
}

export function cellText(node: Node): string {
  return node.kind === 'scalar' ? (textOf(node) ?? '') : inline(node);
}

/** Both count from 1. */
export function cellName(row: number, column: number): string {
  let letters = '';
  for (let left = column; left > 0; left = Math.floor((left - 1) / 26)) {
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  }
  return letters + row;
}
