// A tape's terms, written out as instructions on cells.
import { apply, Op } from './arithmetic';
import { calculate, type Calculator } from './operations';
import type { Term } from './term';

/** A constant, a count of stacks, or one instruction on two earlier cells. */
export class Cell {
  value = NaN;
  op = Op.Add;
  a: Cell = this;
  b: Cell = this;
  /** Null unless it rests on one count alone. */
  count: Count | null = null;
  isConstant = false;

  constructor(
    readonly id: number,
    readonly term: Term,
  ) {}
}

export const run = (instructions: readonly Cell[]): void => {
  for (const cell of instructions) cell.value = apply(cell.op, cell.a.value, cell.b.value, cell.term, true);
};

/** One status's stacks, and the instructions that rest on nothing else. Those run once for each number of stacks. */
export class Count {
  readonly instructions: Cell[] = [];
  /** Those of its cells that anything else reads, and their values by stacks. */
  readonly results: Cell[] = [];
  private readonly known: (number[] | undefined)[] = [];

  constructor(
    readonly status: number,
    private readonly cell: Cell,
  ) {}

  set(stacks: number): void {
    const { results } = this;
    const values = (this.known[stacks] ??= this.workOut(stacks));
    for (let at = 0; at < results.length; at++) results[at]!.value = values[at]!;
  }

  private workOut(stacks: number): number[] {
    this.cell.value = stacks;
    run(this.instructions);
    return this.results.map(({ value }) => value);
  }
}

/** An instruction that several terms share, as the types of damage do a `more`, is written once. */
export class CellWriter implements Calculator<Cell> {
  readonly counts: Count[] = [];
  /** Those that rest on several counts. */
  readonly instructions: Cell[] = [];
  private readonly ends = new Map<Term, readonly [low: Cell, high: Cell]>();
  private readonly cells = new Map<string, Cell>();

  writeCount(status: number, term: Term): void {
    const cell = this.cellFor(`stacks ${status}`, term);
    this.counts.push((cell.count = new Count(status, cell)));
    this.ends.set(term, [cell, cell]);
  }

  /** After its operands. */
  write(term: Term): void {
    const low = calculate(term, false, this);
    this.ends.set(term, [low, term.isRange ? calculate(term, true, this) : low]);
  }

  /** The cell that will hold this end of the term's range. */
  result(term: Term, high: boolean): Cell {
    return exposed(this.operand(term, high));
  }

  operand(term: Term, high: boolean): Cell {
    const ends = this.ends.get(term);
    if (ends !== undefined) return ends[high ? 1 : 0];
    return this.constant(high ? term.high : term.low, term);
  }

  apply(op: Op, a: Cell, b: Cell, term: Term): Cell {
    if (op === Op.Multiply && b.isConstant && b.value === 1) return a;
    if (op === Op.Multiply && a.isConstant && a.value === 1) return b;
    if (a.isConstant && b.isConstant) return this.constant(apply(op, a.value, b.value, term, true), term);
    const written = this.cells.size;
    const cell = this.cellFor(`${op} ${a.id} ${b.id} ${op === Op.Curve ? term.label : ''}`, term);
    if (cell.id < written) return cell;
    cell.op = op;
    cell.count = a.isConstant ? b.count : b.isConstant || a.count === b.count ? a.count : null;
    cell.a = cell.count ? a : exposed(a);
    cell.b = cell.count ? b : exposed(b);
    (cell.count ?? this).instructions.push(cell);
    return cell;
  }

  private constant(value: number, term: Term): Cell {
    const cell = this.cellFor(Object.is(value, -0) ? '-0' : `${value}`, term);
    cell.value = value;
    cell.isConstant = true;
    return cell;
  }

  private cellFor(key: string, term: Term): Cell {
    const cell = this.cells.get(key) ?? new Cell(this.cells.size, term);
    this.cells.set(key, cell);
    return cell;
  }
}

function exposed(cell: Cell): Cell {
  const results = cell.count?.results;
  if (results && !results.includes(cell)) results.push(cell);
  return cell;
}
