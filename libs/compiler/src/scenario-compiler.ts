import type { FightFacts, MonsterFacts } from '@quintain/combat';
import { ARCHETYPES } from '@quintain/mechanics';
import { share, WHOLE, type MonsterPlan, type Scenario } from '@quintain/model';
import { ActorCompiler } from './actor-compiler';
import { Definitions } from './definitions';
import { plainApplication } from './facts/application-facts';

function compileMonster(plan: MonsterPlan, definitions: Definitions): MonsterFacts {
  const { hits, ticks, healing } = plan.threat;
  return {
    id: plan.id,
    actor: new ActorCompiler(plan, definitions, plan.stats.life === undefined),
    tactics: ARCHETYPES.get(plan.archetype)!.tactics(definitions.knobs),
    immune: plan.immune.flatMap((status) => definitions.statuses.get(status)?.facts ?? []),
    iq: share(plan.iq),
    aggro: plan.aggro ?? Infinity,
    threat: { hits: share(hits), ticks: share(ticks), healing: share(healing) },
  };
}

/** Turns a scenario into the facts of a fight. A fight on them sees `equip` and `unequip` from its next run. */
export class ScenarioCompiler {
  readonly members: readonly ActorCompiler[];
  readonly facts: FightFacts;

  constructor(scenario: Scenario) {
    const definitions = new Definitions(scenario);
    const { knobs, statuses } = definitions;
    this.members = scenario.party.map((plan) => new ActorCompiler(plan, definitions));
    this.facts = {
      stepTime: knobs.stepTime,
      statuses: definitions.statusList.map(({ facts }) => facts),
      party: scenario.party.map(({ at, startsWith }, index) => ({
        actor: this.members[index]!,
        at,
        startsWith: startsWith.map((id) =>
          plainApplication(statuses.get(id)!, { chance: WHOLE, to: 'self', on: 'use' }),
        ),
      })),
      monsters: scenario.monsters.map((plan) => compileMonster(plan, definitions)),
      encounter: scenario.encounter,
    };
  }

  equip(member: number, source: string): void {
    this.members[member]!.equip(source);
  }

  unequip(member: number, source: string): void {
    this.members[member]!.unequip(source);
  }
}
