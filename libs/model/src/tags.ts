import { DAMAGE_TYPES, VERB_TYPES } from './damage-types';

/** On every part of a minion. A row of its owner's that requires this is the minion's. */
export const MINION_TAG = 'minion';

export const BUILT_IN_TAGS: readonly string[] = [
  'attack',
  'spell',
  'melee',
  'area',
  'projectile',
  'movement',
  'buff',
  'dot',
  'heal',
  'summon',
  MINION_TAG,
  ...DAMAGE_TYPES,
  ...VERB_TYPES,
];

export interface TagFilter {
  readonly require: readonly string[];
  readonly exclude: readonly string[];
}
