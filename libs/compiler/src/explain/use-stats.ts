import type { UseFacts } from '@quintain/combat';
import { RESOURCES, SECOND, share, WHOLE, type Knobs } from '@quintain/model';
import { innateSpeed } from '../facts/use-facts';
import { statValue } from '../fold';
import type { MatchedPart } from '../matching';
import type { Row } from '../rows';
import {
  atLeast,
  held,
  number,
  percent,
  rowsOf,
  statFormula,
  sum,
  times,
  working,
  type Working,
} from './formula';

/** The speed, time, cooldown and costs of the skill whose first part this is. */
export function useStats(first: MatchedPart, use: UseFacts, knobs: Knobs, weapon: readonly Row[]): Working[] {
  const { skill, modifiers, rows, plan } = first;
  const { time, cooldown } = skill.definition;
  const stats: Working[] = [];

  const innate = innateSpeed(skill, rows);
  const speed = share(statValue(modifiers, 'speed', WHOLE)) * innate;
  const verbSpeed = share(plan.verb.speed);
  const weaponSpeed = verbSpeed === 0 ? 1 : innate / verbSpeed;
  const speedRows = [...rowsOf(modifiers, 'speed'), ...(weaponSpeed === 1 ? [] : weapon)];
  if (speed !== 1 || speedRows.length > 0) {
    const formula =
      statFormula(modifiers, 'speed', WHOLE) + times(verbSpeed, 'verb') + times(weaponSpeed, 'weapon');
    stats.push(working('speed', 'share', speed, formula, speedRows));
  }

  const divided = `${held('cooldown', time)}${speed === 1 ? '' : ` ÷ ${percent(speed)} speed`}`;
  const shortest = `${held('cooldown', knobs.minUseTime)} minUseTime`;
  stats.push(
    working(
      'time',
      'seconds',
      use.time / SECOND,
      atLeast(shortest, time / speed < knobs.minUseTime, divided),
    ),
  );

  const cooldownRows = rowsOf(modifiers, 'cooldown');
  if (cooldown > 0 || cooldownRows.some(({ operation }) => operation === 'flat')) {
    stats.push(
      working(
        'cooldown',
        'seconds',
        use.cooldown / SECOND,
        statFormula(modifiers, 'cooldown', cooldown),
        cooldownRows,
      ),
    );
  }
  return [...stats, ...costs(first, use)];
}

function costs({ skill, modifiers, rows, plan }: MatchedPart, use: UseFacts): Working[] {
  return RESOURCES.flatMap((resource) => {
    const base = skill.definition.cost?.[resource];
    const paid = use[`${resource}Cost`];
    if (base === undefined && paid === 0) return [];
    const verb = resource === 'stamina' ? share(plan.verb.stamina) : 1;
    const own = base === undefined ? '' : statFormula(modifiers, 'cost', base) + times(verb, 'verb');
    // Rules act last, and on the result.
    const moved = paid - (base === undefined ? 0 : statValue(modifiers, 'cost', base) * verb);
    const rules = moved === 0 ? [] : rows.rules.filter(({ mechanic }) => 'adjustUse' in mechanic);
    const formula = sum(own, rules.length > 0 ? `${number(moved)} by rule` : '');
    return working(['cost', resource], 'number', paid, formula, [
      ...(own ? rowsOf(modifiers, 'cost') : []),
      ...rules,
    ]);
  });
}
