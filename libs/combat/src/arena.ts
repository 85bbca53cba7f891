import type { Microseconds, Outcome } from '@quintain/model';
import type { Actor } from './actor';
import { Blow } from './blow';
import type { Effect } from './effect';
import type { FightFacts } from './facts';
import type { Flight } from './flights';
import { Ledger } from './ledger';
import { Luck } from './random';
import type { Recorder } from './recorder';
import { Schedule } from './schedule';
import { Script } from './script';
import { Side } from './side';
import type { SkillSlot } from './skill-slot';
import { Victims } from './victims';

/** All that the parts of the resolver share during a fight. */
export class Arena {
  now: Microseconds = NaN;
  phase = 0;
  events = 0;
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
  readonly schedule: Schedule;
  readonly ledger: Ledger;
  readonly script: Script;
  readonly tracksThreat: boolean;

  readonly blow = new Blow();
  /** The strength of the status being applied. */
  strength = NaN;
  readonly victims = new Victims();
  readonly triggeredSlots: SkillSlot[] = [];
  readonly triggeredTargets: (Actor | null)[] = [];
  spareEffect: Effect | null = null;
  spareFlight: Flight | null = null;

  constructor(
    readonly facts: FightFacts,
    readonly recorder: Recorder | null,
  ) {
    const groups = facts.encounter.waves.flatMap((wave) => wave.groups);
    const monsters = groups.reduce((sum, group) => sum + group.count, 0);
    this.party = new Side(true, facts.party.length);
    this.monsters = new Side(false, monsters);
    this.tracksThreat = facts.party.length > 1;
    // The script takes the entry after the last actor's.
    this.schedule = new Schedule(facts.party.length + monsters + 1);
    this.ledger = new Ledger(this);
    this.script = new Script(this, facts.party.length + monsters);
  }
}
