import type { DamageType } from '@quintain/model';

export interface School {
  readonly name: string;
  /** What its spells deal and its wards absorb. Without one, it deals nothing and absorbs everything. */
  readonly type?: DamageType;
  readonly symbols: readonly string[];
}

export const SCHOOLS = [
  { name: 'fire', type: 'fire', symbols: ['fire', 'ash', 'star'] },
  { name: 'storm', type: 'lightning', symbols: ['lightning', 'thunder', 'cloud'] },
  { name: 'tide', type: 'cold', symbols: ['ice', 'water', 'mist'] },
  { name: 'stone', type: 'physical', symbols: ['rock', 'iron', 'root'] },
  { name: 'grave', type: 'chaos', symbols: ['bone', 'blood', 'rot'] },
  { name: 'dawn', symbols: ['sun', 'dew', 'breath'] },
] as const satisfies readonly School[];

export type SpellSymbol = (typeof SCHOOLS)[number]['symbols'][number];

/** The one school that a recipe draws on. */
export function schoolOf(spell: string, recipe: readonly string[]): School {
  const schools: readonly School[] = SCHOOLS;
  const school = schools.find(({ symbols }) => recipe.every((symbol) => symbols.includes(symbol)));
  if (school === undefined || recipe.length === 0) {
    throw new Error(`The recipe of ${spell}, [${recipe.join(', ')}], must be symbols of one school`);
  }
  return school;
}
