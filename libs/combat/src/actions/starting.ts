// The start of a use: its cost, its cooldown, and when it lands.
import { LIFE } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { POOLS, STATUSES } from '../actors/changes';
import { targetOf } from '../actors/targeting';
import { apart } from '../apart';
import { LANDINGS, LATE_LANDINGS } from '../clock/moments';
import { ON_BEGIN, type UseFacts } from '../facts';
import { raise } from '../procs/procs';
import { aimOf } from './aiming';
import { USING, type Entry, type Lane } from './lane';
import { canPay } from './obstacles';
import type { SkillSlot } from './skill-slot';

/** For an entry that has just been found usable. */
export const startUse = (entry: Entry): void => {
  const { lane, slot } = entry;
  lane.using = entry;
  if (slot.isElaborate) return startElaborateUse(entry);
  const { user, use } = slot;
  const { arena } = user;
  if (use.cooldown > 0) slot.startCooldown(use.cooldown);
  lane.schedule(USING, arena.now + use.time, LANDINGS);
  if (slot.isDemanding) meetDemands(lane, use);
  if (arena.recorder !== null) arena.recorder.start(lane, slot);
};

const meetDemands = (lane: Lane, use: UseFacts): void => {
  const { actor } = lane;
  raiseGuard(lane, use);
  if (use.firstCost === null) return;
  for (let cost: UseFacts['firstCost'] = use.firstCost; cost !== null; cost = cost.next) {
    pay(actor, cost.resource, cost.amount);
  }
  actor.announce(POOLS);
};

const raiseGuard = (lane: Lane, { damageTakenWhileUsing }: UseFacts): void => {
  if (damageTakenWhileUsing === 1) return;
  lane.guards = true;
  lane.actor.damageTakenWhileUsing = damageTakenWhileUsing;
};

/** The pool was settled when the cost was found affordable. */
const pay = (user: Actor, resource: number, amount: number): void => {
  const pool = user.pools[resource]!;
  pool.take(amount);
  pool.spent += amount;
  if (resource === LIFE) user.checkAlarm();
};

/** Pays for a use that `pays: end`, if its user still can. */
export const payLate = ({ user, spent }: SkillSlot): boolean => {
  const amounts = spent!;
  for (let resource = 0; resource < amounts.length; resource++) {
    if (amounts[resource]! > 0 && !canPay(user, resource, amounts[resource]!)) return false;
  }
  for (let resource = 0; resource < amounts.length; resource++) {
    if (amounts[resource]! > 0) pay(user, resource, amounts[resource]!);
  }
  user.announce(POOLS);
  return true;
};

const startElaborateUse = apart((entry: Entry): void => {
  const { lane, slot } = entry;
  const { user, spent } = slot;
  const { arena } = user;
  const { landsAtStart, paysAtEnd, pulses, followsSpeed } = slot.facts.timing;
  const target = aimOf(entry, targetOf(user));
  const use = entry.aim === null ? slot.use : slot.useAgainst(target);
  const { now } = arena;

  slot.startCooldown(use.cooldown);
  lane.victim = entry.aim === null ? null : target;
  lane.pulsesLeft = pulses;
  lane.pulseTime = use.time / pulses;
  lane.endsAt = now + use.time;
  // Even an interrupted use takes some time, or two that interrupt each other as they begin would never stop.
  lane.lockedUntil = now + Math.max(use.lockout, arena.facts.minUseTime);
  lane.speed = followsSpeed ? use.speed : 0;
  if (landsAtStart) lane.schedule(USING, now, arena.settlement === null ? LANDINGS : LATE_LANDINGS);
  else lane.schedule(USING, now + lane.pulseTime, LANDINGS);

  if (spent !== null) {
    for (let resource = 0; resource < spent.length; resource++) spent[resource] = 0;
    for (let cost = use.firstCost; cost !== null; cost = cost.next) spent[cost.resource] = cost.amount;
  }
  if (paysAtEnd) raiseGuard(lane, use);
  else meetDemands(lane, use);
  if (arena.recorder !== null) arena.recorder.start(lane, slot);
  // Its other lanes may be waiting on its cooldown.
  user.announce(STATUSES);
  if ((slot.part.events & ON_BEGIN) !== 0) raise(slot, ON_BEGIN, target);
});

/** Holds back the skills that have a `firstAfter`, for an actor that has just appeared. */
export const delayFirstUses = (actor: Actor): void => {
  for (const slot of actor.slots) {
    if (!slot.isElaborate) continue;
    slot.refresh();
    slot.use.liveFirstUse?.update(actor, targetOf(actor), null);
    const { earliestFirstUse: least, latestFirstUse: most } = slot.use;
    if (most === 0) continue;
    const roll = least === most ? 0 : actor.dice.die(`${slot.facts.id}/first`).roll();
    slot.holdUntil(actor.arena.now + least + (most - least) * roll);
  }
};
