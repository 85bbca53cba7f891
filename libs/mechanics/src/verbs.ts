import type { VerbType } from '@quintain/model';
import { byName } from './member';

export interface Verb {
  readonly name: string;
  readonly type: VerbType;
}

export const VERBS: ReadonlyMap<string, Verb> = byName<Verb>([
  { name: 'stab', type: 'piercing' },
  { name: 'thrust', type: 'piercing' },
  { name: 'lunge', type: 'piercing' },
  { name: 'chop', type: 'slashing' },
  { name: 'slash', type: 'slashing' },
  { name: 'hack', type: 'slashing' },
  { name: 'bash', type: 'bashing' },
  { name: 'smash', type: 'bashing' },
  { name: 'punch', type: 'bashing' },
  { name: 'kick', type: 'bashing' },
]);
