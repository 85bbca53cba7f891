import type { ColumnMap } from '@quintain/contracts';
import { Refusal, type Diagnostic, type Field, type Path } from '@quintain/model';
import { cellFault, headingKey, isFilled, matcherOf, splitHeading } from '@quintain/sheets';
import { stepInto, whyNoStep } from '../editing/paths';
import { childOf, fromWritten, quote, type Node } from '../syntax/nodes';
import { cellText, type Cell, type PlacedCell, type TextCell } from './cells';
import type { PlacedMap } from './sheet-map';
import { isStructured, scalarType } from './tables';
import { takesUnit } from './units';

/** Among a column's steps, the list item that its `where` picks. */
const PICKED = -1;

interface Column {
  readonly heading: TextCell;
  readonly spec: ColumnMap;
  /** Or why it is no path. */
  readonly steps: Path | string;
}

/** The steps of a path in their own spelling, or why it is none. */
export function stepsOf(entry: Field, path: readonly string[], picksItem = false): Path | string {
  const steps: (string | number)[] = [];
  let field = entry;
  for (const [index, text] of path.entries()) {
    // A map's key may have a point in it, as a curve's 1.5 does.
    if (field.type.kind === 'map' && !isStructured(field.type.value) && !picksItem)
      return [...steps, path.slice(index).join('.').trim()];
    if (picksItem && field.type.kind === 'list' && !steps.includes(PICKED) && !/^\d+$/.test(text)) {
      steps.push(PICKED);
      field = stepInto(field.type, undefined, '0')!.field;
    }
    // `Crit Chance` and `crit_chance` are `critChance`, but a pack's own name may have the underscore.
    const step =
      stepInto(field.type, undefined, text.trim(), true) ??
      stepInto(field.type, undefined, headingKey(text), true);
    if (!step) return whyNoStep(field.type, undefined, text);
    steps.push(step.name);
    field = step.field;
  }
  return picksItem && !steps.includes(PICKED) ? 'It has no list for `where` to pick from.' : steps;
}

/** The field at the end of steps that `stepsOf` gave. */
export function fieldAt(entry: Field, steps: Path): Field {
  return steps.reduce<Field>(
    (outer, step) => stepInto(outer.type, undefined, String(step === PICKED ? 0 : step), true)!.field,
    entry,
  );
}

const sameText = (a: Node | undefined, b: Node): boolean =>
  a !== undefined && cellText(a).toLowerCase() === cellText(b).toLowerCase();

/** A modifier is nothing but its one amount, so it goes when that does, and must fit its `where` exactly. */
const isModifier = ({ where }: ColumnMap): boolean => Object.hasOwn(where!, 'stat');

function isPicked(item: Node, spec: ColumnMap, field: string): boolean {
  const wanted = Object.entries(spec.where!);
  if (
    item.kind !== 'map' ||
    !wanted.every(([name, value]) => sameText(childOf(item, name), fromWritten(value)))
  )
    return false;
  const keys = [...item.pairs.keys()].filter((key) => !key.startsWith('x-'));
  return !isModifier(spec) || (childOf(item, field) !== undefined && keys.length === wanted.length + 1);
}

function findItem(
  steps: Path,
  spec: ColumnMap,
  standing: Node | undefined,
): { index: number; count: number } {
  const at = steps.indexOf(PICKED);
  const list = steps.slice(0, at).reduce<Node | undefined>(childOf, standing);
  const items = list?.kind === 'list' ? list.items : [];
  return {
    index: items.findIndex((item) => isPicked(item, spec, String(steps[at + 1]))),
    count: items.length,
  };
}

/** Says which value of an entry each cell of a row is. */
export class Columns {
  readonly notes: Diagnostic[] = [];
  readonly understood = new Set<TextCell>();
  readonly ignored = new Set<TextCell>();
  private readonly specs: readonly (ColumnMap | undefined)[];
  private readonly byShape = new Map<Field, readonly (Column | undefined)[]>();
  private readonly meansEmpty: (text: string) => boolean;

  constructor(
    private readonly sheetName: string,
    private readonly headings: readonly TextCell[],
    private readonly map?: PlacedMap,
  ) {
    const mapped = new Map(
      Object.entries(map?.columns ?? {}).map(([name, spec]) => [headingKey(name), spec]),
    );
    this.specs = headings.map(({ text }) => {
      const { name, unit } = splitHeading(text);
      const spec = map ? mapped.get(headingKey(text)) : { path: name };
      return spec && (map || headingKey(name) !== 'section') ? { unit, ...spec } : undefined;
    });
    this.meansEmpty = matcherOf(map?.empty ?? []);
  }

  /** The cell of a knob's row that holds its value. */
  placeValue(cells: readonly Cell[], steps: Path): PlacedCell | undefined {
    const index = this.specs.findIndex((spec) => spec?.path.toLowerCase() === 'value');
    return index < 0 ? undefined : this.translated({ ...cells[index]!, steps, spec: this.specs[index]! });
  }

  /** `standing` is the entry as it is now, in whose lists a `where` looks. */
  place(field: Field, standing: Node | undefined, cells: readonly Cell[]): PlacedCell[] {
    const added = new Map<string, number>();
    const placed = this.columnsOf(field).flatMap((column, index) => {
      if (!column) return [];
      const { heading, spec, steps } = column;
      const cell = cells[index]!;
      if (typeof steps === 'string') return isFilled(cell) ? this.ignore(heading, steps) : [];
      this.understood.add(heading);
      const translated = this.translated({ ...cell, steps, spec });
      return spec.where ? this.pick(translated, standing, added) : [translated];
    });
    return [...new Map(placed.map((cell) => [cell.steps.join('.'), cell])).values()];
  }

  /** Where each column's value is in an entry. Nothing for a column that it has no place for. */
  locate(field: Field, standing: Node | undefined): ({ steps?: Path; spec: ColumnMap } | undefined)[] {
    return this.columnsOf(field).map((column) => {
      if (!column || typeof column.steps === 'string') return undefined;
      const { steps, spec } = column;
      if (!spec.where) return { steps, spec };
      const { index } = findItem(steps, spec, standing);
      return { steps: index < 0 ? undefined : steps.with(steps.indexOf(PICKED), index), spec };
    });
  }

  overlap(other: Columns): boolean {
    const keysOf = ({ specs }: Columns): string[] =>
      specs.flatMap((spec) => (spec ? [JSON.stringify([headingKey(spec.path), spec.where])] : []));
    const theirs = keysOf(other);
    return keysOf(this).some((key) => theirs.includes(key));
  }

  /** Refuses a map with a path that no entry of these shapes has. */
  checkMap(shapes: readonly Field[]): void {
    for (const [name, { path, where }] of Object.entries(this.map?.columns ?? {})) {
      const found = shapes.map((shape) => stepsOf(shape, path.split('.'), where !== undefined));
      if (found.every((steps) => typeof steps === 'string'))
        throw this.map!.refusal(
          ['columns', name],
          `The path ${quote(path)} leads to no known field. ${found[0]}`,
        );
    }
  }

  /** With the sheet's own words, and its words for nothing, put as the map says. */
  translated(cell: PlacedCell): PlacedCell {
    const text = cell.text?.trim().toLowerCase();
    const word = Object.entries(cell.spec.values ?? {}).find(([key]) => key.trim().toLowerCase() === text);
    const isEmpty = word ? word[1] === null : text !== undefined && this.meansEmpty(text);
    if (isEmpty) return { ...cell, text: '' };
    return word ? { ...cell, text: cell.text || '""', node: fromWritten(word[1]) } : cell;
  }

  /** The cell with its item's number, and cells for the fields of its `where` if the item comes or goes. */
  private pick(cell: PlacedCell, standing: Node | undefined, added: Map<string, number>): PlacedCell[] {
    const { steps, spec } = cell;
    const at = steps.indexOf(PICKED);
    const toList = steps.slice(0, at);
    const found = findItem(steps, spec, standing);
    let { index } = found;
    if (index >= 0 && (isFilled(cell) || !isModifier(spec)))
      return [{ ...cell, steps: steps.with(at, index) }];
    if (index < 0) {
      if (!isFilled(cell)) return [];
      const prefix = `${toList.join('.')} `;
      const key = prefix + JSON.stringify([spec.where, isModifier(spec) && steps[at + 1]]);
      index =
        added.get(key) ?? found.count + [...added.keys()].filter((other) => other.startsWith(prefix)).length;
      added.set(key, index);
    }
    const picks = Object.entries(spec.where!).map(([name, value]) => ({
      ...cell,
      steps: [...toList, index, name],
      node: fromWritten(value),
    }));
    return [...picks, { ...cell, steps: steps.with(at, index) }];
  }

  private ignore(heading: TextCell, reason: string): [] {
    if (!this.ignored.has(heading)) {
      const message = `The column ${quote(heading.text)} is ignored. ${reason}`;
      this.notes.push({
        ...cellFault(this.sheetName, heading, 'unknown-field', message),
        severity: 'warning',
      });
    }
    this.ignored.add(heading);
    return [];
  }

  private columnsOf(field: Field): readonly (Column | undefined)[] {
    let columns = this.byShape.get(field);
    if (columns) return columns;
    const seen = new Set<string>();
    columns = this.specs.map((spec, index) => {
      if (!spec) return undefined;
      const heading = this.headings[index]!;
      const steps = stepsOf(field, spec.path.split('.'), spec.where !== undefined);
      const key = JSON.stringify([steps, spec.where]);
      if (typeof steps !== 'string' && seen.has(key)) {
        const message = `There are two columns for ${steps.filter((step) => step !== PICKED).join('.')}.`;
        throw new Refusal([cellFault(this.sheetName, heading, 'invalid-value', message)]);
      }
      seen.add(key);
      // In `Damage (min)`, the brackets hold no unit.
      const isLeast =
        spec.unit === 'min' &&
        this.map &&
        typeof steps !== 'string' &&
        !takesUnit(scalarType(fieldAt(field, steps).type), 'min');
      return { heading, spec: isLeast ? { ...spec, unit: undefined } : spec, steps };
    });
    this.byShape.set(field, columns);
    return columns;
  }
}
