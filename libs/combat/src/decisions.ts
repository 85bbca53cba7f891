import { USING, type Actor } from './actor';
import { canStep, startStep } from './movement';
import { LIFE, MANA, obstacleTo, STAMINA, TOO_FAR, USABLE } from './obstacles';
import { LANDINGS, moment } from './schedule';
import { PLACES } from './side';
import type { SkillSlot } from './skill-slot';
import { distanceBetween, nearest } from './space';
import { targetOf } from './targeting';
import { idle, waitForSkills } from './waiting';

export const decide = (actor: Actor): void => {
  actor.stopActivity();
  const monster = actor.monster;
  if (monster === null) {
    if (actor.side.forcedToMove) idle(actor);
    else followList(actor);
  } else if (actor.asleep && nearest(actor, actor.enemies.living, monster.aggro, null) === null) {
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
  const slot = chooseSkill(actor, actor.list, target);
  if (slot !== null) startUse(slot);
  else if (!approach(actor, actor.list, target)) waitForSkills(actor, target);
};

/** The first usable skill or, when a monster's `iq` fails it, any usable one. */
export const chooseSkill = (
  actor: Actor,
  among: readonly SkillSlot[],
  target: Actor | null,
): SkillSlot | null => {
  for (let index = 0; index < among.length; index++) {
    const slot = among[index]!;
    slot.obstacle = obstacleTo(slot, target);
    if (slot.obstacle !== USABLE) continue;
    const mayErr = actor.monster !== null && actor.monster.iq < 1;
    return mayErr ? chooseCarelessly(actor, among, target) : slot;
  }
  return null;
};

const chooseCarelessly = (monster: Actor, among: readonly SkillSlot[], target: Actor | null): SkillSlot => {
  const choices = (monster.choices ??= monster.stream('choices'));
  const usable = among.filter((slot) => obstacleTo(slot, target) === USABLE);
  return usable[choices.next() < monster.monster!.iq ? 0 : Math.floor(choices.next() * usable.length)]!;
};

/** After `chooseSkill` found nothing: steps toward the first skill that lacked only range, if it can. */
export const approach = (actor: Actor, among: readonly SkillSlot[], target: Actor | null): boolean => {
  if (target === null || !canStep(actor)) return false;
  for (let index = 0; index < among.length; index++) {
    const slot = among[index]!;
    if (slot.obstacle !== TOO_FAR) continue;
    startStep(actor, target, distanceBetween(actor, target) - slot.part.shape.range);
    return true;
  }
  return false;
};

export const startUse = (slot: SkillSlot): void => {
  const { user, use } = slot;
  const arena = user.arena;
  slot.readyAt = arena.now + use.cooldown;
  user.activity = USING;
  user.using = slot;
  user.damageTakenWhileUsing = use.damageTakenWhileUsing;
  user.actionDue = moment(arena.now + use.time, LANDINGS, user.order);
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
  if (user.hasThresholds) user.arena.script.checkThresholds(user);
  user.announceState();
};

/** Cancels the actor's use or step. Its cost and cooldown are lost. */
export const interrupt = (actor: Actor): void => {
  if (actor.activity === USING) actor.arena.recorder?.cancel('interrupted', actor.using!);
  actor.decideNow();
};
