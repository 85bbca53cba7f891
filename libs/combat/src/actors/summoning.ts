import type { Cast } from '../actions/cast';
import { costOfSearch } from '../budget';
import type { Actor } from './actor';
import { STATUSES } from './changes';
import { admit, dismissMinion, enter } from './presence';

/** Brings the skill's minions to where its user stands. Past the limit, the oldest make room. */
export const summon = (cast: Cast): void => {
  const { user, slot, part } = cast;
  const { arena } = user;
  // A minion has no room for minions of its own.
  if (slot.facts.summons === null) return;
  const lifetime = part.lifetime!;
  lifetime.live?.update(user, cast.target, cast);
  const leavesAt = arena.now + Math.max(1, lifetime.value);
  const { count, limit } = slot.facts.summons;
  for (let summoned = Math.min(count, limit); summoned > 0; summoned--) {
    const minion = makeRoom(slot.minions);
    admit(minion);
    minion.auras.copyOwnersStacks();
    enter(minion, user.x, user.y);
    arena.minionTimers.set(minion, leavesAt);
    user.minionCount++;
    const lists =
      slot.minions.length + user.side.livingSet.size + minion.stacks.length + minion.threat.length;
    arena.spend(minion.slots.length + 1 + costOfSearch(lists));
  }
  user.announce(STATUSES);
};

/** The list has the oldest first, and the one that is to come is moved to its end. */
const makeRoom = (minions: Actor[]): Actor => {
  const free = minions.findIndex((minion) => minion.absent);
  const [minion] = minions.splice(Math.max(0, free), 1) as [Actor];
  if (minion.alive) dismissMinion(minion);
  minions.push(minion);
  return minion;
};
