// An actor's effects that absorb or react. They are linked oldest first, so that a blow meets no other effect.
import type { Effect } from './effect';

export const addGuard = (guard: Effect): void => {
  const { holder } = guard;
  guard.nextGuard = null;
  if (holder.lastGuard === null) holder.firstGuard = guard;
  else holder.lastGuard.nextGuard = guard;
  holder.lastGuard = guard;
};

export const removeGuard = (guard: Effect): void => {
  const { holder } = guard;
  let older: Effect | null = null;
  for (let other = holder.firstGuard!; other !== guard; other = other.nextGuard!) older = other;
  if (older === null) holder.firstGuard = guard.nextGuard;
  else older.nextGuard = guard.nextGuard;
  if (holder.lastGuard === guard) holder.lastGuard = older;
};
