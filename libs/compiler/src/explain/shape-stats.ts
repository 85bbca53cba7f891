import type { Shape } from '@quintain/combat';
import { PROJECTILE_COUNTS } from '@quintain/mechanics';
import { UNIT } from '@quintain/model';
import { effectiveLevel } from '../facts/damage';
import type { MatchedPart } from '../matching';
import type { Row } from '../rows';
import { atLeast, number, sum, times, working, type Working } from './formula';

function behaviorsOf({ rows }: MatchedPart, kind: string): Row[] {
  return rows.behaviors.filter(({ behavior }) => behavior.kind === kind);
}

function added(base: number, addition: number, floor = 0): string {
  const total = sum(number(base), addition === 0 ? '' : `${number(addition)} added`);
  return atLeast(number(floor), base + addition < floor, total);
}

/** Only where a row changes it: the heading gives the skill's own level. */
export function levelStats(first: MatchedPart): Working[] {
  const { addedLevels } = first.draft;
  if (addedLevels === 0) return [];
  const formula = added(first.skill.level, addedLevels, 1);
  return [working('level', 'number', effectiveLevel(first), formula, behaviorsOf(first, 'level'))];
}

/** Where the part reaches, by whichever of these fields its form has. */
export function shapeStats(part: MatchedPart, shape: Shape): Working[] {
  const { draft, plan } = part;
  const { radius, arc, profile } = plan.definition;
  const stats: Working[] = [];
  if (typeof radius === 'number') {
    const formula = added(radius / UNIT, draft.addedRadius / UNIT);
    stats.push(working('radius', 'number', shape.radius / UNIT, formula, behaviorsOf(part, 'areaRadius')));
  }
  if (typeof arc === 'number') {
    const degrees = Math.round((Math.acos(shape.halfArcCosine) * 360_000) / Math.PI) / 1000;
    const isFull = (draft.profile ?? profile) === 'full';
    const formula = isFull ? '360 degrees' : `${number(arc)} degrees${times(draft.arcShare, 'by rule')}`;
    const both = shape.mirrorsArc ? ' ahead and again behind' : '';
    stats.push(working('arc', 'number', degrees, formula + both, behaviorsOf(part, 'sweepProfile')));
  }
  for (const name of PROJECTILE_COUNTS) {
    const base = plan.definition[name];
    if (typeof base !== 'number' || (base === 0 && draft.addedCounts[name] === 0)) continue;
    stats.push(
      working(name, 'number', shape[name], added(base, draft.addedCounts[name]), behaviorsOf(part, name)),
    );
  }
  return stats;
}
