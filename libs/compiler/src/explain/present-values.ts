// What a formula comes to for one actor before a fight begins, for an editor to show beside it.
import { mentionsIn, orRefusal, Refusal, type Catalog, type Formula, type ValueUnit } from '@quintain/model';
import { Linker } from '../link/linker';
import { definitionsForChecks } from '../link/row-checks';
import { linkMinions, linkParty } from '../link/sides';
import { ActiveRows } from '../rows';
import { ActorSheet } from '../sheets/actor-sheet';
import type { Scope } from '../sheets/scope';
import { explainersOf } from './explain-member';
import { quantity, textOf } from './term-words';

export interface FormulaReader {
  /** Without either, an actor that has only the defaults. */
  readonly build?: string;
  readonly monster?: string;
  /** One of the build's. */
  readonly skill?: string;
}

export interface PlacedFormula {
  readonly formula: Formula;
  readonly unit: ValueUnit | 'flag';
}

export interface PresentValue {
  /** Null if it reads the state of a fight. */
  readonly value: string | null;
  /** The formula with all that is known filled in. */
  readonly working: string;
}

function scopesOf(
  catalog: Catalog,
  { build, monster, skill }: FormulaReader,
  formulas: readonly PlacedFormula[],
): [actor: Scope, part?: Scope] {
  const linker = new Linker(catalog);
  const party = build === undefined ? undefined : linkParty(catalog, build);
  const { level = catalog.balance.level, stats = {} } =
    (monster !== undefined && catalog.entry('monsters', monster)) || {};
  if (party) linker.include(party.linker);
  for (const stat of Object.keys(stats)) linker.reachStat(stat);
  linker.reachFormulas([stats, ...formulas.map(({ formula }) => formula)]);
  linkMinions(linker);
  linker.refuseErrors();
  const definitions = definitionsForChecks(linker);
  if (!party) return [new ActorSheet({ level, stats }, definitions, new ActiveRows([], new Int32Array()))];
  const { reach } = explainersOf(build!, party.loadouts[0]!, definitions, new Map())[0]!;
  return [reach.actor, reach.parts.find(({ part }) => part.skill.id === skill)?.part];
}

function readsSkill({ ruleset }: Catalog, formula: Formula): boolean {
  return mentionsIn(formula).some(
    (mention) =>
      mention.kind === 'name' &&
      (['skillLevel', 'weapon.time'].includes(mention.name) ||
        (mention.name === 'stat' && ruleset.stats.get(mention.id!)!.owner === 'part')),
  );
}

/** Undefined for one that cannot be worked out for this reader, such as one that needs a skill where there is none. */
export function presentValues(
  catalog: Catalog,
  reader: FormulaReader,
  formulas: readonly PlacedFormula[],
): (PresentValue | undefined)[] {
  const scopes = orRefusal(() => scopesOf(catalog, reader, formulas));
  if (scopes instanceof Refusal) return [];
  const [actor, part] = scopes;
  return formulas.map(({ formula, unit }) => {
    if (!part && readsSkill(catalog, formula)) return undefined;
    const scope = part ?? actor;
    const term = orRefusal(() => (unit === 'flag' ? scope.truth(formula) : scope.signed(formula, unit)));
    if (term instanceof Refusal) return undefined;
    const value = unit === 'flag' ? String(term.low !== 0) : quantity(term.low, unit);
    return { value: term.isLive ? null : value, working: textOf(term) };
  });
}
