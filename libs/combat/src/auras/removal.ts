// Takes an instance out of its aura, and lets the next strongest act.
import type { Microseconds } from '@quintain/model';
import { countTicks, endOfInstant } from '../clock/moments';
import { STRONGEST } from '../facts';
import { discardInstance, type AuraInstance } from './aura-instance';
import { setNextTick } from './timers';

/** For one that has been paid up to this time. Returns the stacks that its aura is left with. */
export const removeInstance = (instance: AuraInstance, time: Microseconds): number => {
  const { aura } = instance;
  discardInstance(instance);
  if (instance.status.stacking !== STRONGEST) return aura.stacks - instance.stacks;
  if (aura.first === null) return 0;
  if (!instance.dormant) wake(aura.first, time, instance.ticksAt);
  return 1;
};

const wake = (strongest: AuraInstance, time: Microseconds, clock: Microseconds): void => {
  const { appliedAt, status } = strongest;
  strongest.dormant = false;
  strongest.paidAt = time;
  if (status.pay === null) return;
  const { interval, keepsClock } = status;
  setNextTick(
    strongest,
    keepsClock ? clock : appliedAt + interval * countTicks(appliedAt, interval, endOfInstant(time)),
  );
};
