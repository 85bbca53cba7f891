import type { Microseconds, Outcome } from '@quintain/model';
import type { Flight } from './actions/flights';
import type { Actor } from './actors/actor';
import { ActorSet } from './actors/actor-set';
import { MinionTimers } from './actors/minion-timers';
import { headcount } from './actors/headcount';
import { Side } from './actors/side';
import type { AuraInstance } from './auras/aura-instance';
import { Budget, EVENTS_IN_A_RUN } from './budget';
import { INSTANT_END, TICKS, type Director } from './clock/moments';
import { Script } from './encounter/script';
import { Settlement } from './encounter/settlement';
import type { FightFacts } from './facts';
import { Meters } from './meters';
import { objectList } from './object-list';
import type { LateObserver, Recorder, Sampler } from './observers';
import { ProcQueue } from './procs/proc-queue';
import { Luck } from './random';
import { Marches } from './space/marches';
import { Victims } from './space/victims';

/** All that the parts of the resolver share during a fight. */
export class Arena {
  /** Exact, with its fraction of a microsecond. */
  now: Microseconds = NaN;
  /** Any time up to this has come. */
  instantEnd: Microseconds = NaN;
  /** The phase and the order of the moment in hand. */
  turn = 0;
  /** The highest moment at which a lane has decided. `turn` cannot tell that, since it can go back within an instant. */
  latestDecision = NaN;
  /** The work done so far. A turn, a hit and a tick count as one each. */
  events = 0;
  private checkAt = 0;
  /** The moment at which actors stop taking turns: for a director, or because the fight is over. */
  pause = NaN;
  nextSampleAfter: Microseconds = NaN;
  /** When the fight times out. */
  length: Microseconds = NaN;
  /** Null while the fight goes on. */
  outcome: Outcome | null = null;
  /** Counts every move, spawn, death and window, so that a choice of target can be kept between them. */
  layout = 0;

  readonly party: Side;
  readonly monsters: Side;
  /** The first `appeared` are this fight's, by order of appearance. */
  readonly actors: Actor[] = objectList();
  appeared = 0;
  /** How many actors the encounter can bring. */
  readonly capacity: number;

  readonly marches: Marches;
  readonly script: Script;
  readonly minionTimers: MinionTimers;
  /** Null unless there are rivals. */
  readonly settlement: Settlement | null;
  readonly directors: readonly Director[];

  readonly luck = new Luck();
  readonly budget = new Budget();
  readonly meters: Meters;
  readonly samplers: Sampler[] = objectList();
  lateObserver: LateObserver | null = null;
  readonly procQueue = new ProcQueue();
  /** The claims of a search that leaves no one out. */
  readonly nobody: ActorSet;
  readonly victims = new Victims();
  /** Empty but for the payments at the end of a fight. */
  readonly owing: AuraInstance[] = objectList();
  spareFlight: Flight | null = null;

  constructor(
    readonly facts: FightFacts,
    readonly recorder: Recorder | null,
  ) {
    const { party, monsters, minions } = headcount(facts);
    this.capacity = party + monsters;
    this.party = new Side(true, party, this.capacity);
    this.monsters = new Side(false, monsters, this.capacity);
    this.nobody = new ActorSet(this.capacity);
    this.meters = new Meters(facts);
    this.samplers.push(this.meters.luck);
    this.marches = new Marches(facts.stepTime);
    this.script = new Script(this);
    this.minionTimers = new MinionTimers(this, minions > 0 ? this.capacity : 0);
    this.settlement = facts.monsters.some(({ isBuild }) => isBuild) ? new Settlement(this) : null;
    this.directors = [
      ...(this.settlement ? [this.settlement] : []),
      ...(minions > 0 ? [this.minionTimers] : []),
      this.script,
    ];
  }

  reset(length: Microseconds): void {
    this.now = 0;
    this.instantEnd = INSTANT_END;
    this.turn = TICKS;
    this.latestDecision = 0;
    this.pause = -Infinity;
    this.length = length;
    this.nextSampleAfter = 0;
    this.checkAt = EVENTS_IN_A_RUN;
    this.layout = 0;
    this.appeared = 0;
    this.outcome = null;
    this.budget.reset();
    this.minionTimers.clear();
    this.settlement?.reset();
    this.party.reset();
    this.monsters.reset();
    // Last, since the sides count the watchers that they drop.
    this.events = 0;
  }

  /**
   * Counts work that one turn can repeat almost without end, and so checks the budget in the middle of the turn.
   * The count must depend on this fight alone, and not on what earlier ones have left in memory.
   */
  spend(events: number): void {
    this.events += events;
    if (this.events < this.checkAt) return;
    this.checkAt = this.events + EVENTS_IN_A_RUN;
    this.budget.check(this.events, this.instantEnd);
  }

  /** Within an instant, things go by phase and not by their fractions, and the clock never runs back. */
  advanceTo(time: Microseconds): void {
    this.now = Math.max(this.now, time);
  }

  /** Tells the samplers that nothing more happens before this instant. */
  sample(instant: Microseconds): void {
    let next = Infinity;
    for (const sampler of this.samplers) next = Math.min(next, sampler.sample(instant));
    this.nextSampleAfter = next;
  }

  /** Makes the actors stop for a director that has become due sooner. */
  pauseAt(due: number): void {
    this.pause = Math.min(this.pause, due);
  }

  /** The first outcome stands, unless rivals fall at the same instant as the party. */
  end(outcome: Outcome): void {
    if (this.outcome === null) this.outcome = outcome;
    else if (this.settlement !== null && this.outcome !== outcome) this.outcome = 'drawn';
    this.pause = -Infinity;
  }
}
