import type { Cell } from '@quintain/contracts';
import type { Detail, Keyed, Tally } from '@quintain/simulation';
import type { PackSet } from './pack-set';

/** Asks for the tally of a scenario's first `iterations` fights. */
export interface Ask extends Keyed {
  readonly seed: number;
  readonly detail: Detail;
  readonly iterations: number;
  /** Fewer fights of the same ask, to go on from. */
  readonly prior?: Tally;
  /** The iterations of an earlier ask, to go on from if its tally is still stored. */
  readonly resumeAt?: number;
  /** Whether to count this as a reused cell if it needs no fights. */
  readonly isCell?: boolean;
}

export type Turn<State, Result> = { readonly rows?: readonly Cell[] } & (
  | {
      readonly state: State;
      /** At most a window's worth, so that the stored state stays small. */
      readonly asks: readonly Ask[];
      /** How far along the study is now, and will be once these are answered, from 0 to 1. */
      readonly progress: readonly [now: number, then: number];
    }
  | { readonly result: Omit<Result, 'timing'> }
);

/**
 * A plan that asks for fights and judges them. Both functions are pure, and `State` is plain JSON, so a
 * study can be stored between turns and resumed anywhere. It knows nothing of threads, jobs or caches.
 */
export interface Study<Request, State, Result> {
  /** Throws a `Refusal` for anything that is wrong with the request. */
  start(request: Request, packSet: PackSet): State;
  /** `tallies` answer the last turn's asks, in their order. The first turn gets none. */
  advance(state: State, tallies: readonly Tally[], request: Request, packSet: PackSet): Turn<State, Result>;
}
