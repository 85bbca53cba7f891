import { Refusal, type Diagnostic, type Field } from '@quintain/model';
import {
  headingKey,
  isFilled,
  PLAIN_NUMBER,
  ROWS_ABOVE_HEADER,
  splitHeading,
  type Grid,
  type Value,
} from '@quintain/sheets';
import type { PackCatalog } from '../pack-catalog';
import { scalar } from '../syntax/nodes';
import { inline } from '../syntax/render';
import { SECTION_NAMES, type PackSection } from '../tables/sections';
import { fieldAt, stepsOf } from './columns';
import { fieldNames, isStructured, scalarType, shapesOf } from './tables';

interface Unmapped {
  readonly grid: Grid;
  readonly section?: PackSection;
}

const SAMPLES = 3;
const SAMPLED_ROWS = 200;
const yaml = (text: string): string => inline(scalar(text));

/** The first row that has nearly the most words. Titles have fewer, and rows of values have numbers. */
function likelyHeader({ rows }: Grid): number {
  const counts = rows
    .slice(0, ROWS_ABOVE_HEADER)
    .map(
      (row) =>
        new Set(row.map(({ text }) => text.trim()).filter((text) => text && !PLAIN_NUMBER.test(text))).size,
    );
  return counts.findIndex((count) => count >= 0.75 * Math.max(...counts));
}

function guessPath(shape: Field, name: string): string | undefined {
  const tries = [name.split('.'), ['stats', name]].map((path) => stepsOf(shape, path));
  return tries.find((steps) => typeof steps !== 'string')?.join('.');
}

function columnLine(shape: Field | undefined, heading: string, values: readonly Value[]): string {
  const { name, unit } = splitHeading(heading);
  const samples = [
    ...new Set(values.filter(isFilled).map(({ text }) => text.replace(/\s+/g, ' ').trim().slice(0, 24))),
  ];
  const note =
    samples.length === 0 ? '' : ` # ${samples.slice(0, SAMPLES).join(', ').replace(/\p{C}/gu, '')}`;
  const path = shape && guessPath(shape, name);
  const field = path === undefined ? undefined : fieldAt(shape!, path.split('.'));
  if (!field || isStructured(field.type)) return `  # ${yaml(heading)}: { path: ${path ?? ''} }${note}`;
  const { kind } = scalarType(field.type);
  const lacksUnit =
    !unit && ['time', 'percent'].includes(kind) && samples.some((text) => PLAIN_NUMBER.test(text));
  // The unit is not guessed: the line stays a comment until someone chooses.
  if (lacksUnit)
    return `  # ${yaml(heading)}: { path: ${path}, unit: ${kind === 'time' ? 's or ms' : "share or '%'"} }${note}`;
  return `  ${yaml(heading)}: { path: ${yaml(path!)} }${note}`;
}

const curveId = (heading: string): string =>
  (
    splitHeading(heading)
      .name.toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? ['curve']
  ).join('_');

function mapLines(catalog: PackCatalog, { grid, section }: Unmapped): string[] {
  const top = likelyHeader(grid);
  const header = grid.rows[top]?.map(({ text }) => text.trim()) ?? [];
  const headings = [...new Set(header.filter(Boolean))];
  const id = [/^(id|key)$/, /(id|key)$/, /name$/, /./].flatMap(
    (pattern) => headings.find((text) => pattern.test(headingKey(text))) ?? [],
  )[0];
  if (id === undefined) return [];
  const body = grid.rows.slice(top + 1, top + SAMPLED_ROWS);
  const shape = section && shapesOf(catalog, section)[0];
  const worksheet = grid.worksheet === undefined ? [] : [`worksheet: ${yaml(grid.worksheet)}`];
  const [first, ...others] = headings;
  if (section === 'curves' || (!section && /^(level|lvl?)$/.test(headingKey(first!)))) {
    const columns = others.map((heading) => `  ${yaml(heading)}: ${yaml(curveId(heading))}`);
    return ['section: curves', ...worksheet, `x: ${yaml(first!)}`, 'columns:', ...columns];
  }
  const lacksIds = body.some((row) => row.some(isFilled) && !isFilled(row[header.indexOf(id)]));
  return [
    section ? `section: ${section}` : `section: # one of ${SECTION_NAMES.join(', ')}`,
    ...worksheet,
    `id: ${yaml(id)}`,
    ...(lacksIds ? ["skip: '' # rows with no id"] : []),
    ...(shape ? [`# The fields are ${fieldNames(shape.type).join(', ')}.`] : []),
    'columns:',
    ...headings
      .filter((heading) => heading !== id)
      .map((heading) =>
        columnLine(
          shape,
          heading,
          body.flatMap((row) => row[header.indexOf(heading)] ?? []),
        ),
      ),
  ];
}

/** A map with a line for each column. Those that are not understood are comments, beside a few of their values. */
export function starterMap(catalog: PackCatalog, tables: readonly Unmapped[]): string | undefined {
  const maps = tables.map((table) => mapLines(catalog, table)).filter((lines) => lines.length > 0);
  const lines =
    maps.length === 1
      ? maps[0]!
      : maps.flatMap((map) => map.map((line, index) => (index === 0 ? '- ' : '  ') + line));
  return lines.length === 0 ? undefined : `${lines.join('\n')}\n`;
}

/** The sheet has a layout of its own. */
export class NeedsMap extends Refusal {
  constructor(
    diagnostics: readonly Diagnostic[],
    readonly map: string | undefined,
  ) {
    super(diagnostics);
  }
}
