import type { Actor } from './actor';
import { nearest, squaredDistance, TIE_BREAK } from './space';

/** The actor's target as things stand, whatever its range. */
export const targetOf = (actor: Actor): Actor | null => {
  if (actor.enemies.untargetable) return null;
  if (actor.monster !== null) return actor.monster.tactics!.chooseTarget(actor);
  if (actor.targetLayout !== actor.arena.layout) {
    actor.targetLayout = actor.arena.layout;
    actor.target = nearestOfHighestPriority(actor);
  }
  return actor.target;
};

const nearestOfHighestPriority = (actor: Actor): Actor | null => {
  const living = actor.enemies.living;
  let found: Actor | null = null;
  let toBeat = Infinity;
  for (let index = 0; index < living.length; index++) {
    const enemy = living[index]!;
    const squared = squaredDistance(actor, enemy);
    if (
      found !== null &&
      (enemy.priority === found.priority ? squared >= toBeat : enemy.priority < found.priority)
    ) {
      continue;
    }
    toBeat = squared * TIE_BREAK;
    found = enemy;
  }
  return found;
};

/** The enemy with the most threat, or else the nearest. */
export const mostThreatening = (monster: Actor): Actor | null => {
  const living = monster.enemies.living;
  if (living.length === 1) return living[0]!;
  let found: Actor | null = null;
  let most = 0;
  for (const enemy of living) {
    if (monster.threat[enemy.index]! <= most) continue;
    most = monster.threat[enemy.index]!;
    found = enemy;
  }
  return found ?? nearest(monster, living, Infinity, null);
};
