import { share, type Microseconds, type Outcome } from '@quintain/model';
import type { Actor } from './actor';
import { Budget } from './budget';
import type { Effect } from './effect';
import type { FightFacts } from './facts';
import type { Flight } from './flights';
import { Ledger } from './ledger';
import { Luck } from './random';
import type { Recorder } from './recorder';
import { INSTANT_END, TICKS } from './moments';
import { Script } from './script';
import { Side } from './side';
import type { SkillSlot } from './skill-slot';
import { Timeline } from './timeline';
import { Victims } from './victims';

/** All that the parts of the resolver share during a fight. */
export class Arena {
  now: Microseconds = NaN;
  /** A time up to this has come. */
  instantEnd: Microseconds = NaN;
  phase = 0;
  events = 0;
  /** The moment at which actors stop taking turns: for the script, or because the fight is over. */
  pause = NaN;
  /** Null while the fight goes on. */
  outcome: Outcome | null = null;
  /** Counts every move, spawn, death and window, so that a choice of target can be kept between them. */
  layout = 0;

  readonly luck = new Luck();
  readonly party: Side;
  readonly monsters: Side;
  /** The first `appeared` are this fight's, by order of appearance. */
  readonly actors: Actor[] = [];
  appeared = 0;
  /** How many actors the encounter can bring. */
  readonly capacity: number;
  readonly budget = new Budget();
  readonly ledger: Ledger;
  readonly timeline: Timeline;
  readonly script: Script;
  readonly tracksThreat: boolean;

  /** The strength of the status being applied. */
  strength = NaN;
  readonly victims = new Victims();
  /** The first `triggered` go off once the current landing is over. */
  triggered = 0;
  readonly triggeredSlots: SkillSlot[] = [];
  readonly triggeredTargets: (Actor | null)[] = [];
  /** Empty but for the payments at the end of a fight. */
  readonly owing: Effect[] = [];
  spareFlight: Flight | null = null;

  constructor(
    readonly facts: FightFacts,
    readonly recorder: Recorder | null,
  ) {
    const groups = facts.encounter.waves.flatMap((wave) => wave.groups);
    const monsters = groups.reduce((sum, group) => sum + group.count, 0);
    this.capacity = facts.party.length + monsters;
    this.party = new Side(true, facts.party.length, this.capacity);
    this.monsters = new Side(false, monsters, this.capacity);
    this.tracksThreat = facts.party.length > 1;
    this.ledger = new Ledger(this);
    const { duration, durationSpread } = facts.encounter;
    this.timeline = new Timeline(Math.round(duration * (1 + share(durationSpread))));
    this.script = new Script(this);
  }

  reset(): void {
    this.now = 0;
    this.instantEnd = INSTANT_END;
    this.phase = TICKS;
    this.events = 0;
    this.layout = 0;
    this.appeared = 0;
    this.outcome = null;
    this.budget.reset();
    this.timeline.start();
    this.party.reset();
    this.monsters.reset();
  }

  /** The first outcome stands. */
  end(outcome: Outcome): void {
    this.outcome ??= outcome;
    this.pause = -Infinity;
  }
}
