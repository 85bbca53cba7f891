import { DAMAGE_TYPES, VERB_TYPES } from './damage-types';

export const BUILT_IN_TAGS: readonly string[] = [
  'attack',
  'spell',
  'melee',
  'area',
  'projectile',
  'movement',
  'buff',
  'dot',
  ...DAMAGE_TYPES,
  ...VERB_TYPES,
];

export interface TagFilter {
  readonly require: readonly string[];
  readonly exclude: readonly string[];
}
