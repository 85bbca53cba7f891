// A landing is a use taking effect: its procs go off, its form delivers it, and it consumes its stacks.
import type { Actor } from '../actors/actor';
import { targetOf } from '../actors/targeting';
import { apart } from '../apart';
import type { Arena } from '../arena';
import { removeStacks } from '../auras/lifetime';
import { DECISIONS, LANDINGS } from '../clock/moments';
import { ON_DEATH, ON_START, ON_USE } from '../facts';
import type { QueuedProc } from '../procs/proc-queue';
import { runProcs } from '../procs/procs';
import { patientAtLanding, patientOf } from './aiming';
import type { Cast } from './cast';
import { interruptLane } from './interrupts';
import { FREE, USING, type Lane } from './lane';
import { firstFailing } from './obstacles';
import type { SkillSlot } from './skill-slot';
import { delayFirstUses, payLate } from './starting';

export const finishUse = (lane: Lane): void => {
  const { slot } = lane.using!;
  if (slot.isElaborate) return landPulse(lane, slot);
  const { actor } = lane;
  lane.activity = FREE;
  lane.due += DECISIONS - LANDINGS;
  if (lane.guards) lane.lowerGuard();
  const target = targetOf(actor);
  slot.refresh();
  if (!slot.reaches(target)) return waste(slot);
  actor.side.counts.uses++;
  land(slot, target, false);
};

const waste = (slot: SkillSlot): void => {
  slot.user.side.counts.wasted++;
  slot.user.arena.recorder?.cancel('wasted', slot);
};

/** One landing of a use that is not plain. The lane moves on first, since the landing may interrupt it. */
const landPulse = apart((lane: Lane, slot: SkillSlot): void => {
  const { actor, victim } = lane;
  const { pulses, paysAtEnd } = slot.facts.timing;
  const isFirst = lane.pulsesLeft === pulses;
  if (--lane.pulsesLeft > 0) {
    lane.schedule(USING, lane.at + lane.pulseTime, LANDINGS);
  } else {
    lane.lowerGuard();
    lane.release();
    if (lane !== actor.main && slot.readyAt > lane.at) lane.waitOutCooldowns();
  }
  const keepsVictim = victim !== null && victim.alive && !victim.side.untargetable;
  const target =
    slot.facts.delivery.aim === 'ally' ? patientAtLanding(lane) : keepsVictim ? victim : targetOf(actor);
  slot.refresh();
  const lands = slot.reaches(target) && (!paysAtEnd || !isFirst || payLate(slot));
  if (lands) {
    if (isFirst) actor.side.counts.uses++;
    land(slot, target, false);
  } else if (isFirst) {
    waste(slot);
  }
  if (lane.activity === USING && (!lands || stopsChannel(slot, target))) interruptLane(lane);
});

const stopsChannel = (slot: SkillSlot, target: Actor | null): boolean => {
  slot.refresh();
  const { stopWhen } = slot.use;
  return slot.isBarred || (stopWhen !== null && firstFailing(stopWhen, slot.user, target) < 0);
};

/** Runs what the turn has queued, and whatever that queues in its turn. */
export const runQueuedProcs = (arena: Arena): void => {
  const { procQueue } = arena;
  for (let index = 0; index < procQueue.length; index++) {
    const queued = procQueue.at(index);
    arena.spend(1);
    if (queued.cast === null) landTriggered(queued);
    else raiseEvent(queued, queued.cast);
  }
  procQueue.length = 0;
};

const raiseEvent = ({ state, part, events, target }: QueuedProc, cast: Cast): void => {
  const { user } = cast;
  const starts = events === ON_START;
  if (!starts || user.alive) runProcs(state.joinedTo(part), events, cast, starts ? targetOf(user) : target);
  if (starts) delayFirstUses(user);
  cast.letGo();
};

const landTriggered = ({ state: { slot }, target: aimed, events }: QueuedProc): void => {
  const { user, facts } = slot;
  if (user.absent && (events & ON_DEATH) === 0) return;
  const { aim } = facts.delivery;
  // The target of a heal's event is an ally, and that of a kill's is a corpse.
  const isFit = aimed !== null && aimed.side !== user.side && (aimed.alive || aim === 'place');
  const target = aim === 'ally' ? patientOf(slot) : isFit ? aimed : targetOf(user);
  if (slot.needsTarget && (target === null || target.side.untargetable)) return;
  slot.refresh();
  if (!slot.use.lacksWeapon) land(slot, target, true);
};

const land = (slot: SkillSlot, target: Actor | null, triggered: boolean): void => {
  const { user, facts } = slot;
  const { delivery, consumes } = facts;
  const cast = slot.idleCast();
  cast.begin(target, triggered);
  slot.landings++;
  // Held, so that what the landing queues for this skill takes another cast.
  cast.holds++;
  if (slot.hasPrelude) prepare(cast);
  const { part } = slot;
  cast.part = part;
  if (part.impact !== null) cast.impactClaims.clear();
  delivery.deliver?.(cast);

  if (consumes !== null) {
    const holder = consumes.fromTarget ? cast.target : user;
    if (holder !== null) removeStacks(holder, consumes.status, consumes.count, user);
  }
  cast.letGo();
};

/** What comes between a landing and its delivery. */
const prepare = (cast: Cast): void => {
  const { user, slot } = cast;
  user.controller?.aim?.(cast);
  user.arena.recorder?.land(cast);
  if ((slot.part.events & ON_USE) === 0) return;
  cast.clearHit();
  runProcs(slot.currentState(), ON_USE, cast, cast.target);
  slot.refresh();
};
