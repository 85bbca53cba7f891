import type { PartFacts } from '@quintain/combat';
import { DAMAGE_TYPES, share, STAT_NAMES, STATS, WHOLE } from '@quintain/model';
import type { ActorCompiler } from '../actor-compiler';
import { baseOf } from '../facts/actor-facts';
import { baseCritChance } from '../facts/part-facts';
import { statValue } from '../fold';
import type { MatchedPart } from '../matching';
import type { Row } from '../rows';
import { atMost, plainStat, rowsOf, statFormula, times, working, type Working } from './formula';

/** Any stat of a part that is not worked out in its own way is its base and its rows. */
const WORKED_OUT = new Set(['damage', 'duration', 'accuracy', 'critChance', 'critMultiplier', 'penetration']);
const PLAIN_STATS = STAT_NAMES.filter((stat) => STATS[stat].domain === 'parts' && !WORKED_OUT.has(stat));

/** What decides a hit besides its damage. A stat that plays no part in this one is left out. */
export function hitStats(
  part: MatchedPart,
  facts: PartFacts,
  actor: ActorCompiler,
  weapon: readonly Row[],
): Working[] {
  const { modifiers, plan, draft } = part;
  if (!plan.hits) return [];
  const stats: Working[] = [];

  if (!facts.odds.alwaysHits) {
    const formula =
      statFormula(modifiers, 'accuracy', baseOf(actor.stats, 'accuracy')) +
      times(share(plan.verb.accuracy), 'verb');
    stats.push(working('accuracy', 'number', facts.odds.accuracy, formula, rowsOf(modifiers, 'accuracy')));
  }

  const baseCrit = baseCritChance(part);
  const uncapped = statValue(modifiers, 'critChance', baseCrit);
  if (baseCrit > 0 || uncapped > 0) {
    const chance = atMost('100%', uncapped > WHOLE, statFormula(modifiers, 'critChance', baseCrit));
    const rows = [
      ...(baseCrit === plan.definition.critChance ? [] : weapon),
      ...rowsOf(modifiers, 'critChance'),
    ];
    stats.push(
      working(
        'critChance',
        'share',
        facts.odds.critChance,
        chance + times(Number(draft.canCrit), 'by rule'),
        rows,
      ),
    );
  }
  if (facts.odds.critChance > 0) {
    const formula = statFormula(modifiers, 'critMultiplier', actor.definitions.knobs.critMultiplier);
    stats.push(
      working(
        'critMultiplier',
        'share',
        facts.odds.critMultiplier,
        formula,
        rowsOf(modifiers, 'critMultiplier'),
      ),
    );
  }

  for (const { type, penetration } of facts.damage) {
    const rows = rowsOf(modifiers, 'penetration', 1 << type);
    const formula = statFormula(rows, 'penetration', 0);
    if (rows.length > 0)
      stats.push(working(['penetration', DAMAGE_TYPES[type]!], 'share', penetration, formula, rows));
  }
  for (const stat of PLAIN_STATS) {
    const found = plainStat(modifiers, stat, STATS[stat].base === undefined ? 0 : baseOf(actor.stats, stat));
    if (found.rows.length > 0) stats.push(found);
  }
  return stats;
}
