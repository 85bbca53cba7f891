// When an instance is next due.
import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { countTicks, endOfInstant, EXPIRIES, moment, TICKS } from '../clock/moments';
import type { AuraInstance } from './aura-instance';

/** The caller reschedules. */
export const setNextTick = (instance: AuraInstance, time: Microseconds): void => {
  instance.ticksAt = time;
  if (instance.aura.endsLate) return;
  const { arena, auras } = instance.holder;
  instance.due = dueOf(instance);
  if (!auras.timers.placeLast(instance))
    auras.timers.placeWithin(instance, Math.min(time, instance.endsAt) - arena.now + 0.5);
};

/** The moment of its next tick that is not deferred, or else of its end. */
export const dueOf = (instance: AuraInstance): number => {
  const { holder, aura, ticksAt, endsAt } = instance;
  const tick = aura.isDeferred ? tickAtEnd(instance) : ticksAt;
  return Math.min(moment(tick, TICKS, holder.order), moment(endsAt, EXPIRIES, holder.order));
};

/** The first tick that is not before the instant of its end. */
const tickAtEnd = ({ status: { interval }, ticksAt, endsAt }: AuraInstance): Microseconds => {
  return ticksAt + interval * countTicks(ticksAt, interval, endOfInstant(endsAt) - 1);
};

export const rescheduleAuras = (holder: Actor): void => {
  const { due } = holder.auras.timers;
  if (due === holder.aurasDue) return;
  holder.aurasDue = due;
  holder.reschedule();
};
