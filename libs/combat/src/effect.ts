import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { StatusFacts } from './facts';
import { addGuard, removeGuard } from './guards';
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
  /** The time of its `due`. */
  at: Microseconds = NaN;
  owed = NaN;
  /** Whether its holding's layers have different lines. If not, `line` earns it all. */
  shared = false;
  /** Its neighbors in its holding's line. */
  ahead: Effect | null = null;
  behind: Effect | null = null;
  nextGuard: Effect | null = null;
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

/** An instance with `arena.strength`, in line behind `ahead`. It joins its holder's others when its next tick is set. */
export const newEffect = (holding: Holding, line: LedgerLine, ahead: Effect | null): Effect => {
  const effect = holding.spare ?? new Effect(holding, line);
  holding.spare = effect.nextSpare;
  holding.insert(effect, ahead);
  effect.stacks = 1;
  effect.dormant = false;
  effect.shared = false;
  return begin(effect, line);
};

/** Makes it its holder's youngest, with `arena.strength`. */
export const renewEffect = (effect: Effect, line: LedgerLine): Effect => {
  const { holding } = effect;
  if (holding.isGuard) removeGuard(effect);
  if (effect !== holding.last) {
    holding.remove(effect);
    holding.insert(effect, holding.last);
  }
  return begin(effect, line);
};

const begin = (effect: Effect, line: LedgerLine): Effect => {
  const { holder } = effect;
  effect.rank = holder.effectsAdded++;
  effect.strength = holder.arena.strength;
  effect.line = line;
  if (effect.holding.isGuard) addGuard(effect);
  return effect;
};

export const discardEffect = (effect: Effect): void => {
  const { holder, holding } = effect;
  holder.effects.remove(effect);
  holding.remove(effect);
  if (holding.isGuard) removeGuard(effect);
  effect.nextSpare = holding.spare;
  holding.spare = effect;
};
