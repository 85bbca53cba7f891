import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { StatusFacts } from './facts';
import type { Holding } from './holding';
import type { LedgerLine } from './ledger';

/** One instance of a status on its holder. A holder's instances are linked oldest first. Reused. */
export class Effect {
  readonly holder: Actor;
  readonly status: StatusFacts;
  previous: Effect | null = null;
  next: Effect | null = null;
  stacks = 1;
  /** Damage or healing each second, what a ward has left, or what thorns deal. */
  strength = NaN;
  /** Outdone by a stronger instance. */
  dormant = false;
  appliedAt: Microseconds = NaN;
  endsAt: Microseconds = NaN;
  paidAt: Microseconds = NaN;
  /** The moment of its next tick, or else of its end. */
  due = NaN;
  owed = NaN;
  /** For stacks that share a duration: what each added and who earns it, oldest first. */
  readonly layerStrengths: number[] = [];
  readonly layerLines: LedgerLine[] = [];
  /** Whether the layers have different lines. If not, `line` earns it all. */
  shared = false;

  constructor(
    readonly holding: Holding,
    public line: LedgerLine,
  ) {
    this.holder = holding.holder;
    this.status = holding.status;
  }
}

/** Adds an instance with `arena.strength`. */
export const linkEffect = (holding: Holding, line: LedgerLine): Effect => {
  const { holder } = holding;
  const effect = holding.spare ?? new Effect(holding, line);
  holding.spare = effect.next;
  holding.newest = effect;
  effect.line = line;
  effect.strength = holder.arena.strength;
  effect.stacks = 1;
  effect.dormant = false;
  effect.shared = false;
  effect.previous = holder.lastEffect;
  effect.next = null;
  if (holder.lastEffect === null) holder.firstEffect = effect;
  else holder.lastEffect.next = effect;
  holder.lastEffect = effect;
  return effect;
};

export const unlinkEffect = (effect: Effect): void => {
  const { holder, holding, previous, next } = effect;
  if (previous === null) holder.firstEffect = next;
  else previous.next = next;
  if (next === null) holder.lastEffect = previous;
  else next.previous = previous;
  effect.next = holding.spare;
  holding.spare = effect;
};

/** The holder's oldest instance of a status, from `first` on. */
export const findEffect = (first: Effect | null, status: StatusFacts): Effect | null => {
  let effect = first;
  while (effect !== null && effect.status !== status) effect = effect.next;
  return effect;
};
