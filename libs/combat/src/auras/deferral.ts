// Most questions of DPS are asked of a target that cannot die and does nothing. No one can tell when its ticks fall, so
// they take no turns: they are paid in one sum when their status ends, or just before something changes what they deal.
// If nothing notices the status either, even its end is dealt with only then. A fight with a recorder defers nothing.
import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { DEFERS } from '../actors/flags';
import { apart } from '../apart';
import { endOfInstant, moment, TIME_SLACK } from '../clock/moments';
import { isBefore } from '../clock/ring';
import { INDEPENDENT, TOUCHES_DEFENSE } from '../facts';
import type { Damage } from '../hits/damage';
import type { Aura } from './aura';
import type { AuraInstance } from './aura-instance';
import { payDeferred, ticksHaveComeBy } from './payments';
import { removeInstance } from './removal';
import { dueOf, rescheduleAuras, setNextTick } from './timers';

/** For a holder that defers, before this status is applied to it for this long. */
export const prepareToApply = (aura: Aura, { applier }: Damage, duration: Microseconds): void => {
  const { holder, status } = aura;
  // A ward would change what each tick deals, and procs on ticks and ends need their turns.
  if (aura.isDefensive || (aura.isDeferred && applier !== null)) return stopDeferring(holder);
  if (aura.isDeferred) {
    endOverdue(aura, null);
    if (breaksOrder(aura, duration)) stopDeferring(holder);
    else if (status.keepsClock && aura.first !== null) payTicks(aura.first);
  } else if (aura.stacks < status.maxStacks) {
    prepareToChange(aura, null);
  }
};

/** Whether a new instance could end before one that is ahead of it in a line that ends late. */
const breaksOrder = ({ endsLate, status, last }: Aura, duration: Microseconds): boolean => {
  if (status.stacking !== INDEPENDENT || last === null) return false;
  return duration < last.endsAt - last.appliedAt - TIME_SLACK && endsLate;
};

/** For a holder that defers, before this aura's stacks change. `expiring` is the instance whose time is up, if that is why. */
export const prepareToChange = (aura: Aura, expiring: AuraInstance | null): void => {
  if ((aura.touches & TOUCHES_DEFENSE) !== 0) catchUp(aura.holder, expiring);
};

/** For the rest of this fight, its ticks take their turns. */
export const stopDeferring = (holder: Actor): void => {
  catchUp(holder, null);
  holder.flags &= ~DEFERS;
  for (const aura of holder.auras.deferrable) {
    aura.followHolder();
    for (let instance = aura.first; instance !== null; instance = instance.behind)
      setNextTick(instance, instance.ticksAt);
  }
  rescheduleAuras(holder);
};

const catchUp = apart(({ auras: { deferrable }, arena }: Actor, expiring: AuraInstance | null): void => {
  for (let index = 0; index < deferrable.length; index++) {
    const aura = deferrable[index]!;
    endOverdue(aura, expiring);
    for (let instance = aura.first; instance !== null; instance = instance.behind) payTicks(instance);
    arena.events += aura.instances >> 2;
  }
});

const payTicks = (instance: AuraInstance): void =>
  payDeferred(instance, ticksHaveComeBy(instance.holder), -Infinity);

/** Ends the instances that would have ended by now, had anything noticed them. */
const endOverdue = (aura: Aura, expiring: AuraInstance | null): void => {
  if (!aura.endsLate) return;
  const { instantEnd } = aura.holder.arena;
  for (let instance = aura.first; instance !== null && instance.endsAt <= instantEnd; instance = aura.first) {
    const { endsAt } = instance;
    if (endsAt > instantEnd - 1 && !hasEnded(instance, expiring)) return;
    payDeferred(instance, endOfInstant(endsAt), endsAt);
    aura.count(removeInstance(instance, endsAt), endsAt);
  }
};

/** For one that ends at this instant. */
const hasEnded = (instance: AuraInstance, expiring: AuraInstance | null): boolean => {
  instance.due = dueOf(instance);
  const { turn } = instance.holder.arena;
  return expiring === null ? instance.due <= moment(instance.endsAt, turn, 0) : isBefore(instance, expiring);
};
