// Formulas and names that are sound, but that nobody could have meant.
import { MAIN_LANE, mentionsIn, type Path } from '@quintain/model';
import type { KitPlan } from '../kit-plan';
import type { PartReach } from '../reach';
import { walk, type Term } from '../terms/term';
import type { Linker } from './linker';

function termsIn(root: Term): Term[] {
  const terms: Term[] = [];
  walk([root], (term) => terms.push(term));
  return terms;
}

/** As in `agility / 20`, for 1% from each 20. */
function lacksPercent(term: Term): boolean {
  const { operation, unit, isLive, low, operands } = term;
  if (operation !== 'formula' || unit !== 'share' || isLive || low <= 1) return false;
  return termsIn(operands[0]!).every((inner) => inner.unit !== 'share');
}

function chancesPastCertain({ part, procs }: PartReach): string[] {
  return [part.notes, ...procs.map(({ notes }) => notes)]
    .flatMap(({ figures }) => figures.map(({ term }) => term))
    .filter(({ label, isLive, low }) => (label === 'chance' || label === 'critChance') && !isLive && low >= 1)
    .flatMap((chance) => termsIn(chance).filter(lacksPercent))
    .map(
      ({ label, low }) =>
        `\`${label}\` makes a chance of ${Math.round(low * 100)}%, since 1 is 100% in a formula. If it counts percents, write \`(${label}) * 1%\`.`,
    );
}

/** A skill's `when` that looks for the skill's own status on the wrong actor. */
function statusesOnTheOther({ part: { skill, isImpact }, applications }: PartReach): string[] {
  return (isImpact ? [] : skill.listings).flatMap(mentionsIn).flatMap((mention) => {
    if (mention.kind !== 'name' || (mention.name !== 'stacks' && mention.name !== 'remains')) return [];
    const { of, name, id } = mention;
    const other = of === 'self' ? 'target' : 'self';
    const given = applications.filter(({ deed, row }) => deed.status === id && row === undefined);
    // A heal's target may be its user.
    const aimsAtAlly = skill.first.form.delivery.aim === 'ally';
    if (of === 'owner' || aimsAtAlly || given.length === 0 || given.some(({ deed }) => deed.to !== other))
      return [];
    const [reads, gets, prefix] = of === 'self' ? ['user', 'target', 'target.'] : ['target', 'user', ''];
    return `The \`when\` of ${skill.id} looks for ${id} on its ${reads}, but the skill gives that to its ${gets}. Write \`${prefix}${name}(${id})\`.`;
  });
}

function absentLanes({ procs }: PartReach, { lanes }: KitPlan): string[] {
  return procs.flatMap(({ row, deed }) => {
    if (row?.behavior.kind !== 'interrupt' || deed.to !== 'self') return [];
    const { lane = MAIN_LANE } = row.behavior as { lane?: string };
    return lanes.some(({ id }) => id === lane.toLowerCase())
      ? []
      : `${row.source.id} interrupts the lane ${lane}, which none of these skills is in.`;
  });
}

function unreadCritChance({ part }: PartReach): string[] {
  const { critChance, tables = [] } = part.plan.definition;
  if (critChance === 0 || tables.length === 0 || !part.plan.hits || !part.draft.canCrit) return [];
  const isRead = part.notes.terms.flatMap(termsIn).some(({ label }) => label === 'critChance');
  const advice = 'Give one of them a row such as { name: crit, chance: critChance }.';
  return isRead ? [] : [`${part.skill.id} rolls tables, and no row reads its \`critChance\`. ${advice}`];
}

function stacksOfOne({ part, applications }: PartReach): string[] {
  return applications.flatMap(({ deed: { amount = 1 }, status, row }) => {
    const { id } = status!.facts;
    const { stacking = 'refresh' } = status!.definition;
    if (amount === 1 || (stacking !== 'refresh' && stacking !== 'strongest')) return [];
    const advice = 'Give it stacking: stack, or stacking: independent.';
    return `${row?.source.id ?? part.skill.id} applies several \`stacks\` of ${id}, which never stacks. ${advice}`;
  });
}

export function checkSlips(linker: Linker, path: Path, reach: PartReach, kit: KitPlan): void {
  for (const message of [
    ...chancesPastCertain(reach),
    ...absentLanes(reach, kit),
    ...statusesOnTheOther(reach),
    ...unreadCritChance(reach),
    ...stacksOfOne(reach),
  ])
    linker.report('no-effect', path, message);
}
