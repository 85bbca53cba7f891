// The list of an actor's aura instances that absorb or react.
import { DEFENDED } from '../actors/flags';
import type { AuraInstance } from './aura-instance';

export const addDefensive = (instance: AuraInstance): void => {
  const { auras } = instance.holder;
  instance.nextDefensive = null;
  if (auras.lastDefensive === null) auras.firstDefensive = instance;
  else auras.lastDefensive.nextDefensive = instance;
  auras.lastDefensive = instance;
  instance.holder.flags |= DEFENDED;
};

export const removeDefensive = (instance: AuraInstance): void => {
  const { auras } = instance.holder;
  let older: AuraInstance | null = null;
  for (let other = auras.firstDefensive!; other !== instance; other = other.nextDefensive!) older = other;
  if (older === null) auras.firstDefensive = instance.nextDefensive;
  else older.nextDefensive = instance.nextDefensive;
  if (auras.lastDefensive === instance) auras.lastDefensive = older;
  instance.holder.setFlag(DEFENDED, auras.firstDefensive !== null);
};
