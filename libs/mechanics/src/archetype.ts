import {
  approach,
  canStep,
  chooseSkill,
  DISTANCE_SLACK,
  distanceBetween,
  PLACES,
  startStep,
  startUse,
  targetOf,
  waitForSkills,
  type Actor,
  type SkillSlot,
  type Tactics,
} from '@quintain/combat';
import type { Knobs, Monster, Subunits } from '@quintain/model';
import type { Member } from './member';

export interface Archetype<OwnKnobs = unknown> extends Member<Monster> {
  /** Null for one that never acts. */
  tactics(knobs: Knobs & OwnKnobs): Tactics | null;
}

/** Spends a step of the retreat that `monster.memory` holds, but goes no farther than `keep`. False if over. */
export function fallBack(monster: Actor, target: Actor | null, keep: Subunits): boolean {
  const wanted = target === null ? 0 : Math.min(monster.memory, keep - distanceBetween(monster, target));
  const steps = wanted > DISTANCE_SLACK && canStep(monster);
  monster.memory = steps ? monster.memory - startStep(monster, target!, -wanted) : 0;
  return steps;
}

/** Starts a skill, and plans a retreat of this length for after it, if it is aimed at an enemy. */
export function useThenRetreat(slot: SkillSlot, retreat: Subunits): void {
  startUse(slot);
  if (slot.facts.delivery.needsTarget) slot.user.memory = retreat;
}

function longestRange(monster: Actor): Subunits {
  let longest = 0;
  for (let slot = monster.firstChoice; slot !== null; slot = slot.nextChoice) {
    slot.refresh();
    if (slot.part.shape.range < Infinity) longest = Math.max(longest, slot.part.shape.range);
  }
  return longest;
}

/** Stays at its longest range: it gives up to `retreat` after each use, and more while it has nothing to use. */
export function keepRange(monster: Actor, retreat: Subunits): void {
  const target = targetOf(monster);
  const range = longestRange(monster);
  if (fallBack(monster, target, range)) return;
  const slot = chooseSkill(monster, target);
  if (slot !== null) return useThenRetreat(slot, retreat);

  const tooFar = target !== null && distanceBetween(monster, target) > range + DISTANCE_SLACK;
  if (tooFar && approach(monster, target)) return;
  monster.memory = retreat;
  const retreats = fallBack(monster, target, range);
  monster.memory = 0;
  if (retreats) return;
  waitForSkills(monster, target);
  monster.enemies.watch(monster, PLACES);
}
