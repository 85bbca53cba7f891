// Most questions of DPS are asked of a target that cannot die and does nothing. No one can tell when its ticks fall, so
// they take no turns: they are paid in one sum when their status ends, or just before something changes what they deal.
// If nothing notices the status either, even its end is dealt with only then. A fight with a recorder defers nothing.
import type { Actor } from '../actors/actor';
import { DEFERS } from '../actors/flags';
import { endOfInstant, moment } from '../clock/moments';
import { isBefore } from '../clock/ring';
import { TOUCHES_DEFENSE } from '../facts';
import type { Damage } from '../hits/damage';
import type { Aura } from './aura';
import type { AuraInstance } from './aura-instance';
import { payDeferred, ticksHaveComeBy } from './payments';
import { removeInstance } from './removal';
import { rescheduleAuras, setNextTick } from './timers';

/** For a holder that defers, before this status is applied to it. */
export const prepareToApply = (aura: Aura, { applier }: Damage): void => {
  if (!aura.isDeferred) {
    if (aura.isDefensive) stopDeferring(aura.holder);
    else if (aura.stacks < aura.status.maxStacks) prepareToChange(aura, null);
  } else if (applier !== null) {
    stopDeferring(aura.holder);
  } else {
    endOverdue(aura, null);
    if (aura.status.keepsClock && aura.first !== null) payTicks(aura.first);
  }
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
    for (let instance = aura.first; instance !== null; instance = instance.behind)
      aura.timers.remove(instance);
    aura.followHolder();
    for (let instance = aura.first; instance !== null; instance = instance.behind)
      setNextTick(instance, instance.ticksAt);
  }
  rescheduleAuras(holder);
};

const catchUp = ({ auras: { deferrable }, arena }: Actor, expiring: AuraInstance | null): void => {
  for (let index = 0; index < deferrable.length; index++) {
    const aura = deferrable[index]!;
    endOverdue(aura, expiring);
    for (let instance = aura.first; instance !== null; instance = instance.behind) payTicks(instance);
    arena.events += aura.instances >> 2;
  }
};

const payTicks = (instance: AuraInstance): void => payDeferred(instance, ticksHaveComeBy(instance.holder), 0);

/** Ends the instances that would have ended by now, had anything noticed them. */
const endOverdue = (aura: Aura, expiring: AuraInstance | null): void => {
  const { timers, holder } = aura;
  if (timers === holder.auras.timers) return;
  const { instantEnd, turn } = holder.arena;
  const present = moment(instantEnd - 0.5, turn, 0);
  for (let instance = timers.first; instance !== null && instance.due <= present; instance = timers.first) {
    if (expiring !== null && isBefore(expiring, instance)) return;
    const { endsAt } = instance;
    if (!instance.dormant) payDeferred(instance, endOfInstant(endsAt), endsAt);
    aura.count(removeInstance(instance, endsAt), endsAt);
  }
};
