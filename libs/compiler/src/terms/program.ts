// Terms that read the fight are written out as a flat list of steps, which runs faster than their graph could be walked.
import type { Actor, Cast } from '@quintain/combat';
import { apply, isComparison, Op } from './arithmetic';
import { calculate, type Calculator } from './operations';
import { readFor, READS_TARGET, type Reading } from './readings';
import type { Term } from './term';

/** A constant, a reading, or one instruction on two earlier steps. */
export class Step {
  value = NaN;
  op = Op.Add;
  a: Step = this;
  b: Step = this;
  next: Step | null = null;
  /** The most that it changes each microsecond while nothing happens. Worked out only for an actor that waits. */
  drift = NaN;

  constructor(
    readonly term: Term,
    readonly reading: Reading | null,
  ) {
    this.drift = 0;
  }
}

export class Program {
  /** The readings all come before the instructions. */
  firstReading: Step | null = null;
  firstInstruction: Step | null = null;
  length = 0;

  /** Whether the steps hold the values of a whole run that had a target. */
  private isCurrent = false;

  run(actor: Actor, target: Actor | null, cast: Cast | null): void {
    let isSame = this.isCurrent && target !== null;
    this.isCurrent = false;
    for (let step = this.firstReading; step !== null; step = step.next) {
      const value = readFor(step.reading!, actor, target, cast);
      isSame &&= value === step.value;
      step.value = value;
    }
    for (let step = isSame ? null : this.firstInstruction; step !== null; step = step.next)
      step.value = apply(step.op, step.a.value, step.b.value, step.term, target !== null);
    this.isCurrent = target !== null;
  }

  get readings(): Reading[] {
    const readings = [];
    for (let step = this.firstReading; step !== null; step = step.next) readings.push(step.reading!);
    return readings;
  }
}

/** A reading always is, but a constant may have been folded from a division by 0. */
const isNumber = (step: Step): boolean =>
  step.reading !== null || (step.a === step && !Number.isNaN(step.value));

/** Whether it is always 0 or 1, and so needs no check. */
function isSureTruth({ op, a, b }: Step): boolean {
  if (isComparison(op)) return isNumber(a) && isNumber(b);
  return (op === Op.And || op === Op.Or || op === Op.Not) && isSureTruth(a) && isSureTruth(b);
}

/** Each term is written once, however many others are made of it. */
export class ProgramWriter implements Calculator<Step> {
  readonly program = new Program();
  private lastInstruction: Step | null = null;
  private readonly lows = new Map<Term, Step>();
  private readonly highs = new Map<Term, Step>();

  /** The step that will hold this end of the term's range. */
  operand(term: Term, high: boolean): Step {
    const written = high && term.isRange ? this.highs : this.lows;
    const step = written.get(term) ?? this.write(term, written === this.highs);
    written.set(term, step);
    return step;
  }

  private write(term: Term, high: boolean): Step {
    const { reading } = term;
    if (term.isLive && reading === null) return calculate(term, high, this);
    const step = new Step(term, reading);
    step.value = high ? term.high : term.low;
    if (reading === null) return step;
    step.next = this.program.firstReading;
    this.program.length++;
    return (this.program.firstReading = step);
  }

  apply(op: Op, a: Step, b: Step, term: Term): Step {
    if (op === Op.Multiply && b.term.is(1)) return a;
    if (op === Op.Multiply && a.term.is(1)) return b;
    if (op === Op.Condition && (term.reads & READS_TARGET) === 0 && isSureTruth(a)) return a;
    const step = new Step(term, null);
    step.op = op;
    step.a = a;
    step.b = b;
    if (this.lastInstruction === null) this.program.firstInstruction = step;
    else this.lastInstruction.next = step;
    this.program.length++;
    return (this.lastInstruction = step);
  }
}
