// From an event to its reactions. Each part has a list of procs, and an event runs, in order, those that wait for it.
import type { Cast } from '../actions/cast';
import type { SkillSlot } from '../actions/skill-slot';
import type { Actor } from '../actors/actor';
import { apart } from '../apart';
import { DECISIONS, LATE_LANDINGS, SPAWNS } from '../clock/moments';
import { TO_TARGET } from '../facts';
import type { PartState } from '../hits/part-state';
import type { Proc } from './proc';

/** `cast` holds the hit in hand, which is the enemy's for an actor that is struck. */
export const runProcs = (state: PartState, events: number, cast: Cast, other: Actor | null): void => {
  if (state.procWork > 0) state.slot.user.arena.spend(state.procWork);
  for (let proc = state.firstProc; proc !== null; proc = proc.next) {
    const { facts } = proc;
    if ((facts.events & events) === 0) continue;
    if (facts.isElaborate) runGatedProc(proc, cast, other);
    else if (facts.chance >= 1 || rollChance(proc, other)) facts.act(proc, cast, other);
  }
};

/** For an event that has no hit or landing. */
export const raise = (slot: SkillSlot, event: number, other: Actor | null): void => {
  const cast = slot.blankCast();
  runProcs(slot.currentState(), event, cast, other);
  cast.letGo();
};

const rollChance = (proc: Proc, other: Actor | null): boolean => {
  const passes = proc.chances.passes(proc.facts.chance, proc.luck, 1);
  if (proc.heldLuck !== null) noteHeld(proc, passes, other);
  return passes;
};

const noteHeld = ({ owner, facts, heldLuck }: Proc, passes: boolean, other: Actor | null): void => {
  const holder = facts.to === TO_TARGET ? other : owner;
  if (holder !== null && holder.stacks[facts.status!.index]! > 0) heldLuck!.sum += +passes - facts.chance;
};

const runGatedProc = apart((proc: Proc, cast: Cast, other: Actor | null): void => {
  const { facts, owner } = proc;
  const { arena, procReadyAt } = owner;
  const { label, filter } = facts;
  if (facts.isTrigger && cast.triggered) return;
  if (label >= 0 && procReadyAt[label]! > arena.instantEnd) return;
  if (filter !== null && cast.user !== owner && !fitsFilter(proc, cast)) return;
  if (facts.when !== null && !facts.when.holds(owner, other, cast)) return;
  if (facts.gate !== null) facts.gate.update(owner, other, cast);
  if (facts.chance < 1 && !rollChance(proc, other)) return;
  if (label >= 0) procReadyAt[label] = arena.now + facts.cooldown;

  if (facts.mayWait && arena.settlement!.isNeeded) actFairly(proc, cast, other);
  else act(proc, cast, other);
});

/** What only the acting side can feel comes at once, as it would against monsters. The rest waits for the rival. */
const actFairly = (proc: Proc, cast: Cast, other: Actor | null): void => {
  const { facts, owner } = proc;
  const { settlement, turn } = owner.arena;
  const { side } = facts.to === TO_TARGET && other !== null ? other : owner;
  const acting = cast.user.side;
  const isOwn = side === acting && owner.side === acting;
  const isUnfelt = isOwn ? facts.bearsOn !== 'defenses' : side !== acting && facts.bearsOn !== 'landings';
  const isDeciding = turn >= DECISIONS && turn < LATE_LANDINGS;
  const mayComeAtOnce = isDeciding ? isOwn : isUnfelt || !settlement!.isNeededFor(side);
  // A blow must not fall among the other side's ticks or decisions.
  const cutsIn = facts.strikes && (isDeciding || turn < SPAWNS);
  if (mayComeAtOnce && !cutsIn) return act(proc, cast, other);

  const task = act.bind(null, proc.snapshot(), cast.snapshot(), other);
  if (isUnfelt) settlement!.addForPhaseEnd(task);
  else if (facts.isTrigger) settlement!.addReprisal(owner, task);
  else settlement!.add(task);
};

const fitsFilter = ({ facts }: Proc, { partInHand: { tags } }: Cast): boolean => {
  const { require, exclude } = facts.filter!;
  for (const tag of require) if (!tags.has(tag)) return false;
  for (const tag of exclude) if (tags.has(tag)) return false;
  return true;
};

const act = (proc: Proc, cast: Cast, other: Actor | null): void => {
  const { facts, owner } = proc;
  if (facts.live !== null) facts.live.update(owner, other, cast);
  facts.act(proc, cast, other);
};
