import type { ActorFacts, FightFacts } from '@quintain/combat';
import type { MonsterPlan, RivalPlan, Scenario } from '@quintain/model';
import { buildFacts, monsterFacts } from './controllers';
import { Definitions } from './definitions';
import { KitCompiler } from './kit-compiler';
import { KitPlan, type KitInput } from './kit-plan';
import { bearingsOfReads } from './rival-order';

const isMonster = (plan: MonsterPlan | RivalPlan): plan is MonsterPlan => 'archetype' in plan;

/** Turns a scenario into the facts of a fight. A fight on them sees `equip` and `unequip` from its next run. */
export class ScenarioCompiler {
  readonly members: readonly KitCompiler[];
  readonly facts: FightFacts;

  constructor(scenario: Scenario) {
    const { party, monsters } = scenario;
    const written = [...party, ...monsters].flatMap(({ stats, skills, sources }) => [
      stats,
      skills,
      ...sources,
    ]);
    const bearings = monsters.every(isMonster) ? null : bearingsOfReads(scenario);
    const definitions = new Definitions(scenario, written, bearings);
    const { knobs, ruleset } = definitions;
    const compile = (input: KitInput): KitCompiler => new KitCompiler(new KitPlan(input, definitions));
    const compileEnemy = (plan: MonsterPlan | RivalPlan): ActorFacts =>
      isMonster(plan)
        ? monsterFacts(plan, compile({ ...plan, isImmortal: plan.stats.life === undefined }), definitions)
        : buildFacts(plan.id, plan, compile(plan));
    this.members = party.map(compile);
    this.facts = {
      stepTime: knobs.stepTime,
      pollTime: knobs.pollTime,
      minUseTime: knobs.minUseTime,
      beginsAtEnd: knobs.beginsAtEnd,
      damageTypes: ruleset.damageTypes,
      resources: ruleset.resources.map((id) => {
        const { every = 0, delay = 0, absorbs = false } = definitions.resources.get(id) ?? {};
        return { id, every, delay, absorbs };
      }),
      statuses: definitions.statusList.map(({ facts }) => facts),
      readsWouldDeal: definitions.reads('wouldDeal'),
      party: party.map((plan, index) => ({ actor: buildFacts('', plan, this.members[index]!), at: plan.at })),
      monsters: monsters.map(compileEnemy),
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
