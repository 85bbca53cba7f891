import { OddsFacts, Shape, type DamageComponent, type PartFacts, type TriggerFacts } from '@quintain/combat';
import { DAMAGE_TYPES, PHYSICAL, share, type BaseStats } from '@quintain/model';
import type { Definitions } from '../definitions';
import { statValue } from '../fold';
import { MatchedPart } from '../matching';
import type { SkillPlan } from '../part-plan';
import type { ActiveRows } from '../rows';
import { baseOf } from './actor-facts';
import { buildApplication, OCCASION_BITS } from './application-facts';
import { effectiveLevel, levelMultiplier, scaledDamage, sumOfTypes } from './damage';

/** What a part's facts need of the actor that has it. */
export interface PartOwner {
  readonly definitions: Definitions;
  readonly stats: BaseStats;
  triggerRow(row: object): number;
  slotOf(skill: string): number;
}

export function baseCritChance({ plan, rows }: MatchedPart): number {
  const { critChance, weaponDamage } = plan.definition;
  return critChance + (weaponDamage > 0 ? (rows.weapon?.critChance ?? 0) : 0);
}

function damageComponents(part: MatchedPart, byLevel: number): DamageComponent[] {
  const portions = scaledDamage(part, part.modifiers, byLevel);
  const components: DamageComponent[] = [];
  for (let type = 0; type < DAMAGE_TYPES.length; type++) {
    const { low, high } = sumOfTypes(portions, 1 << type);
    if (high === 0) continue;
    components.push({
      type,
      resistIndex: type === PHYSICAL ? part.plan.physicalResist : type,
      low,
      span: high - low,
      penetration: share(statValue(part.modifiers, 'penetration', 0, 1 << type)),
    });
  }
  return components;
}

function triggerFacts(part: MatchedPart, owner: PartOwner): TriggerFacts[] {
  const triggers: TriggerFacts[] = [];
  for (const { row, skill, on, chance, cooldown } of part.draft.triggers) {
    if (!part.meets(on)) continue;
    const skillSlot = owner.slotOf(skill);
    triggers.push({
      row: owner.triggerRow(row),
      skillSlot,
      on: OCCASION_BITS[on],
      chance: share(chance),
      cooldown,
    });
  }
  return triggers;
}

/** The aspects of a part's facts that different stats feed. */
export interface Aspects {
  damage: PartFacts['damage'];
  odds: OddsFacts;
  effects: Pick<
    PartFacts,
    'shape' | 'melee' | 'push' | 'applications' | 'triggers' | 'occasions' | 'triggerOccasions'
  > & {
    readonly fixed: boolean;
  };
}

type AspectBuilder<Aspect> = (part: MatchedPart, byLevel: number, owner: PartOwner) => Aspect;

const buildOdds: AspectBuilder<Aspects['odds']> = (part, _byLevel, owner) => {
  const { plan, draft, modifiers, tags } = part;
  const critChance = Math.min(1, share(statValue(modifiers, 'critChance', baseCritChance(part))));
  const odds = new OddsFacts();
  odds.alwaysHits = !draft.canMiss || !tags.own.has('attack');
  odds.accuracy =
    statValue(modifiers, 'accuracy', baseOf(owner.stats, 'accuracy')) * share(plan.verb.accuracy);
  odds.critChance = draft.canCrit ? critChance : 0;
  odds.critMultiplier = share(statValue(modifiers, 'critMultiplier', owner.definitions.knobs.critMultiplier));
  odds.leech = share(statValue(modifiers, 'leech', 0));
  return odds;
};

function occasionsOf(goingOff: readonly { readonly on: number }[]): number {
  return goingOff.reduce((bits, { on }) => bits | on, 0);
}

const buildEffects: AspectBuilder<Aspects['effects']> = (part, byLevel, owner) => {
  const { plan, draft, tags } = part;
  const { knobs, statuses } = owner.definitions;
  const shape = new Shape();
  plan.form.shape(shape, plan.definition, draft, knobs);
  const triggers = triggerFacts(part, owner);
  // Pushed, not mapped: every list of facts must have the same kind of elements for V8.
  const applications = [];
  for (const application of part.applications) {
    applications.push(buildApplication(part, application, statuses.get(application.status)!, byLevel, knobs));
  }
  return {
    shape,
    melee: tags.own.has('melee'),
    push: plan.definition.push,
    applications,
    triggers,
    occasions: occasionsOf([...applications, ...triggers]),
    triggerOccasions: occasionsOf(triggers),
    fixed: applications.every(({ span }) => span === 0),
  };
};

export const ASPECT_BUILDERS: { readonly [Name in keyof Aspects]: AspectBuilder<Aspects[Name]> } = {
  damage: damageComponents,
  odds: buildOdds,
  effects: buildEffects,
};

/** One aspect of the skill's first part, and then of its impact if it has one. */
export function buildAspect<Aspect>(
  build: AspectBuilder<Aspect>,
  skill: SkillPlan,
  rows: ActiveRows,
  owner: PartOwner,
): Aspect[] {
  const parts = skill.parts.map((plan) => new MatchedPart(skill, plan, rows, owner.definitions.knobs));
  const byLevel = levelMultiplier(skill.definition, effectiveLevel(parts[0]!));
  return parts.map((part) => build(part, byLevel, owner));
}

export function joinAspects(
  damage: Aspects['damage'],
  odds: Aspects['odds'],
  effects: Aspects['effects'],
  impact: PartFacts | null,
): PartFacts {
  return {
    shape: effects.shape,
    damage,
    fixed: effects.fixed && damage.every(({ span }) => span === 0),
    odds,
    melee: effects.melee,
    push: effects.push,
    applications: effects.applications,
    triggers: effects.triggers,
    occasions: effects.occasions,
    triggerOccasions: effects.triggerOccasions,
    impact,
  };
}
