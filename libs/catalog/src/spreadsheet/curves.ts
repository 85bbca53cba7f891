// A level table has a row for each x and a column for each curve. It is read as a sheet for each curve, turned on its side.
import { Refusal } from '@quintain/model';
import { cellFault, numberReadings, PLAIN_NUMBER, splitHeading } from '@quintain/sheets';
import type { PackCatalog } from '../pack-catalog';
import { quote, textOf, type Node } from '../syntax/nodes';
import type { TextCell } from './cells';
import { isHeading, type Sheet } from './sheet';
import { splitQuantity } from './units';

function pointsOf({ grid, rows, style }: Sheet): TextCell[] {
  const firstRows = new Map<string, number>();
  return rows.map(({ id }) => {
    const refuse = (message: string): never => {
      throw new Refusal([cellFault(grid.name, id, 'invalid-value', `${quote(id.text)} ${message}`)]);
    };
    const [reading = '', other] = id.exact ? [id.text] : numberReadings(id.text.trim(), style);
    if (other)
      refuse(`could mean ${reading} or ${other}. Say which mark is the decimal one, with --decimal.`);
    if (!PLAIN_NUMBER.test(reading))
      refuse("is not a number. To leave its row out, add it to the map's skip.");
    const text = String(Number(reading));
    if (firstRows.has(text)) refuse(`is also in row ${firstRows.get(text)}.`);
    firstRows.set(text, id.row);
    return { ...id, text };
  });
}

/** Each cell keeps its place in the file. A sheet whose map has no `x` stays as it is. */
export function byCurve(sheet: Sheet): Sheet[] {
  const { map, headings, rows } = sheet;
  if (map?.x === undefined) return [sheet];
  const points = pointsOf(sheet);
  return Object.entries(map.columns).map(([name, spec]) => {
    const index = headings.findIndex(({ text }) => isHeading(text, name));
    const { unit } = splitHeading(name);
    if (unit === 'min' && !spec.unit)
      throw map.refusal(
        ['columns', name],
        `${quote(name)} could be a least value, or minutes. Give it unit: units, or unit: min.`,
      );
    const columns = Object.fromEntries(points.map(({ text }) => [text, { unit, ...spec, path: text }]));
    const row = {
      id: { ...headings[index]!, text: spec.path },
      cells: rows.map(({ cells }) => cells[index]!),
    };
    return { ...sheet, map: { ...map, columns }, headings: points, rows: [row] };
  });
}

/** Each x of these curves, in order. */
export function pointsIn(catalog: PackCatalog, ids: readonly string[]): string[] {
  const keys = ids.flatMap((id) => Object.keys(catalog.entry('curves', id) ?? {}));
  return [...new Set(keys.map(Number))].sort((a, b) => a - b).map(String);
}

/** In a curve of percentages or times, a bare 6 could be 6% or 600%. Gives the x of the first such new point. */
export function barePoint(before: Node | undefined, after: Node | undefined): string | undefined {
  const unitsOf = (node: Node | undefined): [x: string, unit: string][] =>
    Array.from(node?.kind === 'map' ? node.pairs : []).flatMap(([x, { value }]) => {
      const quantity = splitQuantity(textOf(value) ?? '');
      return quantity?.number ? [[x, quantity.unit]] : [];
    });
  const had = unitsOf(before);
  const hadUnits = had.length > 0 && had.every(([, unit]) => unit !== '');
  return hadUnits ? unitsOf(after).find(([, unit]) => unit === '')?.[0] : undefined;
}
