import { compareText, SECOND, type FightUsage } from '@quintain/model';
import type { Actor } from '../actors/actor';
import type { Arena } from '../arena';

function landingsOf(actor: Actor, member: Actor): FightUsage['skills'] {
  const minion = actor === member ? null : actor.facts.id;
  return actor.slots
    .slice(0, actor.kit.listedSkills)
    .map(({ facts, landings }) => ({ member: member.index, minion, skill: facts.id, landings }))
    .toSorted((one, other) => compareText(one.skill, other.skill));
}

/** Whether a pool that does not regenerate has been spent from and never waited for, since the usage was last taken. */
export function mayRunDry(party: readonly Actor[]): boolean {
  return party.some(({ pools }) =>
    pools.some((pool) => pool.spent > 0 && !pool.wasAwaited && !pool.regenerates),
  );
}

/** Takes the sums that every result needs for its warnings. They cost a fight nothing but their counting. */
export function takeUsage({ meters, facts }: Arena, party: readonly Actor[]): FightUsage {
  const usage = {
    skills: party.flatMap((member) =>
      [member, ...member.slots.flatMap(({ minions, landings }) => (landings > 0 ? minions : []))].flatMap(
        (actor) => landingsOf(actor, member),
      ),
    ),
    resources: party.flatMap(({ index, pools }) =>
      pools
        .filter(({ spent, starvedMicroseconds }) => spent > 0 || starvedMicroseconds > 0)
        .map(({ resource, spent, starvedMicroseconds }) => ({
          member: index,
          resource: resource.id,
          spent,
          starvedSeconds: starvedMicroseconds / SECOND,
        })),
    ),
    stackLimits: facts.statuses
      .map(({ id, maxStacks, index }) => ({
        status: id,
        limit: maxStacks,
        count: meters.stackLimits[index]!,
      }))
      .filter(({ count }) => count > 0),
  };
  meters.stackLimits.fill(0);
  for (const { slots, pools } of party) {
    const ofMinions = slots.flatMap(({ minions }) => minions).flatMap((minion) => minion.slots);
    for (const slot of [...slots, ...ofMinions]) slot.landings = 0;
    for (const pool of pools) {
      pool.spent = pool.starvedMicroseconds = 0;
      pool.wasAwaited = false;
    }
  }
  return usage;
}
