import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { StatusFacts } from './facts';
import type { LedgerLine } from './ledger';

/** One instance of a status on its holder. A holder's instances are linked oldest first. Reused. */
export class Effect {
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
  ticksAt: Microseconds = NaN;
  owed = NaN;
  /** For stacks that share a duration: what each added and who earns it, oldest first. */
  readonly layerStrengths: number[] = [];
  readonly layerLines: LedgerLine[] = [];
  /** Whether the layers have different lines. If not, `line` earns it all. */
  shared = false;

  constructor(
    public holder: Actor,
    public status: StatusFacts,
    public line: LedgerLine,
  ) {}
}

export const linkEffect = (holder: Actor, status: StatusFacts, line: LedgerLine): Effect => {
  const arena = holder.arena;
  const effect = arena.spareEffect ?? new Effect(holder, status, line);
  arena.spareEffect = effect.next;
  effect.holder = holder;
  effect.status = status;
  effect.line = line;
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
  const { holder, previous, next } = effect;
  if (previous === null) holder.firstEffect = next;
  else previous.next = next;
  if (next === null) holder.lastEffect = previous;
  else next.previous = previous;
  effect.next = holder.arena.spareEffect;
  holder.arena.spareEffect = effect;
};

/** The holder's oldest instance of a status, from `first` on. */
export const findEffect = (first: Effect | null, status: StatusFacts): Effect | null => {
  let effect = first;
  while (effect !== null && effect.status !== status) effect = effect.next;
  return effect;
};
