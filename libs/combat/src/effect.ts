import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { StatusFacts } from './facts';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';
import { Timer } from './ring';

/**
 * One instance of a status on its holder. It is due at its next tick, or else at its end, and ranks by age. Reused.
 */
export class Effect extends Timer {
  readonly holder: Actor;
  readonly status: StatusFacts;
  stacks = 1;
  /** Damage or healing each second, what a ward has left, or what thorns deal. */
  strength = NaN;
  /** Outdone by a stronger instance. */
  dormant = false;
  appliedAt: Microseconds = NaN;
  endsAt: Microseconds = NaN;
  paidAt: Microseconds = NaN;
  owed = NaN;
  /** Whether its holding's layers have different lines. If not, `line` earns it all. */
  shared = false;
  nextSpare: Effect | null = null;

  constructor(
    readonly holding: Holding,
    public line: LedgerLine,
  ) {
    super();
    this.holder = holding.holder;
    this.status = holding.status;
  }
}

/** Makes it its holder's youngest, with `arena.strength`. */
export const renewEffect = (effect: Effect, line: LedgerLine): Effect => {
  const { holder } = effect;
  effect.rank = holder.effectsAdded++;
  effect.strength = holder.arena.strength;
  effect.line = line;
  return effect;
};

/** An instance with `arena.strength`. It joins its holder's others when its next tick is set. */
export const newEffect = (holding: Holding, line: LedgerLine): Effect => {
  const effect = holding.spare ?? new Effect(holding, line);
  holding.spare = effect.nextSpare;
  holding.newest = effect;
  effect.stacks = 1;
  effect.dormant = false;
  effect.shared = false;
  return renewEffect(effect, line);
};

export const discardEffect = (effect: Effect): void => {
  const { holder, holding } = effect;
  holder.effects.remove(effect);
  effect.nextSpare = holding.spare;
  holding.spare = effect;
};

/** The holder's oldest instance that is wanted and ranks after `rank`. */
export const oldestEffect = (
  { effects }: Actor,
  isWanted: (effect: Effect) => boolean,
  rank = -1,
): Effect | null => {
  let oldest: Effect | null = null;
  for (let effect = effects.first; effect !== null; effect = effects.after(effect)) {
    if (effect.rank > rank && (oldest === null || effect.rank < oldest.rank) && isWanted(effect))
      oldest = effect;
  }
  return oldest;
};

/** The holding's instance with the lowest measure, and the oldest on a tie. */
export const lowestEffect = (holding: Holding, measure: (effect: Effect) => number): Effect | null => {
  const { effects } = holding.holder;
  let found: Effect | null = null;
  let lowest = Infinity;
  for (let effect = effects.first; effect !== null; effect = effects.after(effect)) {
    if (effect.holding !== holding) continue;
    const value = measure(effect);
    if (found !== null && (value > lowest || (value === lowest && effect.rank > found.rank))) continue;
    found = effect;
    lowest = value;
  }
  return found;
};
