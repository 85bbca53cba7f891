import { UseFacts } from '@quintain/combat';
import { share, WHOLE, type Knobs, type Resource } from '@quintain/model';
import { statValue } from '../fold';
import { matching, tagSet } from '../matching';
import type { SkillPlan } from '../part-plan';
import type { ActiveRows } from '../rows';

/** What the skill's verb and weapon multiply its speed by. */
export function innateSpeed(skill: SkillPlan, { weapon }: ActiveRows): number {
  const wields = weapon !== undefined && skill.parts.some((part) => part.definition.weaponDamage > 0);
  return share(skill.first.verb.speed) * (wields ? share(weapon.speed) : 1);
}

export function buildUse(skill: SkillPlan, rows: ActiveRows, knobs: Knobs): UseFacts {
  const { definition, first } = skill;
  const modifiers = matching(rows.modifiers, tagSet(first.tags(rows.weapon), []));
  const speed = share(statValue(modifiers, 'speed', WHOLE)) * innateSpeed(skill, rows);
  const cost = (resource: Resource): number => {
    const base = definition.cost?.[resource];
    return base === undefined ? 0 : statValue(modifiers, 'cost', base);
  };
  const use = new UseFacts();
  use.time = speed === 0 ? Infinity : Math.max(knobs.minUseTime, definition.time / speed);
  use.cooldown = statValue(modifiers, 'cooldown', definition.cooldown);
  use.lifeCost = cost('life');
  use.manaCost = cost('mana');
  use.staminaCost = cost('stamina') * share(first.verb.stamina);
  use.damageTakenWhileUsing = 1;
  for (const { mechanic } of rows.rules) mechanic.adjustUse?.(use, definition, knobs);
  use.isDemanding = use.lifeCost + use.manaCost + use.staminaCost > 0 || use.time === Infinity;
  return use;
}
