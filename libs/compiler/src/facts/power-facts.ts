import { ComponentFacts, PowerFacts } from '@quintain/combat';
import { dealsDamage } from '@quintain/mechanics';
import { ALL_TYPES, PHYSICAL } from '@quintain/model';
import type { ModifierRow } from '../rows';
import { damageTerms, isSome } from '../sheets/damage';
import { limited } from '../sheets/modifiers';
import type { PartSheet } from '../sheets/part-sheet';
import { Binder } from '../terms/live';
import { atLeast, atMost, constant, figure, labeled, product, sum, ZERO, type Term } from '../terms/term';
import { figureOf } from './actor-facts';
import type { Recipe } from './recipe';

export function lackingDamage({ types, modifier }: ModifierRow): string {
  return `this part deals no ${types === ALL_TYPES ? '' : `${modifier.type} `}damage`;
}

function reductionOf(part: PartSheet, type: string): Term | undefined {
  const reduction = part.definitions.damageTypes.get(type)?.reduction;
  if (reduction === undefined) return undefined;
  return part.notes.show(
    figure('reduction', atMost(constant(1, 'share'), part.amount(reduction, 'share')), type),
  );
}

function healing(part: PartSheet): Term | undefined {
  const { modifiers } = part;
  const { heal, effectiveness } = part.plan.definition;
  if (heal === undefined) return undefined;
  const rows = modifiers.of('healingDone');
  const flats = modifiers
    .flat(rows)
    .map((flat) => product([flat, labeled(part.amount(effectiveness, 'share'), 'effectiveness')]));
  const base = atLeast(ZERO, sum([product([labeled(part.amount(heal), 'skill'), part.byLevel]), ...flats]));
  return part.notes.show(
    figure('heal', limited('healingDone', product([base, ...modifiers.multipliers(rows)]))),
  );
}

export interface Power {
  readonly facts: PowerFacts;
  /** Whether it needs no roll. */
  readonly isFixed: boolean;
  /** A bit for each type that its damage is or ever was. */
  readonly history: number;
}

export function powerRecipe(part: PartSheet): Recipe<Power> {
  const { notes, plan } = part;
  const { damageTypes } = part.definitions.ruleset;
  const { bases, finals, history } = damageTerms(part, part.modifiers);
  for (const base of bases) (isSome(base) ? notes.show : notes.read)(base);
  for (const { term } of finals) notes.show(term);

  const dealt = finals
    .filter(({ term }) => isSome(term))
    .map(({ type, term }) => ({
      type,
      term,
      reduction: reductionOf(part, damageTypes[type]!),
      penetration: notes.show(part.stat('penetration', damageTypes[type]), true),
    }));
  const heal = healing(part) ?? ZERO;

  const hasDamage = plan.hits && dealsDamage(plan.definition);
  notes.otherwise('damage', (row) =>
    row.operation === 'flat' && !hasDamage ? 'this part has no damage to add to' : lackingDamage(row),
  );
  notes.otherwise('penetration', lackingDamage);
  notes.otherwise('healingDone', 'this part does not heal');

  return () => {
    const binder = new Binder();
    const components: ComponentFacts[] = [];
    for (const { type, term, reduction, penetration } of dealt) {
      const resistIndex = type === PHYSICAL ? plan.physicalResist : type;
      const component = new ComponentFacts(type, resistIndex, reduction ? figureOf(reduction) : null);
      binder.bind(term, ({ low, high }) => {
        component.low = low;
        component.span = high - low;
      });
      binder.bind(penetration, ({ low }) => (component.penetration = low));
      components.push(component);
    }
    const facts = new PowerFacts(components);
    binder.bind(heal, ({ low, high }) => {
      facts.healLow = low;
      facts.healSpan = high - low;
    });
    facts.live = binder.finish();
    const isFixed = finals.every(({ term }) => (term.isLive ? !term.isRange : term.low === term.high));
    return { facts, isFixed, history };
  };
}
