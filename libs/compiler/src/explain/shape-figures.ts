// Figures for what behaviors make of a part's level and shape. No formula can feed a shape, so it has no terms of its own.
import type { Shape } from '@quintain/combat';
import { PROJECTILE_COUNTS } from '@quintain/mechanics';
import { UNIT } from '@quintain/model';
import { factor, type PartSheet } from '../sheets/part-sheet';
import { atLeast, constant, figure, labeled, product, sum, ZERO, type Term } from '../terms/term';

/** Only where a row or a formula gives it: the heading has the skill's own level. */
export function levelFigures(part: PartSheet): Term[] {
  const { isImpact, draft, level } = part;
  return !isImpact && (draft.addedLevels !== 0 || level.operands[0]!.hasFormula) ? [level] : [];
}

/** What a use brings beyond one landing. */
export function useFigures({ isImpact, skill }: PartSheet): Term[] {
  const { pulses, charges, summon } = skill.definition;
  if (isImpact) return [];
  const figures = [
    pulses > 1 && figure('pulses', labeled(constant(pulses), 'landings in its time')),
    charges > 1 && figure('charges', constant(charges)),
    summon && figure('minions', labeled(constant(summon.count), summon.monster)),
    summon && figure('minionLimit', constant(summon.limit ?? summon.count)),
  ];
  return figures.filter((term) => typeof term === 'object');
}

/** Where the part reaches, by whichever of these fields its form has. */
export function shapeFigures(part: PartSheet, shape: Shape): Term[] {
  const { draft, plan } = part;
  const { radius, arc, profile } = plan.definition;
  const added = (name: string, base: number, addition: number, kind = name): Term =>
    figure(
      name,
      atLeast(ZERO, sum([constant(base), labeled(constant(addition), 'added', part.behaviorsOf(kind))])),
    );
  const figures: Term[] = [];
  if (typeof radius === 'number')
    figures.push(added('radius', radius / UNIT, draft.addedRadius / UNIT, 'areaRadius'));
  if (typeof arc === 'number') {
    const isFull = (draft.profile ?? profile) === 'full';
    const words = shape.mirrorsArc ? 'degrees ahead and again behind' : 'degrees';
    const degrees = labeled(constant(isFull ? 360 : arc), words, part.behaviorsOf('sweepProfile'));
    figures.push(figure('arc', isFull ? degrees : product([degrees, factor(draft.arcShare, 'by rule')])));
  }
  for (const name of PROJECTILE_COUNTS) {
    const base = plan.definition[name];
    if (typeof base === 'number' && (base !== 0 || draft.addedCounts[name] !== 0))
      figures.push(added(name, base, draft.addedCounts[name]));
  }
  return figures;
}
