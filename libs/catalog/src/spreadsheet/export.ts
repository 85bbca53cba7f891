import type { Field, FieldType } from '@quintain/model';
import { stepInto } from '../editing/paths';
import { namesIn } from '../names';
import type { PackCatalog } from '../pack-catalog';
import { childOf, fromWritten, isNull, mapping, type Node } from '../syntax/nodes';
import { entryField, SECTIONS, type PackSection } from '../tables/sections';
import { variantFields } from '../tables/shapes';
import { cellText, fillsOneCell, guardFormula } from './cells';

interface Leaf {
  readonly path: string;
  readonly text: string;
  /** The place of each step in its table or list, by which columns are sorted. */
  readonly order: readonly number[];
}

export interface ExportOptions {
  readonly delimiter?: string;
  readonly bom?: boolean;
}

function fieldNames(type: FieldType): readonly string[] {
  if (type.kind === 'either') return fieldNames(type.map);
  if (type.kind === 'variant') return namesIn(variantFields(type, undefined));
  return type.kind === 'record' ? namesIn(type.fields) : [];
}

function keysOf(node: Node | undefined): string[] {
  if (node?.kind === 'list') return node.items.map((_, index) => String(index));
  return node?.kind === 'map' ? [...node.pairs.keys()] : [];
}

/** The known values under a node. With `fallback`, defaults stand in for what the pack leaves out. */
function leaves(field: Field, own: Node | undefined, showsDefaults: boolean, fallback?: Node): Leaf[] {
  if (showsDefaults && field.default !== undefined) fallback ??= fromWritten(field.default);
  const node = own && !isNull(own) ? own : fallback;
  if (!node || field.identity) return [];
  if (fillsOneCell(field.type, node)) return [{ path: '', text: cellText(node), order: [] }];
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
      ({ path, text, order }) => ({
        path: path === '' ? String(name) : `${name}.${path}`,
        text,
        order: [typeof name === 'number' ? name : names.indexOf(name), ...order],
      }),
    ),
  );
}

function byOrder({ order: a }: Leaf, { order: b }: Leaf): number {
  const index = a.findIndex((place, step) => place !== b[step]);
  return index < 0 || index >= b.length ? a.length - b.length : a[index]! - b[index]!;
}

function tableOf(catalog: PackCatalog, section: PackSection): string[][] {
  if (section === 'tags')
    return [['id'], ...(catalog.reading(section, '')!.value as string[]).map((tag) => [tag])];
  const showsDefaults = SECTIONS[section].fixed !== undefined;
  const rows = catalog.definedIds(section).map((id) => {
    const node = catalog.written(section, id)!.node;
    return {
      id,
      found: leaves(entryField(section, id), node, showsDefaults, showsDefaults ? undefined : mapping()),
    };
  });
  if (section === 'balance') {
    const knobs = rows.flatMap(({ id, found }) =>
      found.map(({ path, text }) => [path ? `${id}.${path}` : id, text]),
    );
    return [['id', 'value'], ...knobs];
  }
  const distinct = new Map(rows.flatMap(({ found }) => found.map((leaf) => [leaf.path, leaf])));
  distinct.delete('');
  const paths = [...distinct.values()].sort(byOrder).map(({ path }) => path);
  const columns = distinct.has('name') ? ['name', ...paths.filter((path) => path !== 'name')] : paths;
  return [
    ['id', ...columns],
    ...rows.map(({ id, found }) => {
      const texts = new Map(found.map(({ path, text }) => [path, text]));
      return [id, ...columns.map((path) => texts.get(path) ?? '')];
    }),
  ];
}

/** A row for each entry and a column for each path, and last the section's name, for the way back. */
export async function exportCsv(
  catalog: PackCatalog,
  section: PackSection,
  options: ExportOptions = {},
): Promise<string> {
  // Loaded here, so that no other command waits for it.
  const { stringify } = await import('csv-stringify/sync');
  const rows = tableOf(catalog, section).map((row, index) => [
    ...row.map(guardFormula),
    index === 0 ? 'section' : section,
  ]);
  // A spreadsheet set to another separator would otherwise split the text, and could find a formula in it.
  return stringify(rows, { ...options, quoted_match: /[,;\t\r\n]|^\s|\s$/ });
}
