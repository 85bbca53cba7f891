// The controller of a build, in the party or as a rival.
import type { Microseconds } from '@quintain/model';
import { nearestOfHighestPriority, targetOf } from '../actors/targeting';
import { DECISIONS } from '../clock/moments';
import type { Controller } from '../facts';
import { aimOf } from './aiming';
import { approachOrWait, chooseEntry, followList } from './decisions';
import { FREE, type Lane } from './lane';
import { obstacleTo, USABLE } from './obstacles';
import { startUse } from './starting';

/** What it has found is started only after its latency, and then only if it still can be. */
function decideSlowly(lane: Lane, least: Microseconds, most: Microseconds): void {
  const { actor, intent } = lane;
  const target = targetOf(actor);
  lane.intent = null;
  if (intent !== null && obstacleTo(intent, aimOf(intent, target)) === USABLE) return startUse(intent);
  lane.intent = chooseEntry(lane, target);
  if (lane.intent === null) return approachOrWait(lane, target);
  const latency = least === most ? least : least + (most - least) * actor.dice.die('/latency').roll();
  lane.schedule(FREE, actor.arena.now + latency, DECISIONS);
}

export function playerController(leastLatency: Microseconds, mostLatency: Microseconds): Controller {
  return {
    chooseTarget: nearestOfHighestPriority,
    keepsTarget: true,
    decide: mostLatency === 0 ? followList : (lane) => decideSlowly(lane, leastLatency, mostLatency),
    aim: null,
  };
}
