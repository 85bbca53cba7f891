// Steps 2 to 4 of a hit: base damage, conversion, and increased and more.
import { dealsDamage, usesWeapon } from '@quintain/mechanics';
import { ownValue, share, WHOLE, type DamageType } from '@quintain/model';
import type { Row } from '../rows';
import { atLeast, figure, labeled, product, sum, ZERO, type Term } from '../terms/term';
import { limited, type Modifiers } from './modifiers';
import { factor, type PartSheet } from './part-sheet';

/** A share of one type's base damage, and what became of it. */
interface Route {
  /** A bit for each type that it is or ever was. Conversion only goes forward, so it is the highest now. */
  readonly history: number;
  share: number;
}

export interface DamageTerms {
  /** A figure for each type that anything gives to, even if it comes to nothing. */
  readonly bases: readonly Term[];
  /** The hit before a crit. */
  readonly finals: readonly { readonly type: number; readonly term: Term }[];
  /** A bit for each type that the damage is or ever was. */
  readonly history: number;
}

const finalType = ({ history }: Route): number => 31 - Math.clz32(history);

/** Whether it is, or may be, more than 0. */
export const isSome = (term: Term): boolean => term.isLive || term.passes(({ high }) => high > 0);

function baseDamage(
  part: PartSheet,
  modifiers: Modifiers,
  type: DamageType,
  index: number,
): Term | undefined {
  const { definition, verb } = part.plan;
  const own = ownValue(definition.damage, type);
  const wielded = usesWeapon(definition) ? ownValue(part.weapon?.weapon.damage, type) : undefined;
  const innate = own ? [labeled(part.amount(own), 'skill')] : [];
  if (wielded) {
    const weaponDamage = labeled(part.amount(definition.weaponDamage, 'share'), 'weaponDamage');
    innate.push(product([part.fromWeapon(part.amount(wielded), 'weapon'), weaponDamage]));
  }
  const terms = innate.length > 0 ? [product([sum(innate), part.byLevel])] : [];
  for (const flat of modifiers.flat(modifiers.of('damage', 1 << index))) {
    terms.push(product([flat, labeled(part.amount(definition.effectiveness, 'share'), 'effectiveness')]));
  }
  if (terms.length === 0) return undefined;
  return figure('baseDamage', product([atLeast(ZERO, sum(terms)), factor(share(verb.damage), 'verb')]), type);
}

function routesFrom({ draft, definitions: { ruleset } }: PartSheet, base: number): Route[] {
  const routes: Route[] = [{ history: 1 << base, share: 1 }];
  if (draft.conversions.length + draft.gains.length === 0) return routes;
  const send = (from: Route, to: DamageType, taken: number): void => {
    const history = from.history | ruleset.typeMask(to);
    const known = routes.find((route) => route.history === history);
    if (known) known.share += from.share * taken;
    else routes.push({ history, share: from.share * taken });
  };
  ruleset.damageTypes.forEach((type, index) => {
    const conversions = draft.conversions.filter(({ from }) => from === type);
    const converted = conversions.reduce((total, { value }) => total + value, 0);
    for (const route of routes.filter((one) => finalType(one) === index)) {
      for (const { from, to, value } of draft.gains) if (from === type) send(route, to, share(value));
      for (const { to, value } of conversions) send(route, to, value / Math.max(WHOLE, converted));
      route.share *= share(Math.max(0, WHOLE - converted));
    }
  });
  return routes;
}

/** The conversions and gains that took damage into or out of this history. */
function rowsAlong(part: PartSheet, { history }: Route): Row[] {
  const was = (type: unknown): boolean =>
    (history & part.definitions.ruleset.typeMask(type as DamageType)) !== 0;
  return part.behaviors.filter(
    ({ behavior: { kind, from, to } }) =>
      (kind === 'convert' && was(from)) || (kind === 'gainAs' && was(from) && was(to)),
  );
}

export function damageTerms(part: PartSheet, modifiers: Modifiers): DamageTerms {
  const { damageTypes } = part.definitions.ruleset;
  const bases: Term[] = [];
  const arriving: Term[][] = [];
  let history = 0;
  if (!part.plan.hits || !dealsDamage(part.plan.definition)) return { bases, finals: [], history };
  damageTypes.forEach((type, index) => {
    const base = baseDamage(part, modifiers, type, index);
    if (base === undefined) return;
    bases.push(base);
    if (!isSome(base)) return;
    for (const route of routesFrom(part, index)) {
      history |= route.history;
      if (route.share === 0) continue;
      const stays = route.history === 1 << index;
      const taken = labeled(
        factor(route.share, ''),
        stays ? 'unconverted' : `as ${damageTypes[finalType(route)]}`,
        rowsAlong(part, route),
      );
      const multipliers = modifiers.multipliers(modifiers.of('damage', route.history));
      (arriving[finalType(route)] ??= []).push(
        product([labeled(base, stays ? 'base' : type), taken, ...multipliers]),
      );
    }
  });
  const finals = arriving.flatMap((terms, type) => ({
    type,
    term: figure('damage', limited('damage', sum(terms)), damageTypes[type]),
  }));
  return { bases, finals, history };
}
