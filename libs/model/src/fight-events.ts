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
  /** The rows of hit tables that it got, if any. */
  rows?: string[];
  /** What the target has left; null if it cannot die. */
  life: number | null;
}

/** An `actor` or `target` is the number that its `spawn` gave it. The party comes first, in its order. */
export type FightEventBody =
  | {
      kind: 'spawn';
      actor: number;
      /** The id of a monster, a minion or a rival's build. Null for a member of the party. */
      monster: string | null;
      side: 'party' | 'monsters';
      rival: boolean;
      /** Who summoned it. */
      owner: number | null;
      /** For a minion, the skill that summoned it. */
      summonedBy?: string;
      at: Point;
      life: number | null;
    }
  /** `landsAt` is its first landing, and `endsAt` is when its lane is free again, unless something changes that. */
  | { kind: 'start'; actor: number; skill: string; lane: string; landsAt: number; endsAt: number }
  | { kind: 'land'; actor: number; skill: string; target: number | null; triggered: boolean }
  | { kind: 'wasted' | 'interrupted'; actor: number; skill: string }
  | { kind: 'flight'; actor: number; skill: string; target: number; from: Point; arrivesAt: number }
  | ({ kind: 'hit'; crit: boolean } & Damage)
  | ({ kind: 'tick' } & Damage)
  | { kind: 'miss'; actor: number; target: number; skill: string; part: string; rows?: string[] }
  | { kind: 'gain'; actor: number; target: number; skill: string; resource: string; amount: number }
  | { kind: 'heal'; actor: number; target: number; skill: string; amount: number; life: number }
  /** `stacks` is the holder's count from now on. It is 0 when the status has ended. */
  | { kind: 'status'; actor: number; status: string; stacks: number }
  | { kind: 'move'; actor: number; how: 'step' | 'dash' | 'push'; to: Point }
  | { kind: 'death'; actor: number; killer: number }
  /** A minion's time is over. */
  | { kind: 'leave'; actor: number }
  | { kind: 'window'; window: Window['kind']; open: boolean }
  | { kind: 'end'; outcome: Outcome };

/** Times are in seconds. */
export type FightEvent = { time: number } & FightEventBody;

/** One pool of one actor through a fight. It goes straight from each point to the next, and two may share a time. */
export interface PoolCurve {
  actor: number;
  resource: string;
  points: [time: number, value: number, max: number][];
}
