import type { Microseconds } from '@quintain/model';
import type { AuraHooks } from './mechanics';

export const REFRESH = 0;
export const STACK = 1;
export const INDEPENDENT = 2;
export const STRONGEST = 3;
export const POOL = 4;

export interface DiminishingFacts {
  readonly group: string;
  /** The share of its duration that the second application gets, and so on. The last holds beyond. */
  readonly steps: readonly number[];
  readonly within: Microseconds;
}

export interface StatusFacts extends AuraHooks {
  readonly id: string;
  readonly index: number;
  readonly stacking: number;
  readonly maxStacks: number;
  /** Whether `maxStacks` is a default, which the pack's author may not know of. */
  readonly hasDefaultLimit: boolean;
  readonly perCaster: boolean;
  /** Infinite for a kind that does not tick. */
  readonly interval: Microseconds;
  readonly paysWholeTicks: boolean;
  readonly keepsClock: boolean;
  readonly diminishes: DiminishingFacts | null;
  /** The damage type that it deals, and a bit for each that it absorbs. */
  readonly type: number;
  readonly types: number;
  readonly helps: boolean;
  /** Whether its coming and going can change what anyone does. */
  readonly isNoticed: boolean;
  /** Whether its ticks only deal damage, with no roll. */
  readonly isPlainDamage: boolean;
  /** Whether its holder's facts depend on how many stacks it has, and not just on having some. */
  readonly scalesByStacks: boolean;
}
