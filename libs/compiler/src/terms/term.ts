// Every number of a build is worked out as a graph of terms. What reads nothing of the fight is folded as the graph is
// built, and the rest is run again in the fight. `explain` prints the same graph, and a row matters if it is in it.
import type { ValueUnit } from '@quintain/model';
import type { Row } from '../rows';
import { fold, type Operation } from './operations';
import type { Reading } from './readings';
import type { Tape } from './tape';

const NONE: readonly never[] = [];

export class Term {
  /** The ends of its range, or its value twice, unless it reads the fight. */
  low = NaN;
  high = NaN;
  isRange = false;
  /** What it reads of a fight, as bits. 0 for a constant. */
  reads = 0;
  /** Whether one of the pack's formulas is in it, short of any figure. */
  hasFormula = false;
  /** Words for a number, a figure's stat, or a formula's text. */
  label = '';
  /** For a figure of a stat that goes by type. */
  type: string | null = null;
  /** Those that it stands for. */
  rows: readonly Row[] = NONE;
  reading: Reading | null = null;
  /** For a curve, in order of x. */
  points: readonly (readonly [x: number, y: number])[] = NONE;
  /** While a tape is being made, for a constant that rests on a count of stacks. */
  tape: Tape | null = null;

  constructor(
    readonly operation: Operation,
    readonly operands: readonly Term[],
    readonly unit: ValueUnit,
  ) {}

  get isLive(): boolean {
    return this.reads !== 0;
  }

  /** Whether it is this constant. */
  is(value: number): boolean {
    return this.passes(({ low, high }) => low === value && high === value);
  }

  /** Whether it is a constant that passes this test. */
  passes(test: (term: Term) => boolean): boolean {
    const answer = this.reads === 0 && test(this);
    this.tape?.require(this, () => test(this) === answer);
    return answer;
  }

  /** For a constant whose value goes into something that is not a term. */
  pinned(): this {
    const { low, high } = this;
    this.tape?.require(this, () => Object.is(this.low, low) && Object.is(this.high, high));
    return this;
  }
}

type Details = Partial<Pick<Term, 'label' | 'type' | 'rows' | 'points'>> & { readonly unit?: ValueUnit };

export function operate(operation: Operation, operands: readonly Term[], details: Details = {}): Term {
  const term = new Term(operation, operands, details.unit ?? operands[0]!.unit);
  term.label = details.label ?? '';
  term.type = details.type ?? null;
  term.rows = details.rows ?? NONE;
  term.points = details.points ?? NONE;
  let tape: Tape | null = null;
  for (const operand of operands) {
    tape ??= operand.tape;
    term.reads |= operand.reads;
    term.isRange ||= operand.isRange;
    term.hasFormula ||= operand.hasFormula;
  }
  if (operation === 'range') term.isRange = true;
  if (operation === 'formula' || operation === 'condition') term.hasFormula = true;
  if (operation === 'figure') term.hasFormula = false;
  tape?.add(term);
  if (term.reads === 0) fold(term);
  return term;
}

export function constant(value: number, unit: ValueUnit = 'number', label = ''): Term {
  const term = new Term('number', NONE, unit);
  term.low = term.high = value;
  term.label = label;
  return term;
}

export const ZERO = constant(0);
export const ONE = constant(1);

export function fromFight(reading: Reading): Term {
  const term = new Term('reading', NONE, reading.unit);
  term.reading = reading;
  term.reads = reading.reads;
  term.label = reading.text;
  return term;
}

/** A term with words for what it is, and the rows that it comes from. */
export function labeled(term: Term, label: string, rows?: readonly Row[]): Term {
  return operate('label', [term], { label, rows });
}

/** A term that has a line of its own in an explanation. Elsewhere it shows as its value and name. */
export function figure(stat: string, term: Term, type?: string, unit?: ValueUnit): Term {
  return operate('figure', [term], { label: stat, type, unit });
}

export function sum(terms: readonly Term[]): Term {
  return terms.length === 1 ? terms[0]! : terms.length === 0 ? ZERO : operate('sum', terms);
}

export function product(terms: readonly Term[]): Term {
  return terms.length === 1 ? terms[0]! : operate('product', terms);
}

export function atLeast(floor: Term, term: Term): Term {
  return operate('atLeast', [floor, term], { unit: term.unit });
}

export function atMost(ceiling: Term, term: Term): Term {
  return operate('atMost', [ceiling, term], { unit: term.unit });
}

export function range(low: Term, high: Term): Term {
  return !low.isLive && !low.hasFormula && high.is(low.low) ? low : operate('range', [low, high]);
}

/** Calls `visit` once for each term that these are made of, operands first. `enters` can leave a part out. */
export function walk(
  roots: Iterable<Term>,
  visit: (term: Term) => void,
  enters?: (term: Term) => boolean,
): void {
  const seen = new Set<Term>();
  const enter = (term: Term): void => {
    if (seen.has(term) || enters?.(term) === false) return;
    seen.add(term);
    for (const operand of term.operands) enter(operand);
    visit(term);
  };
  for (const root of roots) enter(root);
}

/** The rows that went into these terms. */
export function rowsIn(roots: Iterable<Term>, enters?: (term: Term) => boolean): Set<Row> {
  const rows = new Set<Row>();
  walk(roots, (term) => term.rows.forEach((row) => rows.add(row.origin ?? row)), enters);
  return rows;
}
