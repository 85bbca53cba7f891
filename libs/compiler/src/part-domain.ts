import type { PartFacts } from '@quintain/combat';
import type { Stat } from '@quintain/model';
import { Domain, type RowStore } from './domain';
import { oddsRecipe } from './facts/odds-facts';
import { effectsRecipe, joinAspects } from './facts/part-facts';
import { powerRecipe } from './facts/power-facts';
import { buildProcs } from './facts/proc-facts';
import type { Recipe } from './facts/recipe';
import type { KitPlan } from './kit-plan';
import type { SkillPlan } from './part-plan';
import { RecipeBook } from './recipe-book';
import type { Row } from './rows';
import { ActorSheet } from './sheets/actor-sheet';
import { sheetsOf, type PartSheet } from './sheets/part-sheet';

interface OfParts<Aspect> {
  readonly first: Aspect;
  readonly impact: Aspect | null;
}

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
    write: (part: PartSheet) => Recipe<Aspect>,
  ): Domain<OfParts<Aspect>> =>
    new Domain(
      store,
      (row) => reads(row) && (row.kind !== 'modifier' || readsStat(row.stat) || inFormulas.has(row.stat)),
      (all) =>
        new RecipeBook(all, (rows) => {
          const [first, impact] = sheetsOf(new ActorSheet(kit, kit.definitions, rows), skill, rows).map(
            write,
          );
          return () => ({ first: first!(), impact: impact ? impact() : null });
        }),
    );
  const ofStatuses = statsOfStatuses(skill, kit);
  const { parts, besideTables } = kit.formulaStats;
  const power = aspect((stat) => OF_POWER.has(stat), besideTables, powerRecipe);
  // All the rest, so that no new stat's rows go unread.
  const odds = aspect((stat) => stat !== 'duration' && !OF_POWER.has(stat), parts, oddsRecipe);
  const effects = aspect(
    (stat) => ofStatuses.has(stat),
    besideTables,
    (part) => effectsRecipe(part, buildProcs(part, kit)),
  );

  const joinAll = (stacks: Int32Array): PartFacts => {
    const ofPower = power.get(stacks);
    const ofOdds = odds.get(stacks);
    const ofEffects = effects.get(stacks);
    const impact = ofPower.impact && joinAspects(ofPower.impact, ofOdds.impact!, ofEffects.impact!, null);
    return joinAspects(ofPower.first, ofOdds.first, ofEffects.first, impact);
  };
  const whole = new Domain(store, reads, () => ({ build: joinAll, isQuick: true }));
  return [whole, power, odds, effects];
}
