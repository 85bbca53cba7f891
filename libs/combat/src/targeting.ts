import type { Subunits } from '@quintain/model';
import type { Actor } from './actor';
import { isClearlyLess } from './amounts';
import { isWithin, nearest, squaredDistance, TIE_BREAK } from './space';

/** Chooses the actor's target as things stand, whatever its range, and measures the gap to it. */
export const targetOf = (actor: Actor): Actor | null => {
  if (actor.targetLayout !== actor.arena.layout) chooseTarget(actor);
  return actor.target;
};

const chooseTarget = (actor: Actor): void => {
  const { living, untargetable } = actor.enemies;
  let target: Actor | null;
  // A monster's choice among several follows more than the layout, so it is not kept.
  if (actor.monster === null || living.length === 1) actor.targetLayout = actor.arena.layout;
  if (untargetable) target = null;
  else if (living.length === 1) target = living[0]!;
  else if (actor.monster === null) target = nearestOfHighestPriority(actor);
  else target = actor.monster.tactics!.chooseTarget(actor);
  actor.target = target;
  actor.squaredGap = target === null ? Infinity : squaredDistance(actor, target);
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

/** Of its side within `range`, itself too, the one with the lowest share of life, if that is under `below`. */
export const mostHurt = (helper: Actor, below: number, range: Subunits): Actor | null => {
  let found: Actor | null = null;
  let least = below;
  for (const ally of helper.side.living) {
    const life = ally.life.share(helper.arena.now);
    if (!isClearlyLess(life, least, 1) || !isWithin(helper, ally, range)) continue;
    least = life;
    found = ally;
  }
  return found;
};

/** The enemy with the most threat, or else the nearest. */
export const mostThreatening = (monster: Actor): Actor | null => {
  const living = monster.enemies.living;
  let found: Actor | null = null;
  let most = 0;
  for (const enemy of living) {
    if (!isClearlyLess(most, monster.threat[enemy.index]!)) continue;
    most = monster.threat[enemy.index]!;
    found = enemy;
  }
  return found ?? nearest(monster, monster.enemies, Infinity, null);
};
