import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { Timer } from '../clock/ring';
import type { OddsFacts, StatusFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { Aura } from './aura';
import { addDefensive, removeDefensive } from './defensive';

/** One application of a status that is running. It is due at its next tick, or else at its end, and ranks by age. Reused. */
export class AuraInstance extends Timer {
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
  ticksAt: Microseconds = NaN;
  /** Whether its aura's layers have different meters. If not, `meter` earns it all. */
  shared = false;
  triggered = false;
  tickOdds: OddsFacts | null = null;
  /** Its neighbors in its aura's line. */
  ahead: AuraInstance | null = null;
  behind: AuraInstance | null = null;
  nextDefensive: AuraInstance | null = null;
  nextSpare: AuraInstance | null = null;

  constructor(
    readonly aura: Aura,
    public meter: Damage,
  ) {
    super();
    this.holder = aura.holder;
    this.status = aura.status;
    aura.holder.arena.budget.allocate();
  }
}

/** An instance in line behind `ahead`. It joins its holder's timers when its next tick is set. */
export const newInstance = (
  aura: Aura,
  meter: Damage,
  strength: number,
  ahead: AuraInstance | null,
): AuraInstance => {
  const instance = aura.spare ?? new AuraInstance(aura, meter);
  aura.spare = instance.nextSpare;
  aura.insert(instance, ahead);
  instance.stacks = 1;
  instance.dormant = false;
  instance.shared = false;
  return begin(instance, meter, strength);
};

/** Makes it its holder's youngest. */
export const renewInstance = (instance: AuraInstance, meter: Damage, strength: number): AuraInstance => {
  const { aura } = instance;
  if (aura.isDefensive) removeDefensive(instance);
  if (instance !== aura.last) {
    aura.remove(instance);
    aura.insert(instance, aura.last);
  }
  return begin(instance, meter, strength);
};

const begin = (instance: AuraInstance, meter: Damage, strength: number): AuraInstance => {
  instance.rank = instance.holder.auras.added++;
  instance.strength = strength;
  instance.meter = meter;
  if (instance.aura.isDefensive) addDefensive(instance);
  return instance;
};

export const discardInstance = (instance: AuraInstance): void => {
  const { holder, aura } = instance;
  if (instance.inRing) holder.auras.timers.remove(instance);
  aura.remove(instance);
  if (aura.isDefensive) removeDefensive(instance);
  instance.nextSpare = aura.spare;
  aura.spare = instance;
};
