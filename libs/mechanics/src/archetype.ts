import { approach, canStep, chooseEntry, DISTANCE_SLACK, distanceBetween, PLACES } from '@quintain/combat';
import { startStep, startUse, targetOf, waitForEntries } from '@quintain/combat';
import type { Actor, Controller, Entry, Lane } from '@quintain/combat';
import type { Knobs, Monster, Subunits } from '@quintain/model';
import type { Member } from './member';

export interface Archetype<OwnKnobs = unknown> extends Member<Monster> {
  /** Null for one that never acts. */
  controller(knobs: Knobs & OwnKnobs): Controller | null;
}

/** Spends a step of the retreat that `monster.memory` holds, but goes no farther than `keep`. False if over. */
export function fallBack(monster: Actor, target: Actor | null, keep: Subunits): boolean {
  const wanted = target === null ? 0 : Math.min(monster.memory, keep - distanceBetween(monster, target));
  const steps = wanted > DISTANCE_SLACK && canStep(monster, target!);
  monster.memory = steps ? monster.memory - startStep(monster, target!, -wanted) : 0;
  return steps;
}

/** Starts a skill, and plans a retreat of this length for after it, if it is aimed at an enemy. */
export function useThenRetreat(entry: Entry, retreat: Subunits): void {
  const { slot } = entry;
  startUse(entry);
  if (slot.needsTarget) slot.user.memory = retreat;
}

function longestRange(monster: Actor): Subunits {
  let longest = 0;
  for (let entry = monster.main.firstEntry; entry !== null; entry = entry.next) {
    const { slot } = entry;
    slot.refresh();
    if (slot.needsTarget && slot.part.shape.range < Infinity)
      longest = Math.max(longest, slot.part.shape.range);
  }
  return longest;
}

/** Stays at its longest range: it gives up to `retreat` after each use, and more while it has nothing to use. */
export function keepRange(lane: Lane, retreat: Subunits): void {
  const monster = lane.actor;
  const target = targetOf(monster);
  const range = longestRange(monster);
  if (fallBack(monster, target, range)) return;
  const entry = chooseEntry(lane, target);
  if (entry !== null) return useThenRetreat(entry, retreat);

  const tooFar = target !== null && distanceBetween(monster, target) > range + DISTANCE_SLACK;
  if (tooFar && approach(lane, target)) return;
  monster.memory = retreat;
  const retreats = fallBack(monster, target, range);
  monster.memory = 0;
  if (retreats) return;
  waitForEntries(lane, target);
  lane.watchSelf(false);
  monster.enemies.watch(monster, PLACES);
}
