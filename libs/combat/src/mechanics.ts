// The interfaces that mechanics implement. The resolver calls them and knows none of their names.
import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { Blow } from './blow';
import type { Effect } from './effect';
import type { PartFacts } from './facts';
import type { Flight } from './flights';
import type { Use } from './use';

export interface Delivery {
  readonly needsTarget: boolean;
  /** Whether a corpse will do for its target. */
  readonly aimsAtPlace?: boolean;
  /** Finds the victims of a use that has landed, and hits them or launches at them. */
  readonly deliver: (use: Use) => void;
  /** For a delivery that launches flights. */
  readonly arrive: ((flight: Flight) => void) | null;
}

/** The behavior that all instances of a kind of status share. */
export interface EffectKind {
  /** Pays `effect.owed`, which has accrued since the last payment. */
  readonly pay: ((effect: Effect) => void) | null;
  /** Returns whether that ended the effect. */
  readonly absorb: ((effect: Effect, blow: Blow) => boolean) | null;
  /** Its holder was hit and lives. */
  readonly react: ((effect: Effect, attacker: Actor, part: PartFacts) => void) | null;
  /** Its holder had none of the status and now has some, or the reverse. */
  readonly toggle: ((holder: Actor, held: boolean) => void) | null;
}

export interface Condition {
  /** When it will hold if nothing happens: now or earlier if it does, `Infinity` if it never will. */
  holdsFrom(actor: Actor, target: Actor | null): Microseconds;
  /** Whether it depends on enemies as well as on the actor. */
  readonly readsEnemies: boolean;
}

/** How a monster fights. */
export interface Tactics {
  readonly chooseTarget: (monster: Actor) => Actor | null;
  /** Must start a use or a step, or wait. */
  readonly decide: (monster: Actor) => void;
  /** May redirect a use that is about to land. */
  readonly aim: ((use: Use) => void) | null;
}
