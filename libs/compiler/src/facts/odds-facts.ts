import { OddsFacts, ON_CRIT, RowFacts, type TableFacts } from '@quintain/combat';
import { dealsDamage } from '@quintain/mechanics';
import { LIMITS, STRUCK_ROW_PREFIX, type TableRow } from '@quintain/model';
import type { Notes } from '../sheets/notes';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder } from '../terms/live';
import { constant, figure, ONE, ZERO, type Term } from '../terms/term';
import { lackingDamage } from './power-facts';
import type { Recipe } from './recipe';

const NO_CRITS = 'this part has no chance to crit';
const NEVER_HITS = 'this part never hits';

function rowRecipe(part: PartSheet, row: TableRow, notes: Notes): (binder: Binder) => RowFacts {
  const { name, lands, chance, damage } = row;
  const events = part.definitions.eventBits([name, STRUCK_ROW_PREFIX + name]);
  const isCrit = (events & ON_CRIT) !== 0;
  const isRuledOut = lands ? isCrit && !part.draft.canCrit : !part.draft.canMiss;
  const odds = notes.show(
    figure('chance', isRuledOut ? constant(0, 'share', 'by rule') : part.amount(chance, 'share'), name),
  );
  let multiplier: Term = lands ? ONE : ZERO;
  if (lands && !odds.is(0)) {
    if (damage !== undefined)
      multiplier = notes.show(figure('multiplier', part.amount(damage, 'share'), name));
    else if (isCrit) multiplier = notes.show(part.stat('critMultiplier'));
  }
  return (binder) => {
    const facts = new RowFacts(name, lands, events);
    binder.bind(odds, ({ low }) => (facts.chance = low));
    binder.bind(multiplier, ({ low, high }) => {
      facts.low = low;
      facts.high = high;
    });
    return facts;
  };
}

/** For a part's hits, or for the ticks of a status that it applies. */
export function tablesRecipe(
  part: PartSheet,
  ids: readonly string[],
  notes: Notes,
): (binder: Binder) => TableFacts[] {
  const tables = ids.map((id) => part.definitions.tables.get(id)!.map((row) => rowRecipe(part, row, notes)));
  return (binder) => tables.map((rows, at) => ({ id: ids[at]!, rows: rows.map((row) => row(binder)) }));
}

/** Whether the part's own roll for crits can come up, or could if something multiplied its chance. */
function hasCritChance(part: PartSheet): boolean {
  const hasFlat = part.modifiers.of('critChance').some(({ operation }) => operation === 'flat');
  return hasFlat || !part.baseCritChance.is(0);
}

export function oddsRecipe(part: PartSheet): Recipe<OddsFacts> {
  const { plan, draft, tags, notes } = part;
  const { tables, heal } = plan.definition;
  const rolls = plan.hits || heal !== undefined;
  const rollsTables = plan.hits && tables !== undefined && tables.length > 0;
  const unread = (stat: string): string => `this part rolls tables, and no row reads its ${stat}`;

  const alwaysHits = !plan.hits || rollsTables || !draft.canMiss || !tags.own.has('attack');
  const accuracy = alwaysHits ? ZERO : notes.show(part.stat('accuracy'));
  notes.otherwise(
    'accuracy',
    rollsTables ? unread('accuracy') : draft.canMiss ? 'only an attack can miss' : 'this part never misses',
  );

  const critChance =
    rolls && !rollsTables && hasCritChance(part) ? notes.show(part.stat('critChance')) : ZERO;
  notes.otherwise('critChance', rollsTables ? unread('critChance') : NO_CRITS);
  const critMultiplier = part.stat('critMultiplier');
  if (!critChance.is(0)) notes.show(critMultiplier);
  notes.otherwise('critMultiplier', rolls ? NO_CRITS : NEVER_HITS);
  const bindTables = rollsTables ? tablesRecipe(part, tables, notes) : null;

  const leech = plan.hits && dealsDamage(plan.definition) ? notes.show(part.stat('leech'), true) : ZERO;
  notes.otherwise('leech', lackingDamage);

  const hits = part.isImpact ? ONE : figure('hits', part.count(part.skill.definition.hits, LIMITS.repeats));
  (hits.is(1) ? notes.read : notes.show)(hits);

  return () => {
    const odds = new OddsFacts();
    const binder = new Binder();
    odds.alwaysHits = alwaysHits;
    binder.bind(accuracy, ({ low }) => (odds.accuracy = low));
    binder.bind(critChance, ({ low }) => (odds.critChance = low));
    binder.bind(critMultiplier, ({ low }) => (odds.critMultiplier = low));
    odds.tables = bindTables && bindTables(binder);
    binder.bind(leech, ({ low }) => (odds.leech = low));
    binder.bind(hits, ({ low }) => (odds.hits = low));
    odds.live = binder.finish();
    return odds;
  };
}
