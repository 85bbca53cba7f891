import type { PartFacts } from '@quintain/combat';
import { DAMAGE_TYPES, share, type DamageType } from '@quintain/model';
import { baseDamage, convertDamage, finalType, type Portion } from '../facts/damage';
import type { MatchedPart } from '../matching';
import type { Row } from '../rows';
import { atLeast, bracketed, multipliers, range, rowsOf, sum, times, working, type Working } from './formula';

function typeOf(portion: Portion): DamageType {
  return DAMAGE_TYPES[finalType(portion)]!;
}

function baseStat(part: MatchedPart, base: Portion, byLevel: number, weapon: readonly Row[]): Working {
  const { definition, verb } = part.plan;
  const type = typeOf(base);
  const own = definition.damage?.[type];
  const wielded = definition.weaponDamage > 0 ? part.rows.weapon?.damage?.[type] : undefined;
  const flats = rowsOf(part.modifiers, 'damage', base.history).filter(
    ({ operation }) => operation === 'flat',
  );
  const total = (end: 'low' | 'high'): number => flats.reduce((all, row) => all + row[end], 0);

  const innate = [
    own ? `${range(...own)} skill` : '',
    wielded ? `${range(...wielded)} weapon${times(share(definition.weaponDamage), 'weaponDamage')}` : '',
  ].filter(Boolean);
  const terms = [
    ...(byLevel === 1 || innate.length === 0
      ? innate
      : [bracketed(...innate) + times(byLevel, 'for its level')]),
    flats.length > 0
      ? `${range(total('low'), total('high'))} flat${times(share(definition.effectiveness), 'effectiveness')}`
      : '',
  ];
  const byVerb = times(share(verb.damage), 'verb');
  const floored = base.low === 0 && total('low') < 0;
  const formula = atLeast('0', floored, byVerb ? bracketed(...terms) : sum(...terms)) + byVerb;
  return working(['baseDamage', type], 'number', [base.low, base.high], formula, [
    ...(wielded ? weapon : []),
    ...flats,
  ]);
}

/** The conversions and gains that took damage into or out of this history. */
function conversionRows({ rows, draft }: MatchedPart, { history }: Portion): Row[] {
  const was = (type: DamageType): boolean => (history & (1 << DAMAGE_TYPES.indexOf(type))) !== 0;
  const involved: readonly unknown[] = [
    ...draft.conversions.filter(({ from }) => was(from)),
    ...draft.gains.filter(({ from, to }) => was(from) && was(to)),
  ];
  return rows.behaviors.filter(({ behavior }) => involved.includes(behavior));
}

/** Each type's base, and then each final type: a term for each way that damage came to be of that type. */
export function damageStats(
  part: MatchedPart,
  facts: PartFacts,
  byLevel: number,
  weapon: readonly Row[],
): Working[] {
  const bases = baseDamage(part, part.modifiers, byLevel);
  const routes = bases.flatMap((base) =>
    convertDamage([{ history: base.history, low: 1, high: 1 }], part)
      .filter(({ high }) => high > 0)
      .map((portion) => ({ base, portion })),
  );
  const finals = DAMAGE_TYPES.flatMap((type, index) => {
    const arriving = routes.filter(({ portion }) => finalType(portion) === index);
    if (arriving.length === 0) return [];
    const terms = arriving.map(({ base, portion }) => {
      const stays = portion.history === base.history;
      const start = `${range(base.low, base.high)} ${stays ? 'base' : typeOf(base)}`;
      const taken = times(portion.high, stays ? 'unconverted' : `as ${type}`);
      return start + taken + multipliers(part.modifiers, 'damage', portion.history);
    });
    const rows = arriving.flatMap(({ portion }) => [
      ...conversionRows(part, portion),
      ...rowsOf(part.modifiers, 'damage', portion.history).filter(({ operation }) => operation !== 'flat'),
    ]);
    const { low = 0, span = 0 } = facts.damage.find((component) => component.type === index) ?? {};
    return working(['damage', type], 'number', [low, low + span], sum(...terms), rows);
  });
  return [...bases.map((base) => baseStat(part, base, byLevel, weapon)), ...finals];
}
