// The interfaces that mechanics and formulas implement. The resolver calls them and knows none of their names.
import type { Microseconds } from '@quintain/model';
import type { Cast } from '../actions/cast';
import type { Flight } from '../actions/flights';
import type { Lane } from '../actions/lane';
import type { Actor } from '../actors/actor';
import type { AuraInstance } from '../auras/aura-instance';
import type { Damage } from '../hits/damage';
import type { Proc } from '../procs/proc';
import type { DefenseFacts } from './actor-facts';
import type { PartFacts } from './skill-facts';

export interface Delivery {
  /** What it is aimed at: an enemy, the place where one stands or fell, the most hurt ally, or nothing. */
  readonly aim: 'enemy' | 'place' | 'ally' | 'none';
  /** Finds the victims of a cast that has landed, and hits them or launches at them. Null if its procs do it all. */
  readonly deliver: ((cast: Cast) => void) | null;
  /** For a delivery that launches flights. */
  readonly arrive: ((flight: Flight) => void) | null;
}

/** The behavior that all instances of a kind of status share. */
export interface AuraHooks {
  /** Pays what has accrued since the last payment. That is one tick, unless they were deferred. */
  readonly pay: ((instance: AuraInstance, owed: number, ticks: number) => void) | null;
  /** Returns whether that ended the instance. */
  readonly absorb: ((instance: AuraInstance, damage: Damage) => boolean) | null;
  /** Its holder was hit and lives. */
  readonly react: ((instance: AuraInstance, attacker: Actor, part: PartFacts) => void) | null;
  /** Its holder had none of the status and now has some, or the reverse. */
  readonly toggle: ((holder: Actor, held: boolean) => void) | null;
  /** It was applied, afresh or again. */
  readonly apply: ((instance: AuraInstance) => void) | null;
}

/** What a proc does. `other` is the other actor in the event, if there is one. */
export type ProcAction = (proc: Proc, cast: Cast, other: Actor | null) => void;

/** Whose changes, beyond an actor's own, can alter something that it reads. */
export const WATCHES_ENEMIES = 1;
export const WATCHES_ALLIES = 2;
/** Damage, healing or a cost can alter it, and not just statuses and places. */
export const WATCHES_POOLS = 4;

export interface Changing {
  readonly watches: number;
  /** When to look at it again if nothing happens, or `Infinity` if time alone cannot change it. */
  changesAt(actor: Actor, target: Actor | null): Microseconds;
}

export interface Condition extends Changing {
  /** `cast` is for that of a reaction. */
  holds(actor: Actor, target: Actor | null, cast: Cast | null): boolean;
  /** The resource of the actor's that it asks for more of, or -1. */
  readonly awaits: number;
}

/** The numbers in a group of facts that depend on the fight. The group is current just after `update`. */
export interface Live extends Changing {
  update(actor: Actor, target: Actor | null, cast: Cast | null): void;
  /** If not null, the last update holds against any target that has this defense. */
  readonly holdsFor: DefenseFacts | null;
}

/** Who plays an actor: a player, or a monster's archetype. */
export interface Controller {
  readonly chooseTarget: (actor: Actor) => Actor | null;
  /** Whether its choice of target follows only who stands where, and so can be kept until that changes. */
  readonly keepsTarget: boolean;
  /**
   * Must start a use or a step on the main lane, or wait. The other lanes just follow the list. Once it has called
   * `approach`, it may not be asked again until a skill could be used.
   */
  readonly decide: (lane: Lane) => void;
  /** May redirect a cast that is about to land. */
  readonly aim: ((cast: Cast) => void) | null;
}
