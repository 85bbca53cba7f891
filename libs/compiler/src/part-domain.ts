import type { PartFacts } from '@quintain/combat';
import type { Stat } from '@quintain/model';
import { Domain, type RowStore } from './domain';
import { buildOdds } from './facts/odds-facts';
import { buildEffects, joinAspects } from './facts/part-facts';
import { buildPower } from './facts/power-facts';
import { buildProcs } from './facts/proc-facts';
import type { KitPlan } from './kit-plan';
import type { SkillPlan } from './part-plan';
import { ActiveRows, type Row } from './rows';
import { ActorSheet } from './sheets/actor-sheet';
import { sheetsOf, type PartSheet } from './sheets/part-sheet';

const OF_POWER: ReadonlySet<Stat> = new Set(['damage', 'penetration', 'healingDone']);

/** The stats that the statuses which a skill may apply take from it. */
function statsOfStatuses(skill: SkillPlan, kit: KitPlan): Set<Stat> {
  const payloads = kit.reactions.filter((row) => kit.isInScope(row, skill)).map(({ behavior }) => behavior);
  const applied = [...payloads, ...skill.parts.flatMap(({ applies }) => applies)];
  const scaled = applied.flatMap(
    ({ status }) => kit.definitions.statuses.get(status!)?.kind.scalesWith ?? [],
  );
  return new Set(['duration', ...scaled, ...(scaled.length > 0 ? ['critMultiplier'] : [])]);
}

/**
 * The domain of a skill's parts, and then those of the aspects that it joins. Many stacking statuses make more
 * sets than can be remembered, but each aspect is touched by only a few of them.
 */
export function partDomains(
  skill: SkillPlan,
  kit: KitPlan,
  store: RowStore,
  reads: (row: Row) => boolean,
): [Domain<PartFacts>, ...Pick<Domain<unknown>, 'noteChange'>[]] {
  const aspect = <Aspect>(
    readsStat: (stat: Stat) => boolean,
    inFormulas: ReadonlySet<Stat>,
    build: (part: PartSheet) => Aspect,
  ): Domain<Aspect[]> =>
    new Domain(
      store,
      (row) => reads(row) && (row.kind !== 'modifier' || readsStat(row.stat) || inFormulas.has(row.stat)),
      (rows, stacks) => {
        const active = new ActiveRows(rows, stacks);
        return sheetsOf(new ActorSheet(kit, kit.definitions, active), skill, active).map(build);
      },
    );
  const ofStatuses = statsOfStatuses(skill, kit);
  const { parts, besideTables } = kit.formulaStats;
  const power = aspect((stat) => OF_POWER.has(stat), besideTables, buildPower);
  // All the rest, so that no new stat's rows go unread.
  const odds = aspect((stat) => stat !== 'duration' && !OF_POWER.has(stat), parts, buildOdds);
  const effects = aspect(
    (stat) => ofStatuses.has(stat),
    besideTables,
    (part) => buildEffects(part, buildProcs(part, kit)),
  );

  const join = (stacks: Int32Array, part: number, impact: PartFacts | null): PartFacts =>
    joinAspects(power.get(stacks)[part]!, odds.get(stacks)[part]!, effects.get(stacks)[part]!, impact);
  const joinAll = (_rows: readonly Row[], stacks: Int32Array): PartFacts =>
    join(stacks, 0, skill.impact ? join(stacks, 1, null) : null);
  const whole = new Domain(store, reads, joinAll, true);
  return [whole, power, odds, effects];
}
