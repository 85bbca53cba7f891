// A free lane uses the first entry that it can. Failing that, the main lane steps toward its target, and else it waits.
import type { Actor } from '../actors/actor';
import { ASLEEP } from '../actors/flags';
import { PLACES } from '../actors/changes';
import { targetOf } from '../actors/targeting';
import { DECISIONS } from '../clock/moments';
import { canStep, startStep } from '../space/movement';
import { distanceBetween, isWithin, nearest } from '../space/search';
import { aimOf } from './aiming';
import { WAITING, type Entry, type Lane } from './lane';
import { FEWEST_IN_A_MARCH, tryToMarch } from './march-planning';
import { obstacleTo, TOLD_TO_WAIT, TOO_FAR, USABLE } from './obstacles';
import type { SkillSlot } from './skill-slot';
import { startUse } from './starting';
import { waitForEntries } from './waiting';

export const decide = (lane: Lane): void => {
  const { actor } = lane;
  if (lane.starvedOf !== null) lane.endStarvation();
  if (actor.is(ASLEEP) && staysAsleep(lane)) return;
  const { main } = actor;
  if (lane === main) return actor.controller!.decide(lane);
  followList(lane);
  // Only the main lane walks.
  if (lane.wantedRange >= 0 && main.isWaiting) main.decideSoon();
};

const staysAsleep = (lane: Lane): boolean => {
  const { actor } = lane;
  if (nearest(actor, actor.enemies, actor.facts.aggro, actor.arena.nobody) !== null) {
    actor.flags &= ~ASLEEP;
    return false;
  }
  lane.schedule(WAITING, Infinity, DECISIONS);
  lane.watchesSelf = false;
  actor.enemies.watch(actor, PLACES);
  return true;
};

export const followList = (lane: Lane): void => {
  const target = targetOf(lane.actor);
  const entry = chooseEntry(lane, target);
  if (entry !== null) startUse(entry);
  else approachOrWait(lane, target);
};

export const approachOrWait = (lane: Lane, target: Actor | null): void => {
  if (!approach(lane, target)) waitForEntries(lane, target);
};

type SlotFilter = (slot: SkillSlot) => boolean;

/** The first usable entry whose skill `among` lets in or, when the actor makes a mistake, any such entry. */
export const chooseEntry = (
  lane: Lane,
  target: Actor | null,
  among: SlotFilter | null = null,
): Entry | null => {
  lane.wantedRange = -1;
  lane.hasLookedAtAll = among === null;
  const entry = firstUsable(lane, lane.firstEntry, target, among);
  if (lane.mistakes === null || entry === null || lane.mistakes.comesUp(lane.actor.facts.iq)) return entry;
  return chooseCarelessly(entry, target, among);
};

const firstUsable = (
  lane: Lane,
  from: Entry | null,
  target: Actor | null,
  among: SlotFilter | null,
): Entry | null => {
  const { instantEnd } = lane.actor.arena;
  for (let entry = from; entry !== null; entry = entry.next) {
    if (entry.slot.readyAt > instantEnd || (among !== null && !among(entry.slot))) continue;
    const obstacle = obstacleTo(entry, entry.aim === null ? target : aimOf(entry, target));
    if (obstacle === USABLE) return entry;
    entry.obstacle = obstacle;
    if (obstacle === TOLD_TO_WAIT) return null;
    if (obstacle === TOO_FAR && lane.wantedRange < 0) lane.wantedRange = entry.slot.part.shape.range;
  }
  return null;
};

const chooseCarelessly = (first: Entry, target: Actor | null, among: SlotFilter | null): Entry => {
  const { lane } = first;
  const usable: Entry[] = [];
  for (
    let entry: Entry | null = first;
    entry !== null;
    entry = firstUsable(lane, entry.next, target, among)
  ) {
    const { slot } = entry;
    if (!usable.some((other) => other.slot === slot)) usable.push(entry);
  }
  return usable[Math.floor(lane.mistakes!.stream.next() * usable.length)]!;
};

/** After `chooseEntry` found nothing: steps toward the first skill that lacked only range, if it can. */
export const approach = (lane: Lane, target: Actor | null): boolean => {
  const { actor } = lane;
  if (lane !== actor.main || target === null) return false;
  const range =
    lane.wantedRange < 0 && lane.next !== null ? rangeWantedByOthers(lane, target) : lane.wantedRange;
  if (range < 0 || !canStep(actor, target)) return false;
  const distance = distanceBetween(actor, target);
  const step = startStep(actor, target, distance - range);
  if (distance - range > FEWEST_IN_A_MARCH * step) tryToMarch(lane, target, step);
  return true;
};

const rangeWantedByOthers = (main: Lane, target: Actor): number => {
  for (let lane = main.next; lane !== null; lane = lane.next) {
    if (lane.wantedRange >= 0 && !isWithin(main.actor, target, lane.wantedRange)) return lane.wantedRange;
  }
  return -1;
};
