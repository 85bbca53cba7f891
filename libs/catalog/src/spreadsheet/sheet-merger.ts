import { append, Refusal, type Diagnostic, type Field } from '@quintain/model';
import { cellFault, isFilled } from '@quintain/sheets';
import type { Draft } from '../editing/draft';
import { canonical, didYouMean } from '../names';
import type { PackCatalog } from '../pack-catalog';
import { ancestorsOf, extend, inheritedBy } from '../reading/inheritance';
import { noSuchEntry } from '../reading/links';
import { Vocabulary } from '../reading/vocabulary';
import {
  childOf,
  fromWritten,
  list,
  mapping,
  quote,
  sameData,
  scalar,
  textOf,
  type Node,
} from '../syntax/nodes';
import { keyOf } from '../tables/sections';
import { CellReader } from './cell-reader';
import type { Cell, PlacedCell, TextCell } from './cells';
import { Columns, stepsOf } from './columns';
import { barePoint } from './curves';
import type { SectionSheet } from './find-sheets';
import { RowMerger } from './row-merger';
import { isHeading, type Row } from './sheet';
import { fieldOf, fixedIds, shapesOf } from './tables';

const UNSTEADY =
  'A second import would change this list again. Number its items from 0 with no gaps, and to clear one, give the columns of those after it too.';

const NEEDS_UNIT =
  "The curve's other points have a unit, so this needs one: in its cell, its heading or the map.";

/** How an id may come back from a spreadsheet: in another letter case, or `007` as `7`. */
function looseForm(id: string): string {
  return Number.isNaN(Number(id)) ? id.trim().toLowerCase().normalize() : String(Number(id));
}

const inList = ({ steps }: PlacedCell): boolean => steps.some((step) => typeof step === 'number');

/** Lays a sheet's rows over the entries of one section. */
export class SheetMerger {
  readonly columns: Columns;
  readonly reader: CellReader;
  private readonly warnings: Diagnostic[] = [];
  private readonly rows: RowMerger;
  private readonly looseIds: ReadonlyMap<string, string>;
  private readonly fixed: readonly string[] | undefined;
  private readonly defaults: Node | undefined;

  /** `firstRows` is shared by the sheets of one file, so that no two rows set one value. */
  constructor(
    readonly sheet: SectionSheet,
    private readonly catalog: PackCatalog,
    private readonly draft: Draft,
    private readonly firstRows = new Map<string, { merger: SheetMerger; row: number }[]>(),
  ) {
    const { grid, headings, map, section } = sheet;
    this.fixed = fixedIds(catalog, section);
    this.columns = new Columns(grid.name, headings, map);
    if (section !== 'balance') this.columns.checkMap(shapesOf(catalog, section));
    this.reader = new CellReader(sheet, new Vocabulary(catalog));
    this.rows = new RowMerger(grid.name, this.reader);
    this.defaults = map && Object.keys(map.defaults).length > 0 ? fromWritten(map.defaults) : undefined;
    const listed = new Set(sheet.rows.map(({ id }) => id.text));
    const unlisted = catalog.definedIds(section).filter((id) => !listed.has(id));
    this.looseIds = new Map(unlisted.map((id) => [looseForm(id), id]));
  }

  get faults(): Diagnostic[] {
    return this.rows.faults;
  }

  get notes(): Diagnostic[] {
    return [...this.sheet.notes, ...this.columns.notes, ...this.warnings];
  }

  mergeAll(): void {
    const { section, rows, map } = this.sheet;
    if (section === 'tags') return this.mergeTags();
    if (section === 'balance') return rows.forEach((row) => this.mergeKnob(row));
    // Under a map an heir's cells are held against what it inherits, so its parents go first.
    const depthOf = ({ id }: Row): number => {
      const entry = map && this.draft.written(section, id.text.trim());
      return entry ? ancestorsOf(entry, this.draft.written).length : 0;
    };
    const ordered = rows.map((row) => ({ row, depth: depthOf(row) })).sort((a, b) => a.depth - b.depth);
    for (const { row } of ordered) this.mergeEntry(row);
  }

  /** Whether importing this row of an entry would leave it as it is. */
  agrees(id: string, row: Row): boolean {
    const own = this.draft.written(this.sheet.section, id)?.node;
    const trial = new RowMerger('', this.reader);
    return this.merged(trial, id, own, row).node === own && trial.faults.length === 0;
  }

  /** The entry that a row is about, if the pack has it. */
  knownId({ text }: TextCell): string | undefined {
    if (this.fixed) return canonical(this.fixed, text.trim());
    return [text, text.trim()].find((id) => this.draft.written(this.sheet.section, id));
  }

  private mergeTags(): void {
    const { node } = this.draft.written('tags', '')!;
    const had = node?.kind === 'list' ? node.items : [];
    const tags = new Set([...had.map(textOf), ...this.sheet.rows.map(({ id }) => id.text.trim())]);
    if (tags.size > new Set(had.map(textOf)).size)
      this.put('', list([...tags].map((tag) => scalar(tag ?? null))));
  }

  /** A row of `balance` is one value, and its id is the path to it. */
  private mergeKnob({ id, cells }: Row): void {
    const [name = '', ...rest] = id.text.trim().split('.');
    const knob = this.fixedId({ ...id, text: name });
    if (knob === undefined) return;
    const field = fieldOf(this.catalog, 'balance', knob);
    const steps = stepsOf(field, rest);
    if (typeof steps === 'string') return this.warn(id, 'unknown-field', `This row is ignored. ${steps}`);
    const cell = this.columns.placeValue(cells, steps);
    if (!cell)
      throw Refusal.of('invalid-value', 'balance', `${this.sheet.grid.name} needs a column named value.`);
    if (this.isRepeat(id, [knob, ...steps].join('.'))) return;
    const merge = (rows: RowMerger, own: Node | undefined): Node | undefined =>
      rows.merge(field, own, [cell], true);
    const node = merge(this.rows, this.draft.written('balance', knob)!.node);
    if (inList(cell)) this.checkSteady(cell, node, merge);
    this.put(knob, node);
  }

  private mergeEntry(row: Row): void {
    const { section } = this.sheet;
    const id = this.fixed ? this.fixedId(row.id) : this.openId(row.id);
    if (id === undefined || this.isRepeat(row.id, id)) return;
    const own = this.draft.written(section, id)?.node;
    const { node, cells } = this.merged(this.rows, id, own, row);
    const bare = section === 'curves' ? barePoint(own, node) : undefined;
    const bareCell = cells.find(({ steps }) => steps[0] === bare);
    if (bareCell) this.fault(bareCell, 'missing-unit', NEEDS_UNIT);
    const listed =
      node === own
        ? undefined
        : (cells.findLast((cell) => inList(cell) && isFilled(cell)) ?? cells.find(inList));
    if (listed) this.checkSteady(listed, node, (rows, again) => this.merged(rows, id, again, row).node);
    const statesSection = !this.sheet.map && row.cells.some(({ text }) => isHeading(text, section));
    if (node ?? this.fixed) this.put(id, node);
    else if (own ?? statesSection) this.put(id, mapping());
    else
      this.warn(
        row.id,
        'unknown-field',
        `${quote(id)} is not in the pack and has no values, so it is ignored.`,
      );
  }

  private merged(
    rows: RowMerger,
    id: string,
    own: Node | undefined,
    row: Row,
  ): { node?: Node; cells: PlacedCell[] } {
    const { section, map } = this.sheet;
    const field: Field = fieldOf(this.catalog, section, id);
    const isNew = !own && !this.fixed;
    const start = isNew ? this.defaults : own;
    const inherited = map && own && inheritedBy({ section, id, node: own }, this.draft.written);
    const standing = inherited ? extend(inherited, own) : start;
    const cells = this.columns
      .place(field, standing, row.cells)
      .filter((cell) => !this.keepsDefault(cell, start));
    if (isNew && !cells.some(isFilled)) return { cells };
    const parent = cells.find(({ steps }) => steps[0] === 'extends');
    const keepsParent = !parent || (parent.text?.trim() || undefined) === textOf(childOf(own, 'extends'));
    const skipsDefaults = !isNew && keepsParent && (map !== undefined || !childOf(own, 'extends'));
    const implied = skipsDefaults && inherited ? extend(inherited, mapping()) : undefined;
    return { node: rows.merge(field, start, cells, skipsDefaults, implied), cells };
  }

  /** An empty cell leaves what the map's `defaults` put there. */
  private keepsDefault(cell: PlacedCell, own: Node | undefined): boolean {
    if (!this.defaults || isFilled(cell)) return false;
    const [given, written] = [this.defaults, own].map((node) =>
      cell.steps.reduce<Node | undefined>(childOf, node),
    );
    return given !== undefined && written !== undefined && sameData(given, written);
  }

  /** List items close up, so a row can put them at other numbers than its headings have. */
  private checkSteady(
    cell: Cell,
    node: Node | undefined,
    merge: (rows: RowMerger, own: Node | undefined) => Node | undefined,
  ): void {
    const again = merge(new RowMerger('', this.reader), node);
    if (again && node ? !sameData(again, node) : again !== node) this.fault(cell, 'invalid-value', UNSTEADY);
  }

  private fixedId(cell: TextCell): string | undefined {
    const { section } = this.sheet;
    const id = this.knownId(cell);
    if (id !== undefined) return id;
    const message = noSuchEntry(section, cell.text, didYouMean(cell.text, this.fixed!));
    this.warn(
      cell,
      section === 'balance' ? 'unknown-field' : 'unknown-class',
      `This row is ignored. ${message}`,
    );
    return undefined;
  }

  private openId(cell: TextCell): string | undefined {
    const known = this.knownId(cell);
    const similar = this.looseIds.get(looseForm(cell.text));
    if (known !== undefined || similar === undefined) return known ?? cell.text.trim();
    const message = `${quote(cell.text)} could be a new entry, or the pack's ${quote(similar)}. Write that id exactly, or add a row for it too.`;
    this.fault(cell, 'invalid-value', message);
    return undefined;
  }

  /** Two worksheets may each give some of an entry's values, but not the same ones. */
  private isRepeat(cell: Cell, id: string): boolean {
    const { sheet } = this;
    const key = keyOf(sheet.section, id);
    const first = this.firstRows
      .get(key)
      ?.find(({ merger }) => merger === this || merger.columns.overlap(this.columns));
    append(this.firstRows, key, { merger: this, row: cell.row });
    if (!first) return false;
    const { grid } = first.merger.sheet;
    const where = grid === sheet.grid ? '' : ` of ${grid.name}`;
    this.fault(cell, 'duplicate-id', `${quote(id)} is also in row ${first.row}${where}.`);
    return true;
  }

  private put(id: string, node: Node | undefined): void {
    const { section } = this.sheet;
    const entry = this.draft.written(section, id) ?? { section, id };
    if (node !== entry.node) this.draft.change({ ...entry, node });
  }

  private fault(cell: Cell, code: Diagnostic['code'], message: string): void {
    this.faults.push(cellFault(this.sheet.grid.name, cell, code, message));
  }

  private warn(cell: Cell, code: Diagnostic['code'], message: string): void {
    this.warnings.push({ ...cellFault(this.sheet.grid.name, cell, code, message), severity: 'warning' });
  }
}
