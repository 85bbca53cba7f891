import { everyoneOf, followList, isClearlyLess, type Actor } from '@quintain/combat';
import type { Archetype } from '../archetype';

function leastLife(monster: Actor): Actor | null {
  let found: Actor | null = null;
  for (const enemy of everyoneOf(monster.enemies, monster)) {
    const life = enemy.life.settle();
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
  controller: () => ({ chooseTarget: leastLife, keepsTarget: false, decide: followList, aim: null }),
};
