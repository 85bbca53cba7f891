import type { PartFacts } from '@quintain/combat';
import { STAT_NAMES, type Stat } from '@quintain/model';
import { Domain, type RowStore } from './domain';
import { ASPECT_BUILDERS, buildAspect, joinAspects, type Aspects, type PartOwner } from './facts/part-facts';
import type { SkillPlan } from './part-plan';
import { ActiveRows, type Row } from './rows';

const OF_DAMAGE: readonly Stat[] = ['damage', 'penetration'];
/** All the rest, so that no new stat's rows go unread. */
const OF_ODDS = STAT_NAMES.filter((stat) => stat !== 'duration' && !OF_DAMAGE.includes(stat));
/** The stats that damage over time takes from the part that applies it. */
const READ_BY_DOTS: readonly Stat[] = ['damage', 'critMultiplier'];

/**
 * The domain of a skill's parts, and then those of the aspects that it joins. Many stacking statuses make more
 * sets than can be remembered, but each aspect is touched by only a few of them.
 */
export function partDomains(
  skill: SkillPlan,
  owner: PartOwner & RowStore,
  reads: (row: Row) => boolean,
  payloads: readonly string[],
): [Domain<PartFacts>, ...Pick<Domain<unknown>, 'noteChange'>[]] {
  const aspect = <Name extends keyof Aspects>(name: Name, stats: readonly Stat[]): Domain<Aspects[Name][]> =>
    new Domain(
      owner,
      (row) => reads(row) && (row.kind !== 'modifier' || stats.includes(row.stat)),
      (rows, stacks) => buildAspect(ASPECT_BUILDERS[name], skill, new ActiveRows(rows, stacks), owner),
    );
  const applied = [...payloads, ...skill.parts.flatMap(({ applies }) => applies.map(({ status }) => status))];
  const appliesDots = applied.some((id) => owner.definitions.statuses.get(id)!.kind.scalesWithDamage);
  const damage = aspect('damage', OF_DAMAGE);
  const odds = aspect('odds', OF_ODDS);
  const effects = aspect('effects', appliesDots ? ['duration', ...READ_BY_DOTS] : ['duration']);

  const join = (stacks: Int32Array, part: number, impact: PartFacts | null): PartFacts =>
    joinAspects(damage.get(stacks)[part]!, odds.get(stacks)[part]!, effects.get(stacks)[part]!, impact);
  const joinAll = (_rows: readonly Row[], stacks: Int32Array): PartFacts =>
    join(stacks, 0, skill.impact ? join(stacks, 1, null) : null);
  const whole = new Domain(owner, reads, joinAll, true);
  return [whole, damage, odds, effects];
}
