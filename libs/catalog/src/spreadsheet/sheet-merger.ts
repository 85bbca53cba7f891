import { Refusal, type Diagnostic, type Field, type Path } from '@quintain/model';
import { Draft } from '../editing/draft';
import { stepInto, whyNoStep } from '../editing/paths';
import { canonical, didYouMean } from '../names';
import type { PackCatalog } from '../pack-catalog';
import { noSuchEntry } from '../reading/links';
import { Vocabulary } from '../reading/vocabulary';
import { childOf, list, mapping, quote, scalar, textOf, type Node } from '../syntax/nodes';
import { entryField, keyOf, SECTIONS, type PackSection } from '../tables/sections';
import { RowMerger, type PlacedCell } from './row-merger';
import { cellFault, isHeader, type Cell, type Row, type Sheet } from './sheet';

/** The steps of a heading in their own spelling, or why it is no path. */
function stepsOf(entry: Field, heading: readonly string[]): Path | string {
  const steps: (string | number)[] = [];
  let field = entry;
  for (const text of heading) {
    // `Crit Chance` and `crit_chance` are `critChance`.
    const spelled = field.type.kind === 'map' ? text.trim() : text.replace(/[\s_]/g, '');
    const step = stepInto(field.type, undefined, spelled, true);
    if (!step) return whyNoStep(field.type, undefined, text);
    steps.push(step.name);
    field = step.field;
  }
  return steps;
}

/** How an id may come back from a spreadsheet: in another letter case, or `007` as `7`. */
function looseForm(id: string): string {
  return Number.isNaN(Number(id)) ? id.trim().toLowerCase().normalize() : String(Number(id));
}

/** Lays a sheet's rows over the entries of one section. */
export class SheetMerger {
  readonly draft: Draft;
  readonly notes: Diagnostic[] = [];
  private readonly rows: RowMerger;
  private readonly firstRows = new Map<string, number>();
  private readonly ignoredColumns = new Set<number>();
  private readonly headings = new Map<Field, Map<string, Path | string>>();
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

  private headingSteps(field: Field, heading: string): Path | string {
    const known = this.headings.get(field) ?? new Map<string, Path | string>();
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
