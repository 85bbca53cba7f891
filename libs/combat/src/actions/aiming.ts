// An entry may pick a target of its own: a heal its patient, and a skill with `target` an enemy.
import type { TargetChoice } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { mostHurt } from '../actors/targeting';
import { isClearlyLess } from '../amounts';
import { everyoneOf, squaredDistance } from '../space/search';
import type { Entry } from './lane';
import { obstacleTo, USABLE } from './obstacles';
import type { SkillSlot } from './skill-slot';

/** Of the enemies that it can be used on, an entry picks the one for which this is least. */
const RANKS: Readonly<Record<TargetChoice, (user: Actor, enemy: Actor) => number>> = {
  nearest: (user, enemy) => squaredDistance(user, enemy),
  farthest: (user, enemy) => -squaredDistance(user, enemy),
  weakest: (_user, enemy) => Math.min(enemy.life.settle(), Number.MAX_VALUE),
  strongest: (_user, enemy) => -Math.min(enemy.life.settle(), Number.MAX_VALUE),
};

export const patientOf = (slot: SkillSlot): Actor | null => {
  slot.refresh();
  return mostHurt(slot.user, Infinity, slot.part.shape.range);
};

/** Whom the entry would be used on. With nobody that it can be used on, that is the actor's usual target. */
export const aimOf = (entry: Entry, usual: Actor | null): Actor | null => {
  const { aim, slot } = entry;
  if (aim === null) return usual;
  if (aim === 'ally') return patientOf(slot);
  const { user } = slot;
  if (usual === null || usual === user.taunter) return usual;
  let found: Actor | null = null;
  let least = Infinity;
  for (const enemy of everyoneOf(user.enemies, user)) {
    const rank = RANKS[aim](user, enemy);
    const isBetter = found === null || isClearlyLess(rank, least, Math.abs(least));
    if (!isBetter || obstacleTo(entry, enemy) !== USABLE) continue;
    least = rank;
    found = enemy;
  }
  return found ?? usual;
};
