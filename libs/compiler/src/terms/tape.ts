// Many stacking statuses make more mixes of stacks than could be remembered, and all have the same graph of terms. So
// while that graph is built, a tape notes each term that rests on a count of stacks, and each choice that was made by
// such a term's value. For other counts it folds those terms again, by the same arithmetic, to the very same numbers.
import { Refusal } from '@quintain/model';
import { CellWriter, run, type Cell, type Count } from './cells';
import { constant, type Term } from './term';

interface Output {
  readonly term: Term;
  readonly low: Cell;
  readonly high: Cell;
}

export class Tape {
  private readonly leaves = new Map<number, Term>();
  /** In the order that they were made, so operands come first. */
  private readonly terms: Term[] = [];
  /** Those whose values are read. The rest are only steps on the way to these. */
  private readonly kept = new Set<Term>();
  private readonly choices: (() => boolean)[] = [];
  private isBuilt = false;
  private counts: readonly Count[] = [];
  private instructions: readonly Cell[] = [];
  private outputs: readonly Output[] = [];

  /** The term for a status's stacks, which number `count` for now. */
  stacks(status: number, count: number): Term {
    const term = this.leaves.get(status) ?? constant(count, 'number', 'stacks');
    term.tape = this;
    this.leaves.set(status, term);
    return term;
  }

  /** For a term that has an operand on this tape. */
  add(term: Term): void {
    if (term.isLive) return term.operands.forEach((operand) => operand.tape?.keep(operand));
    term.tape = this;
    this.terms.push(term);
  }

  keep(term: Term): void {
    this.kept.add(term);
  }

  /** The graph is right only for stacks at which this holds of the term. */
  require(term: Term, holds: () => boolean): void {
    this.keep(term);
    if (!this.isBuilt) this.choices.push(holds);
  }

  /** Once the graph is built. It runs `read` to see which of its terms are read. */
  close<Facts>(read: () => Facts): Facts {
    this.isBuilt = true;
    const facts = read();
    const writer = new CellWriter();
    for (const [status, term] of this.leaves) writer.writeCount(status, term);
    for (const term of this.terms) writer.write(term);
    this.counts = writer.counts;
    this.instructions = writer.instructions;
    this.outputs = Array.from(this.kept, (term) => ({
      term,
      low: writer.result(term, false),
      high: writer.result(term, true),
    }));
    for (const term of [...this.leaves.values(), ...this.terms]) {
      term.tape = null;
      // So that none is ever read with a stale value.
      term.low = term.high = NaN;
    }
    return facts;
  }

  /** Gives the kept terms their values at these stacks. Returns whether the graph is the one that those would have built. */
  replay(stacks: Int32Array): boolean {
    try {
      for (const count of this.counts) count.set(stacks[count.status]!);
      run(this.instructions);
    } catch (error) {
      // Their own graph may not have the term that is at fault.
      if (error instanceof Refusal) return false;
      throw error;
    }
    for (const { term, low, high } of this.outputs) {
      term.low = low.value;
      term.high = high.value;
    }
    for (const holds of this.choices) if (!holds()) return false;
    return true;
  }
}
