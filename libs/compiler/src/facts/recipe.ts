/**
 * Makes new facts from the values that some terms have at the time. Those terms are all made beforehand, and whatever
 * is decided then by a term's value must ask through `Term.is` or `Term.passes`, so that a tape hears of it.
 */
export type Recipe<Facts> = () => Facts;

/** Pushed, not mapped: every list of facts must have the same kind of elements for V8. */
export function followAll<Facts>(recipes: readonly Recipe<Facts>[]): Facts[] {
  const all: Facts[] = [];
  for (const recipe of recipes) all.push(recipe());
  return all;
}
