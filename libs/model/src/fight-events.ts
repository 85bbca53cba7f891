import type { DamageType } from './damage-types';
import type { Window } from './definitions';
import type { Outcome } from './totals';

/** In units. */
export type Point = [x: number, y: number];

interface Damage {
  actor: number;
  target: number;
  skill: string;
  /** `hit`, `impact`, or a status's id. */
  part: string;
  /** Dealt, without overkill. It includes what wards absorbed. */
  amount: number;
  byType: Partial<Record<DamageType, number>>;
  absorbed: number;
  /** What the target has left; null if it cannot die. */
  life: number | null;
}

/** An `actor` or `target` is the number that its `spawn` gave it. The party comes first, in its order. */
export type FightEventBody =
  | { kind: 'spawn'; actor: number; monster: string | null; at: Point; life: number | null }
  | { kind: 'start'; actor: number; skill: string; landsAt: number }
  | { kind: 'land'; actor: number; skill: string; target: number | null; triggered: boolean }
  | { kind: 'wasted' | 'interrupted'; actor: number; skill: string }
  | { kind: 'flight'; actor: number; skill: string; target: number; from: Point; arrivesAt: number }
  | ({ kind: 'hit'; crit: boolean } & Damage)
  | ({ kind: 'tick' } & Damage)
  | { kind: 'miss'; actor: number; target: number; skill: string; part: string }
  | { kind: 'heal'; actor: number; target: number; amount: number; life: number }
  /** `stacks` is the holder's count from now on. It is 0 when the status has ended. */
  | { kind: 'status'; actor: number; status: string; stacks: number }
  | { kind: 'move'; actor: number; how: 'step' | 'dash' | 'push'; to: Point }
  | { kind: 'death'; actor: number }
  | { kind: 'window'; window: Window['kind']; open: boolean }
  | { kind: 'end'; outcome: Outcome };

/** Times are in seconds. */
export type FightEvent = { time: number } & FightEventBody;
