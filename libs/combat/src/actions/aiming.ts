// An entry may pick a target of its own: a heal its patient, and a skill with `target` an enemy or a patient.
import type { TargetChoice } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { mostHurt } from '../actors/targeting';
import { isClearlyLess } from '../amounts';
import { everyoneOf, isWithin, squaredDistance } from '../space/search';
import type { Entry, Lane } from './lane';
import { obstacleTo, USABLE } from './obstacles';
import type { SkillSlot } from './skill-slot';

type Rank = (user: Actor, other: Actor) => number;

/** Of those that it can be used on, an entry picks the one for which this is least. */
const RANKS: Readonly<Record<TargetChoice, Rank>> = {
  nearest: (user, enemy) => squaredDistance(user, enemy),
  farthest: (user, enemy) => -squaredDistance(user, enemy),
  weakest: (_user, enemy) => Math.min(enemy.life.settle(), Number.MAX_VALUE),
  strongest: (_user, enemy) => -Math.min(enemy.life.settle(), Number.MAX_VALUE),
};

/** For a heal, the weakest is the most hurt. */
const shareOfLife: Rank = (_user, ally) => ally.life.share;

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
  if (slot.facts.delivery.aim === 'ally') {
    slot.refresh();
    const inRange = everyoneOf(user.side, user).filter((ally) => isWithin(user, ally, slot.part.shape.range));
    return bestOf(entry, inRange, aim === 'weakest' ? shareOfLife : RANKS[aim]) ?? patientOf(slot);
  }
  if (usual === null || usual === user.taunter) return usual;
  return bestOf(entry, everyoneOf(user.enemies, user), RANKS[aim]) ?? usual;
};

const bestOf = (entry: Entry, actors: readonly Actor[], rankOf: Rank): Actor | null => {
  let found: Actor | null = null;
  let least = Infinity;
  for (const actor of actors) {
    const rank = rankOf(entry.slot.user, actor);
    const isBetter = found === null || isClearlyLess(rank, least, Math.abs(least));
    if (!isBetter || obstacleTo(entry, actor) !== USABLE) continue;
    least = rank;
    found = actor;
  }
  return found;
};

/** Whom a heal lands on: the ally that its entry picked while that one is in range, or else the most hurt. */
export const patientAtLanding = ({ using, victim }: Lane): Actor | null => {
  const { slot, aim } = using!;
  const mostHurtAlly = patientOf(slot);
  const isKept = aim !== 'ally' && victim!.alive && isWithin(slot.user, victim!, slot.part.shape.range);
  return isKept ? victim : mostHurtAlly;
};
