// Terms that read the fight are run again whenever the resolver needs their values.
import type { Actor, Cast, DefenseFacts, Live } from '@quintain/combat';
import { Refusal, type Microseconds } from '@quintain/model';
import { timeToFlip, updateDrift } from './drift';
import { compute } from './operations';
import { READS_TARGET_STATS, watchesOf, type Reading } from './readings';
import { walk, type Term } from './term';

type Setter = (term: Term) => void;

/** About as many steps as take the time of one event. */
const STEPS_IN_AN_EVENT = 8;

function subjectOf({ of }: Reading, actor: Actor, target: Actor | null): Actor | null {
  return of === 'self' ? actor : of === 'target' ? target : actor.owner;
}

export class LiveTerms implements Live {
  readonly watches: number;
  /** Each after its operands. */
  private readonly steps: Term[] = [];
  private readonly events: number;
  /** If it reads only the target's stats, it need not run again until those change. */
  private readonly readsOnlyTargetStats: boolean;
  private lastDefense: DefenseFacts | null = null;
  private isRunning = false;

  constructor(
    private readonly roots: readonly Term[],
    private readonly setters: readonly Setter[],
  ) {
    walk(
      roots,
      (term) => this.steps.push(term),
      (term) => term.isLive,
    );
    const reads = roots.reduce((bits, root) => bits | root.reads, 0);
    this.watches = watchesOf(reads);
    this.readsOnlyTargetStats = reads === READS_TARGET_STATS;
    this.events = Math.floor(this.steps.length / STEPS_IN_AN_EVENT);
  }

  update(actor: Actor, target: Actor | null, cast: Cast | null): void {
    if (this.events > 0) actor.arena.spend(this.events);
    if (target !== null && target.defense === this.lastDefense) return;
    this.run(actor, target, cast);
    const { roots, setters } = this;
    for (let index = 0; index < setters.length; index++) setters[index]!(roots[index]!);
    if (!this.readsOnlyTargetStats) return;
    this.lastDefense = target?.defense.stats.every(({ live }) => live === null) ? target.defense : null;
  }

  /** For one that is a single condition. */
  holds(actor: Actor, target: Actor | null): boolean {
    if (this.events > 0) actor.arena.spend(this.events);
    this.run(actor, target, null);
    return this.roots[0]!.low !== 0;
  }

  private run(actor: Actor, target: Actor | null, cast: Cast | null): void {
    if (this.isRunning) throw this.loop();
    this.isRunning = true;
    try {
      for (const step of this.steps) {
        const { reading } = step;
        if (reading === null) {
          compute(step, target !== null);
        } else {
          const subject = subjectOf(reading, actor, target);
          step.low = step.high = subject === null ? 0 : reading.read(subject, actor, target, cast);
        }
      }
    } finally {
      this.isRunning = false;
    }
  }

  private loop(): Refusal {
    const names = this.steps
      .filter(({ reading }) => reading !== null && reading.of !== 'self')
      .map(({ label }) => label);
    const message = `The stats of two actors read each other in a loop, through ${[...new Set(names)].join(', ')}.`;
    return Refusal.of('invalid-value', 'formula', message);
  }

  /** Polls that are sure to find it unchanged are left out. */
  changesAt(actor: Actor, target: Actor | null): Microseconds {
    const { now, facts } = actor.arena;
    actor.arena.spend(1 + 2 * this.events);
    this.run(actor, target, null);
    let jumpsAt = Infinity;
    let steadyFor = Infinity;
    for (const step of this.steps) {
      const { reading } = step;
      const subject = reading && subjectOf(reading, actor, target);
      if (reading === null) {
        steadyFor = Math.min(steadyFor, timeToFlip(step));
        updateDrift(step);
      } else {
        step.drift = subject === null ? 0 : reading.drift(subject, actor, target, null);
        if (subject !== null) jumpsAt = Math.min(jumpsAt, reading.jumpsAt(subject, actor, target, null));
      }
    }
    if (this.roots.some(({ drift }) => drift > 0)) steadyFor = 0;
    return Math.min(
      jumpsAt,
      now + facts.pollTime * Math.max(1, Math.ceil(steadyFor / facts.pollTime - 1e-4)),
    );
  }
}

/** Fills in a group of facts from terms: at once from constants, and in the fight from the rest. */
export class Binder {
  private readonly terms: Term[] = [];
  private readonly setters: Setter[] = [];

  bind(term: Term, set: Setter): void {
    if (!term.isLive) return set(term);
    this.terms.push(term);
    this.setters.push(set);
  }

  /** Null if all were constants. */
  finish(): Live | null {
    return this.terms.length === 0 ? null : new LiveTerms(this.terms, this.setters);
  }
}
