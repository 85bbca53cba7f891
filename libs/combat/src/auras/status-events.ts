// The events `tick` and `expire` go to the part that applied a status, or to each that added one of its stacks.
import { ON_EXPIRE, ON_TICK } from '../facts';
import type { Damage } from '../hits/damage';
import type { AuraInstance } from './aura-instance';

/** Tells of a tick that was paid, with each part's own share of it. */
export const queueTick = (instance: AuraInstance, raw: number, dealt: number): void => {
  if (!instance.shared) return queue(instance, instance.meter, ON_TICK, raw, dealt);
  for (const [meter, strength] of listenersOf(instance) ?? []) {
    const share = strength / instance.strength;
    if (share > 0) queue(instance, meter, ON_TICK, raw * share, dealt * share);
  }
};

export const queueExpiry = (instance: AuraInstance): void => {
  if (!instance.shared) return queue(instance, instance.meter, ON_EXPIRE, 0, 0);
  for (const meter of listenersOf(instance)?.keys() ?? []) queue(instance, meter, ON_EXPIRE, 0, 0);
};

/** The strength that each added, of those that may have such procs. Mostly there are none. */
const listenersOf = ({ aura, stacks }: AuraInstance): Map<Damage, number> | null => {
  let strengths: Map<Damage, number> | null = null;
  for (let layer = 0; layer < stacks; layer++) {
    const meter = aura.layerMeters[layer]!;
    if (meter.applier === null) continue;
    strengths ??= new Map();
    strengths.set(meter, (strengths.get(meter) ?? 0) + aura.layerStrengths[layer]!);
  }
  return strengths;
};

const queue = (
  instance: AuraInstance,
  { applier }: Damage,
  event: number,
  raw: number,
  dealt: number,
): void => {
  if (applier === null || (applier.currentPart.events & event) === 0) return;
  const { holder, triggered, meter } = instance;
  const cast = holder.arena.procQueue.addEvent(applier, event, holder, triggered);
  cast.raw = raw;
  cast.dealt = cast.wouldDeal = dealt;
  cast.crit = event === ON_TICK && meter.crit;
};
