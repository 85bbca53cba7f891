import { followList, mostThreatening } from '@quintain/combat';
import type { Archetype } from '../archetype';

export const brute: Archetype = {
  name: 'brute',
  doc: 'Closes in and stays.',
  fields: {},
  controller: () => ({ chooseTarget: mostThreatening, keepsTarget: false, decide: followList, aim: null }),
};
