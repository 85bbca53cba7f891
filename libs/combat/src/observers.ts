// How collectors hear of a fight. They only read, so a fight is the same with them and without.
import type { Microseconds, Outcome, Window } from '@quintain/model';
import type { Cast } from './actions/cast';
import type { Flight } from './actions/flights';
import type { Lane } from './actions/lane';
import type { SkillSlot } from './actions/skill-slot';
import type { Actor } from './actors/actor';
import type { StatusFacts } from './facts';
import type { Damage } from './hits/damage';
import type { Meter } from './meters';

/** Hears what befalls the actors that it is attached to. */
export interface VictimObserver {
  damage(victim: Actor, damage: Damage): void;
  /** `avoided` is what a plain hit would have dealt on average. */
  miss(victim: Actor, damage: Damage, avoided: number): void;
  death(victim: Actor, cause: Damage): void;
}

/** Hears everything. */
export interface Recorder extends VictimObserver {
  spawn(actor: Actor): void;
  leave(minion: Actor): void;
  start(lane: Lane, slot: SkillSlot): void;
  land(cast: Cast): void;
  cancel(kind: 'wasted' | 'interrupted', slot: SkillSlot): void;
  flight(flight: Flight): void;
  heal(patient: Actor, meter: Meter, amount: number): void;
  gain(recipient: Actor, meter: Meter, resource: number, amount: number): void;
  status(holder: Actor, status: StatusFacts): void;
  move(actor: Actor, how: 'step' | 'dash' | 'push'): void;
  window(window: Window['kind'], open: boolean): void;
  end(outcome: Outcome): void;
}

/** Looks at the fight between instants. */
export interface Sampler {
  /** Nothing more happens before `instant`. Returns the time after which it wants to look again. */
  sample(instant: Microseconds): Microseconds;
}

/** Hears of ticks on the monsters that were paid after their time. */
export interface LateObserver {
  /** `amount` accrued evenly between `from` and `to`. It fell due at each tick from `firstTick` on, and the rest at `to`. */
  backdate(
    amount: number,
    from: Microseconds,
    to: Microseconds,
    firstTick: Microseconds,
    interval: Microseconds,
  ): void;
}
