// Who plays each kit.
import { playerController, type ActorFacts, type KitFacts } from '@quintain/combat';
import { ARCHETYPES } from '@quintain/mechanics';
import { share, WHOLE, type BuildPlan, type MinionPlan } from '@quintain/model';
import type { Definitions } from './definitions';

export function monsterFacts(plan: MinionPlan, kit: KitFacts, { knobs, statuses }: Definitions): ActorFacts {
  const { hits, ticks, healing } = plan.threat;
  return {
    id: plan.id,
    isBuild: false,
    kit,
    controller: ARCHETYPES.get(plan.archetype)!.controller(knobs),
    iq: share(plan.iq),
    immune: plan.immune.flatMap((status) => statuses.get(status)?.facts ?? []),
    aggro: plan.aggro ?? Infinity,
    threat: { hits: share(hits), ticks: share(ticks), healing: share(healing) },
  };
}

export function buildFacts(id: string, { player }: BuildPlan, kit: KitFacts): ActorFacts {
  const { latency = 0, mistakes = 0 } = player ?? {};
  const [least, most] = typeof latency === 'number' ? [latency, latency] : latency;
  return {
    id,
    isBuild: true,
    kit,
    controller: playerController(least, most),
    iq: share(WHOLE - mistakes),
    immune: [],
    aggro: Infinity,
    threat: null,
  };
}
