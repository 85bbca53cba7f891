import { followList, isClearlyLess, type Actor } from '@quintain/combat';
import type { Archetype } from '../archetype';

function leastLife({ enemies, arena }: Actor): Actor | null {
  let found: Actor | null = null;
  for (const enemy of enemies.living) {
    const life = enemy.life.settle(arena.now);
    if (found === null || isClearlyLess(life, found.life.value, Math.max(enemy.life.max, found.life.max))) {
      found = enemy;
    }
  }
  return found;
}

export const lurker: Archetype = {
  name: 'lurker',
  doc: 'Ignores threat, and goes for the enemy with the least life.',
  fields: {},
  tactics: () => ({ chooseTarget: leastLife, decide: followList, aim: null }),
};
