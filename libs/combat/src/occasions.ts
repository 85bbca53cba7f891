// What a use, a hit, a crit or a kill sets off.
import type { Actor } from './actor';
import { TO_SELF, TO_TARGET, type PartFacts } from './facts';
import type { PartState } from './part-state';
import { applyStatus } from './stacking';
import type { Use } from './use';

export const applyOn = (occasions: number, use: Use, state: PartState, enemy: Actor | null): void => {
  for (let outlet = state.firstOutlet; outlet !== null; outlet = outlet.next) {
    const { application, line } = outlet;
    if ((application.on & occasions) === 0) continue;
    if (application.chance < 1 && outlet.chances.next() >= application.chance) continue;

    const user = use.user;
    const strength = (application.low + application.span * use.roll) * (application.readsHit ? use.scale : 1);
    user.arena.strength = use.crit ? strength * application.critMultiplier : strength;
    if (application.to === TO_TARGET) {
      if (enemy !== null) applyStatus(enemy, application, line);
    } else if (application.to === TO_SELF) {
      applyStatus(use.self, application, line);
    } else {
      // A copy, since a payment on replacing a status can kill.
      for (const ally of user.side.living.slice()) applyStatus(ally, application, line);
    }
  }
};

/** Queues the skills that go off once the current landing is over. */
export const armTriggers = (occasions: number, use: Use, part: PartFacts, enemy: Actor | null): void => {
  if (use.triggered) return;
  const user = use.user;
  const arena = user.arena;
  for (const trigger of part.triggers) {
    if ((trigger.on & occasions) === 0 || user.triggerReadyAt[trigger.row]! > arena.instantEnd) continue;
    if (trigger.chance < 1 && user.triggerStreams[trigger.row]!.next() >= trigger.chance) continue;
    user.triggerReadyAt[trigger.row] = arena.now + trigger.cooldown;
    arena.triggeredSlots[arena.triggered] = user.slots[trigger.skillSlot]!;
    arena.triggeredTargets[arena.triggered++] = enemy;
  }
};
