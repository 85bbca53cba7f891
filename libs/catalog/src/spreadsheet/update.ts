// A pack's values, put into a sheet that already exists or that a map describes.
import type { ColumnMap } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import {
  cellFault,
  fileRefusal,
  headingKey,
  isFilled,
  splitHeading,
  updateSheetFile,
} from '@quintain/sheets';
import type { CellOutput, CellUpdate, Grid, SheetFile, Table } from '@quintain/sheets';
import { Draft } from '../editing/draft';
import type { PackCatalog } from '../pack-catalog';
import { mapping, quote } from '../syntax/nodes';
import type { PackSection } from '../tables/sections';
import { CellWriter, valueIn, type Located } from './cell-writer';
import { fillsOneCell, type Cell, type TextCell } from './cells';
import { stepsOf } from './columns';
import { byCurve, pointsIn } from './curves';
import { EMPTY_CELL, sectionTable, textCell } from './section-table';
import { findSheets, statedSections, type SectionSheet, type SheetOptions } from './find-sheets';
import { isHeading, readSheet, type Row } from './sheet';
import { headingsOf, readSheetMaps, type MapFile } from './sheet-map';
import { SheetMerger } from './sheet-merger';
import { fieldOf, fixedIds } from './tables';

export interface UpdatedSheet {
  readonly bytes: Uint8Array;
  readonly cells: number;
  readonly diagnostics: Diagnostic[];
}

const NAMED_IDS = 5;

class SheetUpdater {
  readonly updates: CellUpdate[] = [];
  readonly faults: Diagnostic[] = [];
  /** The entries and knobs that have a row, and the rows that have no entry. */
  readonly listed = new Set<string>();
  readonly strangers: string[] = [];
  private readonly merger: SheetMerger;
  private readonly writer: CellWriter;

  constructor(
    readonly sheet: SectionSheet,
    private readonly catalog: PackCatalog,
  ) {
    this.merger = new SheetMerger(sheet, catalog, new Draft(catalog));
    this.writer = new CellWriter(this.merger.reader, sheet.style, sheet.grid.delimiter !== undefined);
  }

  updateRows(): void {
    for (const row of this.sheet.rows) this.updateRow(row);
  }

  addRow(id: string, row: number): void {
    const { idHeading, headings, map, section } = this.sheet;
    this.updates.push({ row, column: idHeading.column, ...textCell(id) });
    this.updateRow(
      {
        id: { ...idHeading, row, text: id },
        cells: headings.map(({ column }) => ({ row, column, text: '' })),
      },
      true,
    );
    for (const { column, text } of headings) {
      const [only] = Object.entries(map?.only ?? {}).find(([name]) => isHeading(text, name))?.[1] ?? [];
      const label = map ? only : isHeading(text, 'section') ? section : undefined;
      const isWritten = this.updates
        .slice(-headings.length - 1)
        .some((update) => update.row === row && update.column === column);
      if (!isWritten) this.updates.push({ row, column, ...(label ? textCell(label) : EMPTY_CELL) });
    }
  }

  private updateRow(row: Row, isNew = false): void {
    const { section, map } = this.sheet;
    if (section === 'tags') return void this.listed.add(row.id.text.trim());
    const [name = '', ...rest] = section === 'balance' ? row.id.text.trim().split('.') : [row.id.text];
    const id = this.merger.knownId({ ...row.id, text: name });
    if (id === undefined) return void this.strangers.push(row.id.text);
    const field = fieldOf(this.catalog, section, id);
    const { entry, node: whole } = this.catalog.reading(section, id)!;
    if (section === 'balance') {
      const steps = stepsOf(field, rest);
      const cell = typeof steps === 'string' ? undefined : this.merger.columns.placeValue(row.cells, steps);
      if (!cell) return void this.strangers.push(row.id.text);
      this.listed.add([id, ...cell.steps].join('.'));
      return this.updateCell(cell, cell.spec, valueIn({ field, node: whole }, cell.steps, true), true);
    }
    this.listed.add(id);
    if (!isNew && this.merger.agrees(id, row)) return;
    const columns = this.merger.columns.locate(field, whole);
    // A value that has a cell to itself is not also given in parts.
    const givenWhole = (map ? [] : columns).flatMap((column) => {
      if (!column?.steps) return [];
      const value = valueIn({ field, node: entry.node }, column.steps, false);
      return value && fillsOneCell(value.field.type, value.node!) ? `${column.steps.join('.')}.` : [];
    });
    for (const [index, column] of columns.entries()) {
      const cell = row.cells[index]!;
      if (!column || (cell.column === row.id.column && cell.row === row.id.row)) continue;
      const { steps, spec } = column;
      const own = steps && valueIn({ field, node: entry.node ?? mapping() }, steps, false);
      const final = steps && valueIn({ field, node: whole ?? mapping() }, steps, true);
      // A map's columns hold final values. Quintain's own hold only what the entry itself writes.
      const value = map || fixedIds(this.catalog, section) ? final : own;
      const spreads = value && !map && !isFilled(cell) && !fillsOneCell(value.field.type, value.node!);
      const isPart = givenWhole.some((start) => steps?.join('.').startsWith(start));
      if (!spreads) this.updateCell(cell, spec, isPart ? undefined : value, isNew || own !== undefined);
    }
  }

  /** An empty cell stays so unless the value is `needed`, since it then stands for a default. */
  private updateCell(cell: Cell, spec: ColumnMap, value: Located | undefined, needed: boolean): void {
    const placed = this.merger.columns.translated({ ...cell, steps: [], spec });
    const agrees = isFilled(placed)
      ? value !== undefined && this.merger.reader.read(value.field, placed, value.node) === undefined
      : !value || !needed;
    if (agrees) return;
    const output = this.writer.write(value, spec, cell);
    if (!cell.formula) return void this.updates.push({ row: cell.row, column: cell.column, ...output });
    const message = `This formula gives ${quote(cell.text!)}, but the pack has ${quote(output.text)}. Change what it reads, or type a value over it.`;
    this.faults.push(cellFault(this.sheet.grid.name, cell, 'invalid-value', message));
  }
}

function rowIds(catalog: PackCatalog, section: PackSection): readonly string[] {
  if (section !== 'balance' && section !== 'tags') return catalog.definedIds(section);
  return sectionTable(catalog, section)
    .rows.slice(1)
    .map(([id]) => id!.text);
}

/** Headings for the paths that the pack has gained since a sheet in Quintain's own layout was written. */
function newHeadings(catalog: PackCatalog, { section, headings, grid, idHeading }: SectionSheet): TextCell[] {
  if (!headings.some(({ text }) => isHeading(text, 'section'))) return [];
  const known = headings.map(({ text }) => `${headingKey(splitHeading(text).name)}.`);
  const paths = sectionTable(catalog, section)
    .rows[0]!.slice(1)
    .map(({ text }) => text);
  const isCovered = (path: string): boolean =>
    known.some((other) => other.startsWith(path) || path.startsWith(other));
  const width = grid.rows.reduce((most, row) => Math.max(most, row.length), 0);
  return paths
    .filter((path) => !isCovered(`${headingKey(path)}.`))
    .map((text, index) => ({ row: idHeading.row, column: width + index + 1, text }));
}

function withHeadings(sheet: SectionSheet, added: readonly TextCell[]): SectionSheet {
  const rows = sheet.rows.map(({ id, cells }) => ({
    id,
    cells: [...cells, ...added.map(({ column }) => ({ row: id.row, column, text: '' }))],
  }));
  return { ...sheet, headings: [...sheet.headings, ...added], rows };
}

function rowlessPoints(catalog: PackCatalog, { map, rows, headings }: SectionSheet): string[] {
  if (map?.x === undefined) return [];
  const id = rows[0]!.id.text;
  const listed = new Set(headings.map(({ text }) => text));
  return pointsIn(catalog, [id]).flatMap((x) => (listed.has(x) ? [] : `${id}.${x}`));
}

/** It would be given this section's rows, below its own. */
function refuseAnotherSection({ sheet, listed, strangers }: SheetUpdater): void {
  const stated = statedSections(sheet);
  const isForeign =
    stated.length > 0
      ? !stated.includes(sheet.section)
      : !sheet.map && listed.size === 0 && strangers.length > 0;
  if (!isForeign) return;
  const message = `${sheet.grid.name} holds ${stated[0] ?? 'something else'}, not ${sheet.section}. Export to another file.`;
  throw fileRefusal(sheet.grid.name, 'invalid-value', message);
}

function note(file: string, ids: readonly string[], what: string): Diagnostic[] {
  const more = ids.length > NAMED_IDS ? ` and ${ids.length - NAMED_IDS} more` : '';
  const message = `${what}: ${ids.slice(0, NAMED_IDS).map(quote).join(', ')}${more}.`;
  return ids.length === 0
    ? []
    : [{ severity: 'warning', code: 'unknown-reference', message, path: '', file }];
}

/**
 * Changes only the cells that would not import as the pack's values. A sheet in Quintain's own layout also gains
 * the rows and columns that it lacks. One with a map gains rows only with `addRows`.
 */
export async function updateSheets(
  catalog: PackCatalog,
  file: SheetFile,
  options: SheetOptions & { addRows?: boolean },
): Promise<UpdatedSheet> {
  const { sheets } = await findSheets(file, catalog, options);
  if (sheets.length === 0) {
    const message = `${file.name} has no worksheet named after ${options.section ?? 'a section'}. Add one with a column named id.`;
    throw fileRefusal(file.name, 'invalid-value', message);
  }
  const updaters = sheets.map((sheet) => {
    const added = sheet.map ? [] : newHeadings(catalog, sheet);
    const updater = new SheetUpdater(withHeadings(sheet, added), catalog);
    updater.updates.push(...added.map((heading) => ({ ...heading, isText: true })));
    updater.updateRows();
    refuseAnotherSection(updater);
    return updater;
  });
  const diagnostics = updaters.flatMap(({ sheet, strangers }) =>
    note(sheet.grid.name, strangers, 'The pack has no entry for these rows, which are left as they are'),
  );
  const lastRows = new Map<Grid, number>();
  for (const [section, updater] of new Map(updaters.map((one) => [one.sheet.section, one]))) {
    const { grid, map } = updater.sheet;
    const peers = updaters.filter(({ sheet }) => sheet.section === section);
    if (map?.x !== undefined) {
      const rowless = peers.flatMap(({ sheet }) => rowlessPoints(catalog, sheet));
      diagnostics.push(...note(grid.name, rowless, 'These points have no row, so add one for each'));
      continue;
    }
    const missing = rowIds(catalog, section).filter((id) => !peers.some(({ listed }) => listed.has(id)));
    if (map && !options.addRows) {
      diagnostics.push(
        ...note(grid.name, missing, `These ${section} have no row, and get one only with --add-rows`),
      );
      continue;
    }
    const last = lastRows.get(grid) ?? grid.rows.findLastIndex((row) => row.some(isFilled)) + 1;
    missing.forEach((id, index) => updater.addRow(id, last + index + 1));
    lastRows.set(grid, last + missing.length);
  }
  const faults = updaters.flatMap((updater) => updater.faults);
  if (faults.length > 0) throw new Refusal(faults);

  const byGrid = new Map<Grid, CellUpdate[]>();
  for (const { sheet, updates } of updaters)
    if (updates.length > 0) byGrid.set(sheet.grid, [...(byGrid.get(sheet.grid) ?? []), ...updates]);
  const cells = [...byGrid.values()].reduce((sum, updates) => sum + updates.length, 0);
  return { bytes: await updateSheetFile(file, byGrid), cells, diagnostics };
}

/** A new table for each map in a file, with the map's own headings. */
export function mappedTables(catalog: PackCatalog, file: MapFile, asked?: PackSection): Table[] {
  const names = new Set<string>();
  return readSheetMaps(file, asked).map((map) => {
    const section = map.section;
    if (!section) throw map.refusal(['section'], 'Name the section that this map is about.');
    const name = map.worksheet ?? section;
    if (names.has(name))
      throw map.refusal([], `Two maps would both write ${quote(name)}. Give each its own worksheet.`);
    names.add(name);
    const headings = headingsOf(map);
    const header = [...new Map(headings.map((text) => [headingKey(text), textCell(text)])).values()];
    const curves = Object.values(map.columns).map(({ path }) => path);
    const ids = map.x === undefined ? rowIds(catalog, section) : pointsIn(catalog, curves);
    const blankRows = ids.map((text) =>
      header.map((_, index) => (index === 0 ? { text, isText: false } : EMPTY_CELL)),
    );
    const rows: CellOutput[][] = [header, ...blankRows];
    // A level table has its rows from the start. Any other is given them one by one.
    const grid = { name, rows: map.x === undefined ? [header] : rows };
    const updates = byCurve(readSheet(grid, 0, map, 'point')).flatMap((sheet) => {
      const updater = new SheetUpdater({ ...sheet, section }, catalog);
      if (map.x === undefined) ids.forEach((id, index) => updater.addRow(id, index + 2));
      else updater.updateRows();
      return updater.updates;
    });
    for (const { row, column, ...cell } of updates) rows[row - 1]![column - 1] = cell;
    return { name, rows };
  });
}
