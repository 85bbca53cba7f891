import { followList, mostThreatening } from '@quintain/combat';
import type { Archetype } from '../archetype';

export const brute: Archetype = {
  name: 'brute',
  doc: 'Closes in and stays.',
  fields: {},
  tactics: () => ({ chooseTarget: mostThreatening, decide: followList, aim: null }),
};
