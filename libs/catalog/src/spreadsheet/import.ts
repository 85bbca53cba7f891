import { Refusal, type Diagnostic, type Field } from '@quintain/model';
import { diffCatalogs, type PackChange } from '../diff';
import { Draft } from '../editing/draft';
import { stepInto, whyNoStep } from '../editing/paths';
import { saveEntries } from '../editing/save';
import { errorsNotIn, loadCatalog, readChanges } from '../load';
import { canonical, didYouMean } from '../names';
import { parsePack, type PackFiles } from '../pack';
import type { PackCatalog } from '../pack-catalog';
import { noSuchEntry } from '../reading/links';
import { Vocabulary } from '../reading/vocabulary';
import { childOf, list, mapping, quote, scalar, textOf, type Node } from '../syntax/nodes';
import { entryField, keyOf, SECTION_NAMES, SECTIONS, type PackSection } from '../tables/sections';
import { RowMerger, type PlacedCell } from './row-merger';
import { cellFault, isHeader, readSheet, type Cell, type Row, type Sheet } from './sheet';

export interface Imported {
  readonly section: PackSection;
  readonly files: PackFiles;
  /** What changed in meaning. An edit of a name or a label is saved too, but is not listed. */
  readonly changes: readonly PackChange[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The steps of a heading in their own spelling, or why it is no path. */
function stepsOf(entry: Field, heading: readonly string[]): (string | number)[] | string {
  const steps: (string | number)[] = [];
  let field = entry;
  for (const text of heading) {
    const step = stepInto(field.type, undefined, text.trim(), true);
    if (!step) return whyNoStep(field.type, undefined, text);
    steps.push(step.name);
    field = step.field;
  }
  return steps;
}

/** By its `section` column, else by the file's name, else the only section that has its ids. */
function sectionOf(sheet: Sheet, catalog: PackCatalog): PackSection {
  const column = sheet.headers.findIndex(({ text }) => isHeader(text, 'section'));
  const stated = sheet.rows.flatMap(({ cells }) => {
    const name = cells[column]?.text?.trim();
    if (!name) return [];
    const section = canonical(SECTIONS, name) as PackSection | undefined;
    if (section) return [section];
    const message = `There is no section ${quote(name)}.${didYouMean(name, SECTION_NAMES)}`;
    throw new Refusal([cellFault(sheet.name, cells[column]!, 'invalid-value', message)]);
  });
  const words = sheet.name.toLowerCase().split(/[^a-z]+/);
  const clues = [
    [...new Set(stated)],
    SECTION_NAMES.filter((section) => words.includes(section)),
    SECTION_NAMES.filter((section) => sheet.rows.some(({ id }) => catalog.defines(section, id.text.trim()))),
  ];
  const [section, rival] = clues.find((sections) => sections.length > 0) ?? [];
  if (section && !rival) return section;
  const doubt = section ? `could be about ${section} or ${rival}` : 'does not say which section it is about';
  throw Refusal.of(
    'invalid-value',
    '',
    `${sheet.name} ${doubt}. A sheet holds one section: name it with --section.`,
  );
}

/** How an id may come back from a spreadsheet: in another letter case, or `007` as `7`. */
function looseForm(id: string): string {
  return Number.isNaN(Number(id)) ? id.trim().toLowerCase().normalize() : String(Number(id));
}

class SheetMerger {
  readonly draft: Draft;
  readonly notes: Diagnostic[] = [];
  private readonly rows: RowMerger;
  private readonly firstRows = new Map<string, number>();
  private readonly ignoredColumns = new Set<number>();
  private readonly looseIds: ReadonlyMap<string, string>;

  constructor(
    private readonly sheet: Sheet,
    private readonly section: PackSection,
    catalog: PackCatalog,
  ) {
    this.draft = new Draft(catalog);
    this.rows = new RowMerger(sheet, new Vocabulary(catalog.written));
    const listed = new Set(sheet.rows.map(({ id }) => id.text));
    const unlisted = catalog.definedIds(section).filter((id) => !listed.has(id));
    this.looseIds = new Map(unlisted.map((id) => [looseForm(id), id]));
  }

  get faults(): Diagnostic[] {
    return this.rows.faults;
  }

  mergeAll(): void {
    if (this.section === 'tags') return this.mergeTags();
    for (const row of this.sheet.rows) {
      if (this.section === 'balance') this.mergeKnob(row);
      else this.mergeEntry(row);
    }
  }

  private mergeTags(): void {
    const { node } = this.draft.written('tags', '')!;
    const had = node?.kind === 'list' ? node.items : [];
    const tags = new Set([...had.map(textOf), ...this.sheet.rows.map(({ id }) => id.text.trim())]);
    this.put('', list([...tags].map((tag) => scalar(tag ?? null))));
  }

  /** A row of `balance` is one value, and its id is the path to it. */
  private mergeKnob({ id, cells }: Row): void {
    const cell = cells[this.sheet.headers.findIndex(({ text }) => isHeader(text, 'value'))];
    if (!cell) throw Refusal.of('invalid-value', 'balance', `${this.sheet.name} needs a column named value.`);
    const [name = '', ...rest] = id.text.trim().split('.');
    const knob = this.fixedId({ ...id, text: name });
    if (knob === undefined) return;
    const field = entryField('balance', knob);
    const steps = stepsOf(field, rest);
    if (typeof steps === 'string') return this.warn(id, 'unknown-field', `This row is ignored. ${steps}`);
    if (this.isRepeat(id, [knob, ...steps].join('.'))) return;
    this.put(
      knob,
      this.rows.merge(field, this.draft.written('balance', knob)!.node, [{ ...cell, steps }], true),
    );
  }

  private mergeEntry(row: Row): void {
    const { section } = this;
    const { fixed } = SECTIONS[section];
    const id = fixed ? this.fixedId(row.id) : this.openId(row.id);
    if (id === undefined || this.isRepeat(row.id, id)) return;
    const field = entryField(section, id);
    const cells = this.placeCells(field, row);
    const own = this.draft.written(section, id)?.node;
    const inherits =
      childOf(own, 'extends') !== undefined ||
      cells.some(({ steps, text }) => steps[0] === 'extends' && text);
    const node = this.rows.merge(field, own, cells, !inherits && (own ?? fixed) !== undefined);
    const statesSection = row.cells.some(({ text }) => isHeader(text, section));
    if (node ?? fixed) this.put(id, node);
    else if (own ?? statesSection) this.put(id, mapping());
    else
      this.warn(
        row.id,
        'unknown-field',
        `${quote(id)} is not in the pack and has no values, so it is ignored.`,
      );
  }

  private placeCells(field: Field, { cells }: Row): PlacedCell[] {
    const seen = new Set<string>();
    return this.sheet.headers.flatMap((header, index) => {
      if (isHeader(header.text, 'section')) return [];
      const cell = cells[index]!;
      const steps = this.headingSteps(field, header.text);
      if (typeof steps === 'string') {
        if (!cell.text?.trim() || this.ignoredColumns.has(index)) return [];
        this.ignoredColumns.add(index);
        this.warn(header, 'unknown-field', `The column ${quote(header.text)} is ignored. ${steps}`);
        return [];
      }
      const path = steps.join('.');
      if (seen.has(path))
        throw new Refusal([
          cellFault(this.sheet.name, header, 'invalid-value', `There are two columns for ${path}.`),
        ]);
      seen.add(path);
      return [{ ...cell, steps }];
    });
  }

  private readonly headings = new Map<Field, Map<string, ReturnType<typeof stepsOf>>>();

  private headingSteps(field: Field, heading: string): ReturnType<typeof stepsOf> {
    const known = this.headings.get(field) ?? new Map<string, ReturnType<typeof stepsOf>>();
    this.headings.set(field, known);
    if (!known.has(heading)) known.set(heading, stepsOf(field, heading.split('.')));
    return known.get(heading)!;
  }

  private fixedId(cell: Required<Cell>): string | undefined {
    const { section } = this;
    const id = canonical(SECTIONS[section].fixed!, cell.text.trim());
    if (id !== undefined) return id;
    const message = noSuchEntry(section, cell.text, didYouMean(cell.text, this.draft.definedIds(section)));
    this.warn(
      cell,
      section === 'balance' ? 'unknown-field' : 'unknown-class',
      `This row is ignored. ${message}`,
    );
    return undefined;
  }

  private openId(cell: Required<Cell>): string | undefined {
    const known = [cell.text, cell.text.trim()].find((id) => this.draft.written(this.section, id));
    const similar = this.looseIds.get(looseForm(cell.text));
    if (known !== undefined || similar === undefined) return known ?? cell.text.trim();
    const message = `${quote(cell.text)} could be a new entry, or the pack's ${quote(similar)}. Write that id exactly, or add a row for it too.`;
    this.faults.push(cellFault(this.sheet.name, cell, 'invalid-value', message));
    return undefined;
  }

  private isRepeat(cell: Cell, id: string): boolean {
    const first = this.firstRows.get(id);
    if (first === undefined) this.firstRows.set(id, cell.row);
    else
      this.faults.push(
        cellFault(this.sheet.name, cell, 'duplicate-id', `${quote(id)} is also in row ${first}.`),
      );
    return first !== undefined;
  }

  private put(id: string, node: Node | undefined): void {
    const { section } = this;
    const entry = this.draft.written(section, id) ?? { section, id };
    if (node !== entry.node) this.draft.changed.set(keyOf(section, id), { ...entry, node });
  }

  private warn(cell: Cell, code: Diagnostic['code'], message: string): void {
    this.notes.push({ ...cellFault(this.sheet.name, cell, code, message), severity: 'warning' });
  }
}

/** Merges a sheet into a pack's files, changing only what differs. Any new error refuses it all. */
export async function importCsv(
  files: PackFiles,
  sheetName: string,
  csv: string,
  section?: PackSection,
): Promise<Imported> {
  const pack = parsePack(files);
  const before = loadCatalog(pack);
  const sheet = await readSheet(sheetName, csv);
  section ??= sectionOf(sheet, before);
  const merger = new SheetMerger(sheet, section, before);
  merger.mergeAll();

  const after = readChanges(before, merger.draft);
  const withCell = (diagnostic: Diagnostic): Diagnostic => {
    const { file, line: row = 1, column = 1, code, message } = diagnostic;
    return file === sheetName
      ? { ...diagnostic, message: cellFault(file, { row, column }, code, message).message }
      : diagnostic;
  };
  const errors =
    merger.faults.length > 0
      ? merger.faults
      : errorsNotIn(before.diagnostics, after.diagnostics).map(withCell);
  // The other errors only follow from those in the sheet.
  const inSheet = errors.filter(({ file }) => file === sheetName);
  if (errors.length > 0) throw new Refusal([...(inSheet.length > 0 ? inSheet : errors), ...merger.notes]);

  const saved = saveEntries(pack, merger.draft.changed);
  // Only the saved text can show a clash of ids across sections, or a pack grown past its limits.
  parsePack(saved);
  const warnings = after.diagnostics.filter(({ file }) => file === sheetName).map(withCell);
  return {
    section,
    files: saved,
    changes: diffCatalogs(before, after),
    diagnostics: [...merger.notes, ...warnings],
  };
}
