// Terms that read the fight are run again whenever the resolver needs their values.
import type { Actor, Cast, Condition, DefenseFacts, Live } from '@quintain/combat';
import { Refusal, type Microseconds } from '@quintain/model';
import { branchesOf, leadsToTruth, type Branch } from './branches';
import { driftOf, timeToFlip } from './drift';
import { ProgramWriter, type Program, type Step } from './program';
import { driftOfReading, followsClock, jumpOfReading } from './readers';
import {
  OF_SELF,
  READS_OWNER_STATS,
  READS_TARGET,
  READS_TARGET_STATS,
  subjectOf,
  watchesOf,
} from './readings';
import { walk, type Term } from './term';

type Setter = (value: Pick<Term, 'low' | 'high'>) => void;

/** About as many steps as take the time of one event. */
const STEPS_IN_AN_EVENT = 8;

/** A term whose value goes into some facts. */
class Output {
  /** What it last gave them. */
  low = NaN;
  high = NaN;

  constructor(
    readonly lowStep: Step,
    readonly highStep: Step,
    readonly set: Setter,
    readonly next: Output | null,
  ) {}
}

/** Fills in facts, or is a condition: one term, which is its only output. */
class LiveTerms implements Live, Condition {
  readonly watches: number;
  awaits = -1;
  private readonly program: Program;
  private readonly firstOutput: Output;
  private readonly events: number;
  /** If it reads only the target's stats, it need not run again until those change. */
  private readonly readsOnlyTargetStats: boolean;
  holdsFor: DefenseFacts | null = null;
  /** Only another actor's stats can lead back to it. */
  private readonly canLoop: boolean;
  private isRunning = false;
  private readonly followsClock: boolean;
  private readonly firstBranch: Branch | null;
  private readonly readsTarget: boolean;

  constructor(terms: readonly Term[], setters: readonly Setter[] = []) {
    const writer = new ProgramWriter();
    this.firstOutput = terms.reduce<Output | null>(
      (next, term, at) =>
        new Output(writer.operand(term, false), writer.operand(term, true), setters[at]!, next),
      null,
    )!;
    this.program = writer.program;
    const reads = terms.reduce((bits, term) => bits | term.reads, 0);
    this.watches = watchesOf(reads);
    this.readsOnlyTargetStats = reads === READS_TARGET_STATS;
    this.canLoop = (reads & (READS_TARGET_STATS | READS_OWNER_STATS)) !== 0;
    this.followsClock = this.program.readings.some(followsClock);
    this.firstBranch = setters.length === 0 && !this.canLoop ? branchesOf(terms[0]!) : null;
    this.readsTarget = (reads & READS_TARGET) !== 0;
    this.events = Math.floor(this.program.length / STEPS_IN_AN_EVENT);
  }

  update(actor: Actor, target: Actor | null, cast: Cast | null): void {
    if (target !== null && target.defense === this.holdsFor) return;
    this.run(actor, target, cast);
    for (let output: Output | null = this.firstOutput; output !== null; output = output.next) {
      const { lowStep, highStep } = output;
      if (lowStep.value === output.low && highStep.value === output.high) continue;
      output.low = lowStep.value;
      output.high = highStep.value;
      output.set(output);
    }
    if (!this.readsOnlyTargetStats) return;
    this.holdsFor = target?.defense.stats.every(({ live }) => live === null) ? target.defense : null;
  }

  holds(actor: Actor, target: Actor | null, cast: Cast | null): boolean {
    if (this.firstBranch === null) return this.comesToTruth(actor, target, cast);
    if (target === null && this.readsTarget) return false;
    if (this.events > 0) actor.arena.spend(this.events);
    return leadsToTruth(this.firstBranch, actor, target, cast);
  }

  private comesToTruth(actor: Actor, target: Actor | null, cast: Cast | null): boolean {
    this.run(actor, target, cast);
    return this.firstOutput.lowStep.value !== 0;
  }

  private run(actor: Actor, target: Actor | null, cast: Cast | null): void {
    if (this.events > 0) actor.arena.spend(this.events);
    if (this.canLoop) this.runOnce(actor, target, cast);
    else this.program.run(actor, target, cast);
  }

  private runOnce(actor: Actor, target: Actor | null, cast: Cast | null): void {
    if (this.isRunning) throw this.loop();
    this.isRunning = true;
    try {
      this.program.run(actor, target, cast);
    } finally {
      this.isRunning = false;
    }
  }

  private loop(): Refusal {
    const names = this.program.readings.filter(({ of }) => of !== OF_SELF).map(({ text }) => text);
    const through = [...new Set(names.reverse())].join(', ');
    return Refusal.of(
      'invalid-value',
      'formula',
      `The stats of two actors read each other in a loop, through ${through}.`,
    );
  }

  /** Polls that are sure to find it unchanged are left out. */
  changesAt(actor: Actor, target: Actor | null): Microseconds {
    if (!this.followsClock) return Infinity;
    const { now, facts } = actor.arena;
    const { program } = this;
    actor.arena.spend(1 + this.events);
    this.run(actor, target, null);
    let jumpsAt = Infinity;
    for (let step = program.firstReading; step !== null; step = step.next) {
      const reading = step.reading!;
      const subject = followsClock(reading) ? subjectOf(reading, actor, target) : null;
      step.drift = subject === null ? 0 : driftOfReading(reading, subject, step.value);
      if (subject !== null) jumpsAt = Math.min(jumpsAt, jumpOfReading(reading, subject, target));
    }
    let steadyFor = Infinity;
    for (let step = program.firstInstruction; step !== null; step = step.next) {
      steadyFor = Math.min(steadyFor, timeToFlip(step));
      step.drift = driftOf(step);
    }
    for (let output: Output | null = this.firstOutput; output !== null; output = output.next) {
      if (output.lowStep.drift + output.highStep.drift > 0) steadyFor = 0;
    }
    return Math.min(
      jumpsAt,
      now + facts.pollTime * Math.max(1, Math.ceil(steadyFor / facts.pollTime - 1e-4)),
    );
  }
}

export const NEVER: Condition = { watches: 0, awaits: -1, holds: () => false, changesAt: () => Infinity };

/** For a term that is 1 or 0. Null if it always holds. */
export function conditionOf(truth: Term, awaits = -1): Condition | null {
  if (!truth.isLive) return truth.is(0) ? NEVER : null;
  // It serves all the facts of a recipe, with a copy of each constant.
  walk(
    [truth],
    ({ operands }) => operands.forEach((operand) => operand.pinned()),
    ({ isLive }) => isLive,
  );
  const condition = new LiveTerms([truth]);
  condition.awaits = awaits;
  return condition;
}

/** Fills in a group of facts from terms: at once from constants, and in the fight from the rest. */
export class Binder {
  private readonly terms: Term[] = [];
  private readonly setters: Setter[] = [];

  bind(term: Term, set: Setter): void {
    term.tape?.keep(term);
    if (!term.isLive) return set(term);
    this.terms.push(term);
    this.setters.push(set);
  }

  /** Null if all were constants. */
  finish(): Live | null {
    return this.terms.length === 0 ? null : new LiveTerms(this.terms, this.setters);
  }
}
