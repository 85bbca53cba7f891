import type { Subunits } from '@quintain/model';
import { isClearlyLess, TIE_BREAK } from '../amounts';
import { everyoneOf, squaredDistance } from '../space/search';
import type { Actor } from './actor';

/** The actor's target as things stand, whatever its range. */
export const targetOf = (actor: Actor): Actor | null => {
  if (actor.targetLayout !== actor.arena.layout) chooseTarget(actor);
  return actor.target;
};

const chooseTarget = (actor: Actor): void => {
  const { controller, taunter, enemies } = actor;
  const { living } = enemies;
  if (living.length === 1 || controller === null || controller.keepsTarget) {
    actor.targetLayout = actor.arena.layout;
  }
  if (enemies.untargetable) actor.target = null;
  else if (living.length === 1) actor.target = living[0]!;
  else if (taunter !== null && taunter.alive) actor.target = taunter;
  else actor.target = controller === null ? nearestOfHighestPriority(actor) : controller.chooseTarget(actor);
};

export const nearestOfHighestPriority = (actor: Actor): Actor | null => {
  const living = everyoneOf(actor.enemies, actor);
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
  const found = helper.side.lives.mostHurt(helper, range);
  return found !== null && isClearlyLess(found.life.share, below, 1) ? found : null;
};

/** The enemy with the most threat, or else the one that a player would pick. */
export const mostThreatening = (monster: Actor): Actor | null => {
  const { threat } = monster;
  let found: Actor | null = null;
  let most = 0;
  if (threat.length > 0) {
    for (const enemy of everyoneOf(monster.enemies, monster)) {
      if (!isClearlyLess(most, threat[enemy.index]!)) continue;
      most = threat[enemy.index]!;
      found = enemy;
    }
  }
  return found ?? nearestOfHighestPriority(monster);
};
