import type { PackCatalog } from '@quintain/catalog';
import { optionsOf, pairsOf, stripped, type Option, type Outfit } from './options';

/** A combination to screen. Its outfits are in the order that a claim's are. */
export interface Trial {
  readonly options: readonly Option[];
  readonly outfits: readonly Outfit[];
}

/** Each option on the stripped build, and each support on the build as it is written. */
export function singleTrials(catalog: PackCatalog, build: string): Trial[] {
  return optionsOf(catalog, build).flatMap((option) => {
    const alone = { options: [option], outfits: [stripped(option), stripped()] };
    if (option.skill === undefined) return [alone];
    const written = { stripped: false, options: [], without: option };
    return [alone, { options: [option], outfits: [{ ...written, options: [option] }, written] }];
  });
}

function evenlySpaced<Item>(items: readonly Item[], count: number, phase: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + phase) * items.length) / count)]!,
  );
}

/**
 * Every pair, if the allowance covers them. Otherwise up to half of it goes to pairs with a support that has
 * shown no effect yet, which may only be waiting for a partner. `phase`, from 0 to 1, shifts which are taken.
 */
export function pairTrials(
  catalog: PackCatalog,
  build: string,
  quiet: ReadonlySet<string>,
  allowance: number,
  phase: number,
): { trials: Trial[]; skipped: number } {
  const pairs = pairsOf(catalog, optionsOf(catalog, build));
  const hasQuiet = (pair: readonly Option[]): boolean =>
    pair.some(({ id, skill }) => skill !== undefined && quiet.has(id));
  const rest = pairs.filter((pair) => !hasQuiet(pair));
  const first = evenlySpaced(
    pairs.filter(hasQuiet),
    Math.max(Math.ceil(allowance / 2), allowance - rest.length),
    phase,
  );
  const trials = [...first, ...evenlySpaced(rest, allowance - first.length, phase)].map((options) => ({
    options,
    outfits: [stripped(...options), stripped(), stripped(options[0]), stripped(options[1])],
  }));
  return { trials, skipped: pairs.length - trials.length };
}
