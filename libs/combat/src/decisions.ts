import type { Microseconds } from '@quintain/model';
import { USING, type Actor } from './actor';
import { canStep, startStep } from './movement';
import { LIFE, MANA, obstacleTo, STAMINA, TOO_FAR, USABLE } from './obstacles';
import { LANDINGS, moment } from './moments';
import { PLACES } from './side';
import type { SkillSlot } from './skill-slot';
import { distanceBetween, nearest } from './space';
import { targetOf } from './targeting';
import { idle, waitForSkills } from './waiting';

export const decide = (actor: Actor): void => {
  if (actor.isWaiting) actor.stopActivity();
  const monster = actor.monster;
  if (monster === null) {
    if (actor.side.forcedToMove) idle(actor);
    else followList(actor);
  } else if (actor.asleep && nearest(actor, actor.enemies, monster.aggro, null) === null) {
    idle(actor);
    actor.enemies.watch(actor, PLACES);
  } else {
    actor.asleep = false;
    monster.tactics!.decide(actor);
  }
};

/** Uses a skill if it can, else steps toward one that lacks only range, else waits. */
export const followList = (actor: Actor): void => {
  const target = targetOf(actor);
  const slot = chooseSkill(actor, target);
  if (slot !== null) startUse(slot);
  else if (!approach(actor, target)) waitForSkills(actor, target);
};

type SlotFilter = (slot: SkillSlot) => boolean;

/** The first usable skill that `among` lets in or, when a monster's `iq` fails it, any such skill. */
export const chooseSkill = (
  actor: Actor,
  target: Actor | null,
  among: SlotFilter | null = null,
): SkillSlot | null => {
  actor.wantedRange = -1;
  const slot = firstUsable(actor, actor.firstChoice, target, among);
  const mayErr = slot !== null && actor.monster !== null && actor.monster.iq < 1;
  return mayErr ? chooseCarelessly(slot, target, among) : slot;
};

const firstUsable = (
  user: Actor,
  from: SkillSlot | null,
  target: Actor | null,
  among: SlotFilter | null,
): SkillSlot | null => {
  const now = user.arena.instantEnd;
  for (let slot = firstReady(from, now); slot !== null; slot = firstReady(slot.nextChoice, now)) {
    if (among !== null && !among(slot)) continue;
    const obstacle = obstacleTo(slot, target);
    if (obstacle === USABLE) return slot;
    if (obstacle === TOO_FAR && user.wantedRange < 0) user.wantedRange = slot.part.shape.range;
  }
  return null;
};

const firstReady = (from: SkillSlot | null, now: Microseconds): SkillSlot | null => {
  let slot = from;
  while (slot !== null && slot.readyAt > now) slot = slot.nextChoice;
  return slot;
};

const chooseCarelessly = (first: SkillSlot, target: Actor | null, among: SlotFilter | null): SkillSlot => {
  const monster = first.user;
  const choices = (monster.choices ??= monster.stream('choices'));
  if (choices.next() < monster.monster!.iq) return first;
  const usable: SkillSlot[] = [];
  for (
    let slot: SkillSlot | null = first;
    slot !== null;
    slot = firstUsable(monster, slot.nextChoice, target, among)
  ) {
    usable.push(slot);
  }
  return usable[Math.floor(choices.next() * usable.length)]!;
};

/** After `chooseSkill` found nothing: steps toward the first skill that lacked only range, if it can. */
export const approach = (actor: Actor, target: Actor | null): boolean => {
  if (target === null || actor.wantedRange < 0 || !canStep(actor)) return false;
  startStep(actor, target, distanceBetween(actor, target) - actor.wantedRange);
  return true;
};

export const startUse = (slot: SkillSlot): void => {
  const { user, use } = slot;
  const arena = user.arena;
  slot.readyAt = arena.now + use.cooldown;
  user.activity = USING;
  user.using = slot;
  user.damageTakenWhileUsing = use.damageTakenWhileUsing;
  user.actionAt = arena.now + use.time;
  user.actionDue = moment(user.actionAt, LANDINGS, user.order);
  if (slot.isDemanding) payCost(slot);
  if (arena.recorder !== null) arena.recorder.start(slot);
};

/** The pools were settled when the skill was found affordable. */
const payCost = ({ user, use }: SkillSlot): void => {
  const spent = user.tally.spent;
  user.mana.value -= use.manaCost;
  spent[MANA]! += use.manaCost;
  user.stamina.value -= use.staminaCost;
  spent[STAMINA]! += use.staminaCost;
  if (use.lifeCost === 0) return;
  user.life.value -= use.lifeCost;
  spent[LIFE]! += use.lifeCost;
  user.checkAlarm();
  user.announceState();
};

/** Cancels the actor's use or step. Its cost and cooldown are lost. */
export const interrupt = (actor: Actor): void => {
  if (actor.activity === USING) actor.arena.recorder?.cancel('interrupted', actor.using!);
  actor.decideNow();
};
