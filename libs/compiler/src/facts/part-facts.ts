import { Shape, type DamageComponent, type PartFacts, type TriggerFacts } from '@quintain/combat';
import type { Trigger } from '@quintain/mechanics';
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
  triggerRow(trigger: Trigger): number;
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
  for (const { row, cooldown } of part.draft.triggers) {
    if (!part.meets(row.on)) continue;
    const skillSlot = owner.slotOf(row.skill);
    triggers.push({
      row: owner.triggerRow(row),
      skillSlot,
      on: OCCASION_BITS[row.on],
      chance: share(row.chance),
      cooldown,
    });
  }
  return triggers;
}

function partFacts(
  part: MatchedPart,
  owner: PartOwner,
  byLevel: number,
  impact: PartFacts | null,
): PartFacts {
  const { plan, draft, modifiers, tags } = part;
  const { knobs, statuses } = owner.definitions;
  const shape = new Shape();
  plan.form.shape(shape, plan.definition, draft, knobs);
  const damage = damageComponents(part, byLevel);
  const triggers = triggerFacts(part, owner);
  // Pushed, not mapped: every list of facts must have the same kind of elements for V8.
  const applications = [];
  for (const application of part.applications) {
    applications.push(buildApplication(part, application, statuses.get(application.status)!, byLevel, knobs));
  }
  const critChance = Math.min(1, share(statValue(modifiers, 'critChance', baseCritChance(part))));
  return {
    shape,
    damage,
    fixed: damage.every(({ span }) => span === 0) && applications.every(({ span }) => span === 0),
    alwaysHits: !draft.canMiss || !tags.own.has('attack'),
    melee: tags.own.has('melee'),
    accuracy: statValue(modifiers, 'accuracy', baseOf(owner.stats, 'accuracy')) * share(plan.verb.accuracy),
    critChance: draft.canCrit ? critChance : 0,
    critMultiplier: share(statValue(modifiers, 'critMultiplier', knobs.critMultiplier)),
    leech: share(statValue(modifiers, 'leech', 0)),
    push: plan.definition.push,
    applications,
    triggers,
    occasions:
      applications.reduce((bits, { on }) => bits | on, 0) | triggers.reduce((bits, { on }) => bits | on, 0),
    impact,
  };
}

export function buildParts(skill: SkillPlan, rows: ActiveRows, owner: PartOwner): PartFacts {
  const { knobs } = owner.definitions;
  const first = new MatchedPart(skill, skill.first, rows, knobs);
  const byLevel = levelMultiplier(skill.definition, effectiveLevel(first));
  const impact =
    skill.impact && partFacts(new MatchedPart(skill, skill.impact, rows, knobs), owner, byLevel, null);
  return partFacts(first, owner, byLevel, impact ?? null);
}
