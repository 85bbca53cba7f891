// A section in Quintain's own layout: a row for each entry, and a column for each path.
import type { Field } from '@quintain/model';
import type { CellOutput, Table } from '@quintain/sheets';
import { stepInto } from '../editing/paths';
import type { PackCatalog } from '../pack-catalog';
import { childOf, fromWritten, isNull, mapping, type Node } from '../syntax/nodes';
import type { PackSection } from '../tables/sections';
import { cellText, fillsOneCell, isEmpty } from './cells';
import { fieldNames, fieldOf, fixedIds, isName, scalarType } from './tables';

interface Leaf extends CellOutput {
  readonly path: string;
  /** The place of each step in its table or list, by which columns are sorted. */
  readonly order: readonly number[];
}

export const EMPTY_CELL: CellOutput = { text: '', isText: false };
export const textCell = (text: string): CellOutput => ({ text, isText: true });

function keysOf(node: Node | undefined): string[] {
  if (node?.kind === 'list') return node.items.map((_, index) => String(index));
  return node?.kind === 'map' ? [...node.pairs.keys()] : [];
}

/** The known values under a node. With `fallback`, defaults stand in for what the pack leaves out. */
function leaves(field: Field, own: Node | undefined, showsDefaults: boolean, fallback?: Node): Leaf[] {
  if (showsDefaults && field.default !== undefined) fallback ??= fromWritten(field.default);
  const node = own && !isNull(own) ? own : fallback;
  if (!node || field.identity) return [];
  const isUnwritten = node !== own && isEmpty(node) && !isName(scalarType(field.type));
  if (!isUnwritten && fillsOneCell(field.type, node))
    return [{ path: '', text: cellText(node), isText: isName(scalarType(field.type)), order: [] }];
  const names = fieldNames(field.type);
  const steps = [
    ...keysOf(node),
    ...keysOf(fallback),
    ...(showsDefaults ? names.filter((name) => name !== 'labels') : []),
  ]
    .map((key) => stepInto(field.type, node, key, true))
    .filter((step) => step !== undefined);
  return [...new Map(steps.map((step) => [step.name, step.field]))].flatMap(([name, inner]) =>
    leaves(inner, childOf(node, name), showsDefaults, childOf(fallback, name)).map(
      ({ path, order, ...cell }) => ({
        path: path === '' ? String(name) : `${name}.${path}`,
        ...cell,
        order: [typeof name === 'number' ? name : names.indexOf(name), ...order],
      }),
    ),
  );
}

function byOrder({ order: a }: Leaf, { order: b }: Leaf): number {
  const index = a.findIndex((place, step) => place !== b[step]);
  return index < 0 || index >= b.length ? a.length - b.length : a[index]! - b[index]!;
}

function rowsOf(catalog: PackCatalog, section: PackSection): CellOutput[][] {
  if (section === 'tags')
    return ['id', ...(catalog.reading(section, '')!.value as string[])].map((tag) => [textCell(tag)]);
  const showsDefaults = fixedIds(catalog, section) !== undefined;
  const rows = catalog.definedIds(section).map((id) => {
    const node = catalog.written(section, id)!.node;
    return {
      id,
      found: leaves(
        fieldOf(catalog, section, id),
        node,
        showsDefaults,
        showsDefaults ? undefined : mapping(),
      ),
    };
  });
  if (section === 'balance') {
    const knobs = rows.flatMap(({ id, found }) =>
      found.map((leaf) => [textCell(leaf.path ? `${id}.${leaf.path}` : id), leaf]),
    );
    return [['id', 'value'].map(textCell), ...knobs];
  }
  const distinct = new Map(rows.flatMap(({ found }) => found.map((leaf) => [leaf.path, leaf])));
  distinct.delete('');
  const paths = [...distinct.values()].sort(byOrder).map(({ path }) => path);
  const columns = distinct.has('name') ? ['name', ...paths.filter((path) => path !== 'name')] : paths;
  return [
    ['id', ...columns].map(textCell),
    ...rows.map(({ id, found }) => {
      const cells = new Map(found.map((leaf) => [leaf.path, leaf]));
      return [textCell(id), ...columns.map((path) => cells.get(path) ?? EMPTY_CELL)];
    }),
  ];
}

/** The last column holds the section's name, for the way back. */
export function sectionTable(catalog: PackCatalog, section: PackSection): Table {
  const rows = rowsOf(catalog, section).map((row, index) => [
    ...row,
    textCell(index === 0 ? 'section' : section),
  ]);
  return { name: section, rows };
}
