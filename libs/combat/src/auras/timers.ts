// When an instance is next due.
import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { EXPIRIES, moment, TICKS } from '../clock/moments';
import type { AuraInstance } from './aura-instance';

/** The caller reschedules. */
export const setNextTick = (instance: AuraInstance, time: Microseconds): void => {
  const { holder, aura, endsAt } = instance;
  const { timers } = aura;
  const dueTick = aura.isDeferred ? tickAtEnd(instance, time) : time;
  instance.ticksAt = time;
  instance.due = Math.min(moment(dueTick, TICKS, holder.order), moment(endsAt, EXPIRIES, holder.order));
  if (!timers.placeLast(instance))
    timers.placeWithin(instance, Math.min(dueTick, endsAt) - holder.arena.now + 0.5);
};

/** The first tick that is not before its end. */
const tickAtEnd = ({ status: { interval }, endsAt }: AuraInstance, next: Microseconds): Microseconds => {
  return next + interval * Math.max(0, Math.ceil((endsAt - 0.5 - next) / interval));
};

export const rescheduleAuras = (holder: Actor): void => {
  const { due } = holder.auras.timers;
  if (due === holder.aurasDue) return;
  holder.aurasDue = due;
  holder.reschedule();
};
