import { byName } from '../member';
import type { Spell } from './spell';

/** The spells by name. No two may share a recipe: the same symbols in the same order. */
export function spellbook(spells: readonly Spell[]): ReadonlyMap<string, Spell> {
  const owners = new Map<string, string>();
  for (const { name, symbols } of spells) {
    const recipe = symbols.join(', ');
    const owner = owners.get(recipe);
    if (owner !== undefined) throw new Error(`${owner} and ${name} have the same recipe, [${recipe}]`);
    owners.set(recipe, name);
  }
  return byName(spells);
}
